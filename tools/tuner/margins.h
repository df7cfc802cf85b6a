// The search's margins by name, and their tuning.
#pragma once

#include <functional>

#include "duel.h"

namespace goldstone::tuner {

// Applies a setting such as "lead=40". Returns false if it is not a margin's name and a number.
bool set_margin(engine::Margins& margins, std::string_view setting);

// SPSA: each pair of games sets the margins, randomly perturbed, against the opposite perturbation, and the margins
// move towards the winner. `keep_going` is called with the number of pairs played.
engine::Margins tune_margins(EngineSpec start, int pairs, Random& random, const GameSink& sink,
                             const std::function<bool(int)>& keep_going);
// The margins as C++ source, to replace the members of engine::Margins.
std::string to_source(const engine::Margins& margins);

}  // namespace goldstone::tuner
