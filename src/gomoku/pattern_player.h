// A quick computer player that weighs the shapes each move makes and blocks, without searching.
#pragma once

#include "core/random.h"
#include "gomoku/game.h"

namespace goldstone::gomoku {

inline constexpr int min_level = 1;
inline constexpr int max_level = 8;

// A legal move, for a game that is waiting for a stone. Every level makes a five and blocks one; the lower the level,
// the noisier its judgement of other moves, and the more often it overlooks a threat.
Point pick_move(const Game& game, int level, Random& random);

// A legal choice, for a game that is waiting for one.
Choice pick_choice(const Game& game, Random& random);

}  // namespace goldstone::gomoku
