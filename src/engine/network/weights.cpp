#include "engine/network/weights.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/encoding.h"

namespace goldstone::assets {
std::string_view engine_weights();
}

namespace goldstone::engine {

const Weights& Weights::tuned() {
    static const Weights weights = *parse_weights(assets::engine_weights());
    return weights;
}

std::string to_text(const Weights& weights) {
    std::string text;
    for (const WeightBlock& block : Weights::blocks) {
        for (std::size_t i = block.first; i < block.end(); ++i) {
            text += std::to_string(std::lround(weights.values[i] * 1000));
            text += (i + 1 - block.first) % block.columns == 0 ? '\n' : ' ';
        }
    }
    return text;
}

Parsed<Weights> parse_weights(std::string_view bytes) {
    constexpr std::string_view space = " \t\r\n";
    const std::string text = decode_text(std::string{bytes}).value_or(std::string{bytes});
    Weights weights{{}};
    for (std::size_t at = text.find_first_not_of(space); at < text.size(); at = text.find_first_not_of(space, at)) {
        std::int16_t thousandths = 0;
        const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), thousandths);
        if (error != std::errc{})
            return Phrase("Weight {0} is not a whole number of 16 bits.", weights.values.size() + 1);
        weights.values.push_back(static_cast<float>(thousandths) / 1000);
        at = static_cast<std::size_t>(end - text.data());
    }
    if (weights.values.size() != Weights::count) {
        return Phrase("There are {0} weights instead of {1}.", weights.values.size(), Weights::count);
    }
    return weights;
}

}  // namespace goldstone::engine
