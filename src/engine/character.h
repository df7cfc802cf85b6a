// How an engine differs from the strongest one: for the lower levels, and for measuring what each technique is worth.
#pragma once

#include <cstdint>

namespace goldstone::engine {

class Judge;

struct Techniques {
    bool table = true;
    bool fours = true;    // VCF at every node
    bool threats = true;  // VCT before the full search
    bool reductions = true;
    bool pruning = true;  // of late moves, and by the judgement of the position
    bool null_move = true;
    bool history = true;
};

// Where the search stops looking. The values are the result of `goldstone-tuner margins`.
struct Margins {
    // A position is not searched if it is judged this far above the window, or this far below it.
    float lead = 20;
    float lead_when_defending = 150;
    float lead_per_ply = 55;
    float deficit = 120;
    float deficit_per_ply = 110;
    // Nor is a move with this many before it, or with this much less appeal than the first.
    float moves = 2;
    float moves_per_ply = 1.2F;
    float shortfall = 180;
    float shortfall_per_ply = 45;
    float root_breadth = 4;
    // Plies by which later moves are searched less deeply, unless they turn out to be good.
    float reduction_by_rank = 0.3F;
    float reduction_by_shortfall = 0.25F;
    float reduction_spared_on_line = 0.7F;
    float reduction_at_cuts = 0.7F;
    float reduction_of_threats = 0;
    float reduction_of_defences = 0;
    float unhinted_reduction = 1;
    // An answer to a threat costs less than a ply, and is searched beyond the horizon.
    float defence_cost = 0.6F;
    float defence_depth = 2;
    float null_move_depth = 4;
    // Extra appeal for moves that have done well elsewhere in the search.
    float refutation_appeal = 100;
    float history_appeal = 128;
};

struct Character {
    const Judge* judge = nullptr;  // otherwise the tuned one
    Techniques techniques;
    Margins margins;
    // Each position is misjudged by up to this much, always in the same way for one seed.
    int misjudgement = 0;
    std::uint64_t seed = 0;
};

}  // namespace goldstone::engine
