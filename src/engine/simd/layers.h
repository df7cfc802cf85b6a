// The network's arithmetic, in the widest vector instructions that the processor has. It is all in integers, so every
// instruction set gives the same results, as does the scalar code for a processor with none.
#pragma once

#include "engine/network/evaluator.h"

namespace goldstone::engine {

// The network's state in one position.
struct Activations {
    std::array<std::int32_t, Weights::lanes> point_sum{};
    std::vector<Lanes> lines;
    Units units{};
    int value = 0;  // for the mover, within ±max_estimate / 2
};

// Updates `point_sum` and `lines`.
void apply_changes(const Evaluator& evaluator, const Position& position, std::span<const Position::Change> changes,
                   Activations& activations);
// Works out `units` and `value`.
void run_value_head(const Evaluator& evaluator, const Position& position, Activations& activations);
// Sets `scores[cell]` for each of the cells.
void run_policy_head(const Evaluator& evaluator, const Position& position, const Activations& activations,
                     MoveContext context, const Cells& cells, std::int16_t* scores);

}  // namespace goldstone::engine
