#include "engine/network/evaluator.h"

#include <algorithm>
#include <cmath>

#include "engine/score.h"

namespace goldstone::engine {
namespace {

constexpr std::size_t width = Weights::width;
constexpr std::size_t lanes = Weights::lanes;
// Two embeddings and four views are added without overflow.
constexpr float max_embedding = 12'000;
constexpr float max_view = 2048;
// The weighted sums of the hidden units and of the inputs stay within 32 bits.
constexpr float max_output = 2047;
constexpr float max_direct = 1023;

std::int16_t scaled(float weight, int factor, float limit = 32767) {
    const float value = std::clamp(weight * static_cast<float>(factor), -limit, limit);
    return static_cast<std::int16_t>(value + std::copysign(0.5F, value));
}

std::size_t lane_of(std::size_t column, Stone first) { return (column + width * index(first)) % lanes; }

// A sum of rows whose first half belongs to the colour `first`.
template <class Rows>
Lanes lanes_of(const Weights& weights, const WeightBlock& block, const Rows& rows, Stone first, int factor,
               float limit = 32767) {
    const auto sum = weights.sum_of_rows<lanes>(block, rows);
    Lanes result;
    for (std::size_t i = 0; i < lanes; ++i) result[i] = scaled(sum[i], factor, limit);
    std::rotate(result.begin(), result.begin() + lane_of(0, first), result.end());
    return result;
}

Units units_of(const Weights& weights, std::size_t first, int factor, float limit = 32767) {
    Units result;
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = scaled(weights.values[first + i], factor, limit);
    return result;
}

void tabulate(Evaluator::Side& side, const Weights& weights, Role role, Stone stone) {
    for (std::size_t pattern = 0; pattern < pattern_count; ++pattern) {
        const auto rows = pattern_rows(role, pattern);
        if (has_embedding(role, pattern))
            side.embeddings[pattern] = lanes_of(weights, Weights::embedding, rows, stone, scale::point, max_embedding);
        side.made[pattern] = lanes_of(weights, Weights::made, rows, stone, scale::move);
        side.blocked[pattern] = lanes_of(weights, Weights::blocked, rows, opposite(stone), scale::move);
    }
    each_shape_pair([&](std::size_t pair, const auto& rows) {
        side.policy_gates[pair] = lanes_of(weights, Weights::policy_gates, rows[index(stone)], stone, scale::gate);
    });
    for (std::size_t input = 0; input < Weights::hidden.rows; ++input) {
        side.hidden[input / lanes][lane_of(input, stone)] =
            units_of(weights, Weights::hidden.row(input), scale::hidden);
    }
    for (std::size_t row = 0; row < side.direct.size(); ++row)
        side.direct[row] = lanes_of(weights, Weights::direct, std::array{row}, stone, scale::direct, max_direct);
    side.policy_point =
        lanes_of(weights, Weights::policy_point, std::array{std::size_t{0}}, stone, scale::policy_point);
    for (std::size_t unit = 0; unit < Weights::units; ++unit)
        side.policy_output[unit] =
            lanes_of(weights, Weights::policy_output, std::array{unit}, stone, scale::policy_output);
    for (std::size_t context = 0; context < 2; ++context)
        side.policy_bias[context] =
            lanes_of(weights, Weights::policy_bias, std::array{context}, stone, scale::move_weight);
}

void tabulate_proximity(Evaluator::Shared& shared, const Weights& weights, MoveContext context, std::size_t moves_ago) {
    auto& scores = shared.proximity[static_cast<std::size_t>(context)][moves_ago];
    const float* const row = &weights.values[Weights::proximity_row(context, moves_ago)];
    scores.fill(scaled(row[0], policy_per_logit));
    for (int dy = 1 - reach; dy < reach; ++dy) {
        for (int dx = 1 - reach; dx < reach; ++dx)
            scores[cell_count + cell_of({dx, dy})] = scaled(row[offset_class_of(dx, dy)], policy_per_logit);
    }
}

}  // namespace

Evaluator::Evaluator(const Weights& weights) {
    tabulate(sides_[0], weights, Role::Plain, Stone::Black);
    tabulate(sides_[1], weights, Role::Plain, Stone::White);
    tabulate(sides_[2], weights, Role::RenjuBlack, Stone::Black);
    tabulate(sides_[3], weights, Role::RenjuWhite, Stone::White);

    each_line_view([&](LineView view, const auto& rows) {
        for (std::size_t i = 0; i < lanes; ++i)
            shared_.views[view][i] =
                scaled(weights.values[Weights::views.row(rows[i / width]) + i % width], scale::point, max_view);
    });
    each_shape_pair([&](std::size_t pair, const auto& rows) {
        for (std::size_t colour = 0; colour < 2; ++colour) {
            const auto gate = weights.sum_of_rows<width>(Weights::gates, rows[colour]);
            for (std::size_t i = 0; i < width; ++i)
                shared_.gates[pair][colour * width + i] = scaled(gate[i], scale::gate);
        }
    });
    for (std::size_t i = 0; i < lanes; ++i)
        shared_.empty_line[i] = scaled(weights.values[Weights::line_bias.first + i % width], scale::line);
    shared_.output = units_of(weights, Weights::output.first, scale::output, max_output);
    for (std::size_t setting = 0; setting < setting_count; ++setting) {
        shared_.hidden_bias[setting] = units_of(weights, Weights::hidden_bias.row(setting), scale::unit);
        shared_.output_bias[setting] =
            scaled(weights.values[Weights::output_bias.first + setting], static_cast<int>(value_per_logit));
    }
    for (const MoveContext context : {MoveContext::Free, MoveContext::Defending}) {
        tabulate_proximity(shared_, weights, context, 0);
        tabulate_proximity(shared_, weights, context, 1);
    }
}

const Evaluator& Evaluator::tuned() {
    static const Evaluator evaluator{Weights::tuned()};
    return evaluator;
}

}  // namespace goldstone::engine
