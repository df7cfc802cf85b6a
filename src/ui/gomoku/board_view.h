// The board as a control: it shows a position and takes a move by the mouse, the arrow keys or typing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/game.h"
#include "ui/gomoku/board_picture.h"
#include "ui/gomoku/move_list.h"
#include "ui/kit/input.h"
#include "ui/preferences.h"

namespace goldstone::ui {

// The user's part in the game on the board. An analyst moves for both colours, and keeps the arrow keys for stepping.
enum class Part : std::uint8_t { Onlooker, Waiting, ToMove, Analyst };

class BoardView {
public:
    struct Scene {
        const gomoku::Game& game;
        Part part = Part::Onlooker;
        std::optional<gomoku::Point> on_its_way;  // a move that the host has yet to confirm

        // For a review.
        std::optional<gomoku::Point> best;
        std::optional<gomoku::Point> missed;       // where the last stone should have gone
        std::optional<std::size_t> numbered_from;  // the stones after so many are a variation

        bool may_move() const { return part == Part::ToMove || part == Part::Analyst; }
    };

    // Returns a legal move, once the user has made one. The control "board" is a square cell round every point.
    std::optional<gomoku::Point> draw(Rect area, const Scene& scene, MoveList& moves, const Preferences& preferences);

private:
    struct Complaint {
        Phrase reason;
        std::optional<gomoku::Point> point;
        Time until;
    };

    void set_position(const gomoku::Game& game, std::size_t shown);
    void take_arrows(const Interaction& use);
    void take_typing();
    std::optional<gomoku::Point> take_enter();
    std::optional<gomoku::Point> take_click(gomoku::Point point, const Scene& scene, bool confirm);
    std::optional<gomoku::Point> attempt(gomoku::Point point, const Scene& scene);
    void complain(Phrase reason, std::optional<gomoku::Point> point);
    void draw_notes(const BoardPicture& picture, std::optional<gomoku::Point> aimed);
    void drop_aim();

    gomoku::Game position_;
    std::vector<gomoku::Point> forbidden_;  // in position_, and too slow to find for every picture

    std::optional<gomoku::Point> cursor_;  // where Enter plays
    std::string typed_;
    bool confirming_ = false;  // a click put the cursor there
    std::optional<Complaint> complaint_;
};

}  // namespace goldstone::ui
