// The engine's configuration. The lower levels weaken it, and the tuner varies it to measure each technique.
#pragma once

#include <cstdint>

namespace goldstone::engine {

class Evaluator;

struct Techniques {
    bool table = true;
    bool fours = true;  // VCF at every node
    bool reductions = true;
    bool pruning = true;  // late move pruning, futility pruning and reverse futility pruning
    bool history = true;
};

// The pruning and reduction parameters. `goldstone-tuner margins` tunes them, and prints them under these names.
struct Margins {
    // Futility margins: a node is pruned if its static evaluation is `lead` above beta, or `deficit` below it.
    float lead = 0;
    float lead_when_defending = 160;
    float lead_per_ply = 58;
    float deficit = 135;
    float deficit_per_ply = 133;
    // Late move pruning: a move is skipped after `moves` others, or if its score is `shortfall` below the highest. The
    // root is pruned as if it had `root_breadth` more plies of depth.
    float moves = 2.10F;
    float moves_per_ply = 1.20F;
    float shortfall = 224;
    float shortfall_per_ply = 59;
    float root_breadth = 3.59F;
    // Late move reductions, in plies. "On line" means at a PV node, "at cuts" at a cut node, and "unhinted" at a node
    // with no move from the transposition table.
    float reduction_by_rank = 0.37F;
    float reduction_by_shortfall = 0.30F;
    float reduction_spared_on_line = 0.54F;
    float reduction_at_cuts = 0.67F;
    float reduction_of_threats = 0.42F;
    float reduction_of_defences = 0.24F;
    float unhinted_reduction = 1.05F;
    // A defence against a threat costs less than a ply, and is searched up to `defence_depth` plies past the horizon.
    float defence_cost = 0.67F;
    float defence_depth = 2.17F;
    // Move-ordering bonuses: for a killer move or a counter-move, and the limit of the history score.
    float refutation_appeal = 87;
    float history_appeal = 120;
};

struct EngineConfig {
    const Evaluator* evaluator = nullptr;  // null for the built-in weights
    Techniques techniques;
    Margins margins;
    // The most noise that is added to an evaluation. The noise depends only on the position and the seed.
    int eval_noise = 0;
    std::uint64_t seed = 0;
};

}  // namespace goldstone::engine
