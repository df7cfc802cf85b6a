// The network's value and policy for a Position, updated incrementally as moves are played and taken back.
#pragma once

#include "engine/simd/layers.h"

namespace goldstone::engine {

// The policy scores of some of a position's moves.
class Policy {
public:
    int of(Cell cell) const { return scores_[cell]; }

private:
    friend class Accumulator;
    std::array<std::int16_t, cell_count> scores_;
};

// Updates are lazy, since most positions in a run of fours are never evaluated.
class Accumulator {
public:
    Accumulator(const Evaluator& evaluator, const Position& position) : evaluator_{evaluator}, position_{position} {}

    // Must be called after each Position::set_up, before any move.
    void start();
    // The position's value for the side to move, within ±max_estimate.
    int value() { return update().value; }
    // The policy has a score only for these cells.
    Policy policy(MoveContext context, const Cells& cells);

private:
    struct Frame {
        std::uint64_t key = 0;
        bool has_value = false;
        Activations activations;
    };

    const Activations& update();

    const Evaluator& evaluator_;
    const Position& position_;
    std::vector<Frame> frames_{1};  // by ply; one whose key differs from the position's there is out of date
};

}  // namespace goldstone::engine
