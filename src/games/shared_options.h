// Options, and checks of them, that several games have.
#pragma once

#include "games/game.h"

namespace goldstone::games {

// `demand` and `cost`, of a market in which the price and the quantity sold add up to the demand.
std::vector<Field> market_options();
std::optional<Phrase> check_market(const Options& options);

// That the option `low` is not above the option `high`.
std::optional<Phrase> check_range(const About& about, const Options& options);

}  // namespace goldstone::games
