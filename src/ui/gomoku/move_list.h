// A game's moves as a list to step through. It changes only which position is shown, never the game.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "gomoku/game.h"
#include "ui/kit/geometry.h"
#include "ui/kit/theme.h"

namespace goldstone::ui {

struct MoveMark {
    std::string sign;  // such as "??"
    Colour colour = colour::text;
    std::string meaning;
    // For a step that is not simply the next move.
    std::optional<std::string> number{};
    std::optional<std::string> label{};
};

// What the list steps through: a game's moves, or the nodes along a line of a tree.
struct Steps {
    Steps(const gomoku::Game& game) : points{game.moves()} {}
    explicit Steps(std::span<const gomoku::Point> line) : points{line} {}

    std::span<const gomoku::Point> points;
};

class MoveList {
public:
    // How many of the game's moves are on the board.
    std::size_t shown(Steps steps) const;
    bool looking_back(Steps steps) const { return shown(steps) < steps.points.size(); }
    void show(std::size_t count, Steps steps);
    // Steps through the moves as the wheel turns. Call it while the pointer is on the board.
    void take_wheel(Steps steps);
    void follow_game() { stopped_at_.reset(); }

    // The buttons moves.first, .previous, .next and .last, cut off the right of `row`, and their keys.
    void draw_steps(Rect& row, Steps steps);
    // The moves are moves.1, moves.2... There is a mark for each move, or none.
    void draw(Rect area, Steps steps, std::span<const MoveMark> marks = {});

private:
    std::optional<std::size_t> stopped_at_;  // empty while it follows the game
    std::optional<std::size_t> scrolled_to_;
    Rect scrolled_in_;
    float part_turn_ = 0;  // a touchpad turns the wheel by fractions
};

}  // namespace goldstone::ui
