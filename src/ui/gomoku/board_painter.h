// Draws a gomoku board, its stones and its markers.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "gomoku/game.h"
#include "gomoku/mark.h"
#include "ui/pictures/marks.h"

namespace goldstone::ui {

constexpr StoneColour stone_colour(gomoku::Stone stone) {
    return stone == gomoku::Stone::Black ? StoneColour::Black : StoneColour::White;
}

class BoardPainter {
public:
    // `area` is square.
    BoardPainter(Rect area, int size, bool has_coordinates = true);

    // The area of the grid, in which every point is the centre of a square cell.
    Rect cells() const { return cells_; }
    std::optional<gomoku::Point> point_at(Point pointer) const;

    // The coordinate labels of the `aimed` point are highlighted.
    void draw_grid(std::optional<gomoku::Point> aimed) const;
    // Also marks the last move and any winning line. In a variation, only its own stones are numbered, from 1.
    // A stone that has one of the `marks` is left bare for it.
    void draw_stones(const gomoku::Game& game, bool numbered, std::optional<std::size_t> variation_from = {},
                     std::span<const gomoku::Mark> marks = {}) const;
    void draw_best(gomoku::Point point, gomoku::Stone colour) const;
    void draw_missed(gomoku::Point point) const;
    void draw_ghost(gomoku::Point point, gomoku::Stone colour, float opacity) const;
    // The square within so many lines of a point.
    void draw_square(gomoku::Point centre, int reach) const;
    void draw_marks(const gomoku::Board& board, std::span<const gomoku::Mark> marks) const;
    // A move that the record goes on with.
    void draw_branch(gomoku::Point point, gomoku::Stone colour) const;
    // The first move of the engine's best line, for rank 1, or of a lesser one.
    void draw_candidate(gomoku::Point point, std::size_t rank) const;
    // An offered fifth move, lettered from A for 1.
    void draw_fifth(gomoku::Point point, std::size_t number) const;
    void draw_forbidden(gomoku::Point point) const;
    void draw_cursor(gomoku::Point point) const;
    // Draws a short note at the top or bottom edge, whichever does not hide the stones round `point`.
    void draw_note(std::optional<gomoku::Point> point, std::string_view note) const;

private:
    Point centre_of(gomoku::Point point) const;
    float stone_radius() const { return cell_ * 0.465F; }

    Rect area_;
    int size_;
    bool has_coordinates_;
    Rect cells_;
    float cell_;
};

}  // namespace goldstone::ui
