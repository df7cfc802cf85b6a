// How a bot picks its numbers in Golden Point.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.h"

namespace goldstone::bots {

// "mixed" and "level-k" each stand for several strategies, which a group of bots takes in turn.
const std::vector<std::string>& strategy_names();

class Strategy {
public:
    // For the nth bot of a group. The name must be one of strategy_names().
    Strategy(std::string_view name, std::size_t nth);

    // One of strategy_names() that stands for this strategy alone.
    std::string name() const;
    // What the bot is called: "Level-2 bot".
    std::string player_name() const;
    // As it would be typed, and always within the limits.
    std::string pick(double factor, std::optional<double> last_golden_point, Random& random) const;

private:
    enum class Kind : std::uint8_t { Random, Level, Follow };
    Kind kind_ = Kind::Random;
    int depth_ = 0;
};

}  // namespace goldstone::bots
