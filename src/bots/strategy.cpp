#include "bots/strategy.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace goldstone::bots {
namespace {

constexpr int deepest = 3;
constexpr std::array<std::string_view, 5> mixture{"level-1", "follow", "level-2", "random", "level-3"};

}  // namespace

const std::vector<std::string>& strategy_names() {
    static const std::vector<std::string> names{"mixed",   "random",  "follow", "level-k",
                                                "level-1", "level-2", "level-3"};
    return names;
}

Strategy::Strategy(std::string_view name, std::size_t nth) {
    if (name == "mixed") name = mixture[nth % mixture.size()];
    if (name == "follow") kind_ = Kind::Follow;
    if (!name.starts_with("level-")) return;
    kind_ = Kind::Level;
    depth_ = name == "level-k" ? static_cast<int>(nth % deepest) + 1 : name.back() - '0';
}

std::string Strategy::name() const {
    if (kind_ == Kind::Level) return fmt::format("level-{}", depth_);
    return kind_ == Kind::Follow ? "follow" : "random";
}

std::string Strategy::player_name() const {
    std::string text = name() + " bot";
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

std::string Strategy::pick(double factor, std::optional<double> last_golden_point, Random& random) const {
    if (kind_ == Kind::Random) return fmt::format("{:.2f}", random.between(1, 9999) / 100.0);
    // Before the first result, a thinker takes the others to pick at random, with a mean of 50.
    double number = last_golden_point.value_or(50 * factor);
    // A little noise keeps thinkers of one depth from always sharing a rank.
    if (kind_ == Kind::Level) number *= std::pow(factor, depth_ - 1) * (0.98 + 0.04 * random.unit());
    return fmt::format("{:.6g}", std::clamp(number, 1e-300, 99.9999));
}

}  // namespace goldstone::bots
