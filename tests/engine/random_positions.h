// Positions for the engine's tests.
#pragma once

#include "../gomoku/positions.h"
#include "engine/position.h"
#include "gomoku/renju.h"

namespace goldstone::engine {

inline bool is_legal(const BoardState& state, gomoku::Point point) {
    const bool fouls = state.rule == gomoku::Rule::Renju && state.to_move == gomoku::Stone::Black;
    return state.board.is_free(point) && !(fouls && forbidden(state.board, point));
}

// Stones of either colour, crowded into a square that may touch any edge. Nobody has five.
inline BoardState random_position(gomoku::Rule rule, int size, int stones, Random& random) {
    const auto any_stone = [&] { return random.chance(0.5) ? gomoku::Stone::Black : gomoku::Stone::White; };
    BoardState state{gomoku::Board{size}, rule, any_stone()};
    const int left = random.between(0, size - 9);
    const int bottom = random.between(0, size - 9);
    for (int i = 0; i < stones; ++i) {
        const gomoku::Point point{left + random.below(9), bottom + random.below(9)};
        const gomoku::Stone stone = any_stone();
        if (state.board.is_free(point) && !makes_five(state.board, point, stone, rule)) state.board.place(point, stone);
    }
    return state;
}

// Plays a random move or takes one back, in the position and in the list of the states that led to it.
inline void play_or_undo(Position& position, std::vector<BoardState>& path, Random& random) {
    if (path.size() > 1 && random.chance(0.35)) {
        position.undo();
        path.pop_back();
    } else {
        Cells cells;
        position.nearby(cells);
        const Cell cell = cells.begin()[random.below(cells.size())];
        position.play(cell);
        path.push_back(path.back().after(point_of(cell)));
    }
}

}  // namespace goldstone::engine
