// The board as a control: it shows a position and takes a move by the mouse, the arrow keys or typing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/game.h"
#include "ui/gomoku/board_painter.h"
#include "ui/gomoku/move_list.h"
#include "ui/kit/input.h"
#include "ui/preferences.h"

namespace goldstone::ui {

// The user's role at the board. An analyst moves for both colours, and uses the arrow keys to step through moves.
// An editor does too, and may pick any point, free or not.
enum class BoardRole : std::uint8_t { Spectator, Waiting, ToMove, Analyst, Editor };

class BoardView {
public:
    struct Scene {
        const gomoku::Game& game;
        BoardRole role = BoardRole::Spectator;
        std::optional<gomoku::Point> pending_move;  // a move that the host has yet to confirm

        // For a review.
        std::optional<gomoku::Point> best;
        std::optional<gomoku::Point> missed;       // where the last stone should have gone
        std::optional<std::size_t> numbered_from;  // the moves from this index on are a variation

        // For a study or a puzzle.
        std::span<const gomoku::Mark> marks{};
        std::vector<gomoku::Point> branches{};
        std::vector<gomoku::Point> candidates{};  // the engine's, the best first
        std::optional<gomoku::Point> area{};      // the centre of a square that holds the answer

        bool may_move() const { return role >= BoardRole::ToMove; }
        bool steps_by_arrows() const { return role >= BoardRole::Analyst; }
    };

    // Returns a legal move, once the user has made one. The control "board" is a square cell round every point.
    std::optional<gomoku::Point> draw(Rect area, const Scene& scene, MoveList& moves, const Preferences& preferences);

private:
    struct ErrorNote {
        Phrase reason;
        std::optional<gomoku::Point> point;
        Time until;
    };

    void set_position(const gomoku::Game& game, std::size_t shown);
    void handle_arrows(const Interaction& use);
    void handle_typing();
    std::optional<gomoku::Point> handle_enter();
    std::optional<gomoku::Point> handle_click(gomoku::Point point, const Scene& scene, bool confirm);
    std::optional<gomoku::Point> attempt(gomoku::Point point, const Scene& scene);
    void show_error(Phrase reason, std::optional<gomoku::Point> point);
    void draw_notes(const BoardPainter& painter, std::optional<gomoku::Point> aimed);
    void clear_cursor();

    std::pair<gomoku::Game, std::size_t> source_;  // of position_: a game, and how many of its moves
    gomoku::Game position_;
    std::vector<gomoku::Point> forbidden_;  // cached for position_, since finding them every frame is too slow

    std::optional<gomoku::Point> cursor_;  // where Enter plays
    std::string typed_;
    bool confirming_ = false;  // a first click placed the cursor, and a second confirms
    std::optional<ErrorNote> error_;
};

}  // namespace goldstone::ui
