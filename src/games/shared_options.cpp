#include "games/shared_options.h"

#include <algorithm>

namespace goldstone::games {

std::vector<Field> market_options() {
    return {{.key = "demand", .label = Phrase("Demand at a price of 0"), .type = Whole{1, 100'000}, .preset = "100"},
            {.key = "cost", .label = Phrase("Cost of a unit"), .type = Whole{0, 100'000}, .preset = "10"}};
}

std::optional<Phrase> check_market(const Options& options) {
    if (options.at("cost") < options.at("demand")) return std::nullopt;
    return Phrase("The cost must be below the demand.");
}

std::optional<Phrase> check_range(const About& about, const Options& options) {
    if (options.at("low") <= options.at("high")) return std::nullopt;
    const auto label = [&](const char* key) { return std::ranges::find(about.options, key, &Field::key)->label; };
    return Phrase("“{0}” cannot be above “{1}”.", label("low"), label("high"));
}

}  // namespace goldstone::games
