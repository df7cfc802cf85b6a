// How the two lowest levels move: they sample the policy, without searching, and sometimes overlook a threat.
#pragma once

#include <optional>

#include "core/random.h"
#include "engine/network/accumulator.h"

namespace goldstone::engine {

struct PolicySampling {
    // The chances of overlooking an opponent's four or open three that lies straight and unbroken.
    // A diagonal or a broken one is twice as easy to miss.
    double misses_four = 0;
    double misses_three = 0;
    // At 0 the highest-scoring move is always taken, and at 1 each move is taken with its policy probability.
    double temperature = 0;
};

// Returns nothing if there is no legal move.
std::optional<gomoku::Point> sample_policy_move(const Evaluator& evaluator, const BoardState& state,
                                                PolicySampling sampling, Random& random);

}  // namespace goldstone::engine
