// A game's moves as a list to step through. It changes only which position is shown, never the game.
#pragma once

#include <optional>

#include "gomoku/game.h"
#include "ui/kit/geometry.h"

namespace goldstone::ui {

class MoveList {
public:
    // How many of the game's moves are on the board.
    std::size_t shown(const gomoku::Game& game) const;
    bool looking_back(const gomoku::Game& game) const { return shown(game) < game.moves().size(); }
    void follow_game() { stopped_at_.reset(); }

    // The buttons moves.first, .previous, .next and .last, cut off the right of `row`, and their keys.
    void draw_steps(Rect& row, const gomoku::Game& game);
    // The moves are moves.1, moves.2...
    void draw(Rect area, const gomoku::Game& game);

private:
    void show(std::size_t count, const gomoku::Game& game);

    std::optional<std::size_t> stopped_at_;  // empty while it follows the game
    std::optional<std::size_t> scrolled_to_;
    Rect scrolled_in_;
};

}  // namespace goldstone::ui
