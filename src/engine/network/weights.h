// The network's weights, and their layout in one array. docs/engine.md describes the model.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "engine/network/features.h"

namespace goldstone::engine {

// A matrix of weights. Training keeps them within limits that the engine's 16-bit tables can hold.
struct WeightBlock {
    std::size_t first;
    std::size_t rows;
    std::size_t columns;
    float highest;
    float lowest = -highest;

    constexpr std::size_t row(std::size_t number) const { return first + number * columns; }
    constexpr std::size_t end() const { return row(rows); }
};

struct Weights {
    // A point or a line has `width` numbers for each colour. In a row of `lanes` weights the mover's half comes first,
    // except in `embedding`, where the half of the pattern's own colour does.
    static constexpr std::size_t width = 16;
    static constexpr std::size_t lanes = 2 * width;
    static constexpr std::size_t units = 32;
    // The hidden layer's inputs are the sum of the points and then the sum of the lines, times this.
    static constexpr float input_factor = 1.F / 8;

    static constexpr WeightBlock embedding{0, pattern_row_count, lanes, 4};
    static constexpr WeightBlock views{embedding.end(), view_row_count, width, 2};
    static constexpr WeightBlock gates{views.end(), gate_row_count, width, 1.33F};
    // The bias is never positive, so an empty line adds nothing.
    static constexpr WeightBlock line_bias{gates.end(), 1, width, 0, -8};
    static constexpr WeightBlock hidden{line_bias.end(), 2 * lanes, units, 3.99F};
    static constexpr WeightBlock hidden_bias{hidden.end(), setting_count, units, 16};
    static constexpr WeightBlock output{hidden_bias.end(), 1, units, 1.99F};
    static constexpr WeightBlock direct{output.end(), 2, lanes, 0.99F};  // from the inputs to the output
    static constexpr WeightBlock output_bias{direct.end(), 1, setting_count, 16};

    // The policy's: for the pattern that a move makes, and the opponent's that it blocks.
    static constexpr WeightBlock made{output_bias.end(), pattern_row_count, lanes, 8};
    static constexpr WeightBlock blocked{made.end(), pattern_row_count, lanes, 8};
    static constexpr WeightBlock policy_point{blocked.end(), 1, lanes, 15};
    static constexpr WeightBlock policy_gates{policy_point.end(), gate_row_count, lanes, 1.33F};
    static constexpr WeightBlock policy_output{policy_gates.end(), units, lanes, 0.99F};
    static constexpr WeightBlock policy_bias{policy_output.end(), 2, lanes, 3.99F};  // by MoveContext
    // A row for each MoveContext and each of the last two moves.
    static constexpr WeightBlock proximity{policy_bias.end(), 4, offset_class_count, 16};
    static constexpr std::size_t proximity_row(MoveContext context, std::size_t moves_ago) {
        return proximity.row(2 * static_cast<std::size_t>(context) + moves_ago);
    }

    static constexpr std::array blocks{embedding,    views,         gates,       line_bias, hidden,  hidden_bias,
                                       output,       direct,        output_bias, made,      blocked, policy_point,
                                       policy_gates, policy_output, policy_bias, proximity};
    static constexpr std::size_t count = blocks.back().end();

    std::vector<float> values = std::vector<float>(count);

    template <std::size_t columns, class Rows>
    std::array<float, columns> sum_of_rows(const WeightBlock& block, const Rows& rows) const {
        std::array<float, columns> sum{};
        for (const std::size_t row : rows) {
            const float* const weights = &values[block.row(row)];
            for (std::size_t i = 0; i < columns; ++i) sum[i] += weights[i];
        }
        return sum;
    }

    // The built-in weights, from assets/engine/weights.txt.
    static const Weights& tuned();
};

// The text form of the weights: whole numbers of thousandths, a row a line.
std::string to_text(const Weights& weights);
Parsed<Weights> parse_weights(std::string_view bytes);

}  // namespace goldstone::engine
