#include "gradients.h"

#include <algorithm>
#include <cmath>

namespace goldstone::tuner {
namespace {

using engine::pattern_count;
using gomoku::Stone;

constexpr std::size_t width = engine::Weights::width;
constexpr std::size_t lanes = engine::Weights::lanes;
constexpr std::size_t units = engine::Weights::units;
// The move loss's weight beside the value loss. The two heads share the points, the lines and the hidden layer.
constexpr float policy_weight = 0.1F;
// A candidate whose logit is this far below the highest counts as having no chance, unless it is the label.
constexpr float negligible_logit = -8;
// The softmax ignores a shift of all the logits, so a penalty on the logarithm of its total keeps them near 0.
constexpr float shift_penalty = 2e-3F;

// The gradient of a penalty on a number's excess over `limit`. It keeps the numbers well within the engine's 16 bits.
float range_penalty(float value, float limit) {
    constexpr float strength = 1e-3F;
    return strength * (relu(value - limit) - relu(-value - limit));
}
constexpr float point_limit = 6;
constexpr float line_limit = 12;
constexpr float input_limit = 4;

}  // namespace

Gradients::Gradients(const Weights& weights) : weights_{weights} {
    for (std::uint8_t role = 0; role < engine::role_count; ++role) {
        pattern_tables_[role] = &engine::PatternTable::for_role(engine::Role{role});
        for (std::size_t number = 0; number < pattern_count; ++number)
            pattern_rows_.push_back(pattern_rows(engine::Role{role}, number));
    }
}

void Gradients::start_batch() {
    std::ranges::fill(sums_, 0.F);
    engine::each_line_view([&](engine::LineView view, const auto& rows) {
        views_[view].gradient = {};
        for (std::size_t side = 0; side < 2; ++side)
            std::copy_n(&weights_.values[Weights::views.row(rows[side])], width, &views_[view].value[side * width]);
    });
    engine::each_shape_pair([&](std::size_t pair, const auto& rows) {
        gates_[pair] = {};
        for (std::size_t side = 0; side < 2; ++side)
            std::ranges::copy(weights_.sum_of_rows<width>(Weights::gates, rows[side]),
                              &gates_[pair].value[side * width]);
        policy_gates_[pair] = {{weights_.sum_of_rows<lanes>(Weights::policy_gates, rows[0])}};
    });
}

void Gradients::sum_pattern(std::size_t number) {
    const auto& rows = pattern_rows_[number];
    PatternNodes& nodes = patterns_[number] = {.in_batch = true};
    if (has_embedding(static_cast<engine::Role>(number / pattern_count), number % pattern_count))
        nodes.embedding.value = {weights_.sum_of_rows<lanes>(Weights::embedding, rows)};
    nodes.policy[0].value = {weights_.sum_of_rows<lanes>(Weights::made, rows)};
    nodes.policy[1].value = {weights_.sum_of_rows<lanes>(Weights::blocked, rows)};
    batch_patterns_.push_back(number);
}

inline Gradients::PatternNodes& Gradients::pattern(engine::Role role, engine::LineShapes shapes) {
    const auto table = static_cast<std::size_t>(role);
    const std::size_t number = table * pattern_count + pattern_tables_[table]->of(shapes).number();
    if (!patterns_[number].in_batch) sum_pattern(number);
    return patterns_[number];
}

void Gradients::add_to_rows(const engine::WeightBlock& block, std::span<const std::size_t> rows,
                            const float* gradient) {
    for (const std::size_t row : rows) {
        float* const sum = &sums_[block.row(row)];
        for (std::size_t at = 0; at < block.columns; at += width)
            each<width>([&](std::size_t i) { sum[at + i] += gradient[at + i]; });
    }
}

const std::vector<float>& Gradients::finish_batch() {
    for (const std::size_t number : batch_patterns_) {
        PatternNodes& nodes = patterns_[number];
        const auto& rows = pattern_rows_[number];
        if (has_embedding(static_cast<engine::Role>(number / pattern_count), number % pattern_count))
            add_to_rows(Weights::embedding, rows, nodes.embedding.gradient.data());
        add_to_rows(Weights::made, rows, nodes.policy[0].gradient.data());
        add_to_rows(Weights::blocked, rows, nodes.policy[1].gradient.data());
        nodes.in_batch = false;
    }
    batch_patterns_.clear();
    engine::each_line_view([&](engine::LineView view, const auto& rows) {
        add_to_rows(Weights::views, std::array{rows[0]}, views_[view].gradient.data());
        add_to_rows(Weights::views, std::array{rows[1]}, &views_[view].gradient[width]);
    });
    engine::each_shape_pair([&](std::size_t pair, const auto& rows) {
        add_to_rows(Weights::gates, rows[0], gates_[pair].gradient.data());
        add_to_rows(Weights::gates, rows[1], &gates_[pair].gradient[width]);
        add_to_rows(Weights::policy_gates, rows[0], policy_gates_[pair].gradient.data());
    });
    return sums_;
}

void Gradients::add(const Example& example) {
    run_points(example);
    const float prediction = run_value_head(example);
    Units unit_gradient = example.candidates > 0 ? fit_policy_head(example) : Units{};
    fit_value_head(example, prediction - example.result, unit_gradient);
    fit_points(example);
}

void Gradients::run_points(const Example& example) {
    Node empty_line{};
    for (std::size_t i = 0; i < lanes; ++i) empty_line.value[i] = weights_.values[Weights::line_bias.first + i % width];
    lines_.assign(engine::line_count(example.size), empty_line);
    Lanes point_sum{};
    for (std::size_t at = 0; at < example.points.size(); ++at) {
        const Example::Point point = example.points[at];
        PointNodes& nodes = points_[at];
        nodes.patterns = {&pattern(example.roles[0], point.shapes.of(Stone::Black)),
                          &pattern(example.roles[1], point.shapes.of(Stone::White))};
        const Lanes& own = nodes.patterns[0]->embedding.value;
        const Lanes& other = nodes.patterns[1]->embedding.value;
        Lanes& value = nodes.value;
        each<width>([&](std::size_t i) {
            value[i] = own[i] + other[width + i];
            value[width + i] = other[i] + own[width + i];
        });
        const auto seen = [&](int direction, std::size_t i) { return views_[point.views[direction]].value[i]; };
        each<lanes>([&](std::size_t i) {
            value[i] = relu(value[i] + seen(0, i) + seen(1, i) + seen(2, i) + seen(3, i));
            point_sum[i] += value[i];
            nodes.gradient[i] = 0;
        });
        const auto through = engine::lines_through(point.cell, example.size);
        for (int direction = 0; direction < 4; ++direction) {
            Lanes& line = lines_[through[direction]].value;
            const Lanes& gate = gates_[point.shapes.along(direction)].value;
            each<lanes>([&](std::size_t i) { line[i] += value[i] * gate[i]; });
        }
    }
    Lanes line_sum{};
    for (const Node& line : lines_) each<lanes>([&](std::size_t i) { line_sum[i] += relu(line.value[i]); });
    each<lanes>([&](std::size_t i) {
        inputs_[0].value[i] = point_sum[i] * Weights::input_factor;
        inputs_[1].value[i] = line_sum[i] * Weights::input_factor;
    });
}

// Returns the predicted result.
float Gradients::run_value_head(const Example& example) {
    const float* const weights = weights_.values.data();
    Units sum;
    std::copy_n(weights + Weights::hidden_bias.row(example.setting), units, sum.begin());
    for (std::size_t input = 0; input < 2 * lanes; ++input) {
        const float value = inputs_[input / lanes].value[input % lanes];
        const float* const row = weights + Weights::hidden.row(input);
        each<units>([&](std::size_t i) { sum[i] += value * row[i]; });
    }
    each<units>([&](std::size_t i) { units_[i] = relu(sum[i]); });
    const float logit = dot<units>(units_.data(), weights + Weights::output.first) +
                        dot<lanes>(inputs_[0].value.data(), weights + Weights::direct.row(0)) +
                        dot<lanes>(inputs_[1].value.data(), weights + Weights::direct.row(1)) +
                        weights[Weights::output_bias.first + example.setting];
    return 1 / (1 + std::exp(-logit));
}

// Runs the policy head forwards and backwards, and returns the gradient that it gives the hidden units.
Gradients::Units Gradients::fit_policy_head(const Example& example) {
    const float* const weights = weights_.values.data();
    const auto context = static_cast<std::size_t>(example.context);
    const auto proximity = [&](const Example::Point& point, std::size_t moves_ago) {
        return Weights::proximity_row(example.context, moves_ago) + point.offset_classes[moves_ago];
    };
    Node output{};
    std::copy_n(weights + Weights::policy_bias.row(context), lanes, output.value.begin());
    for (std::size_t unit = 0; unit < units; ++unit) {
        const float value = units_[unit];
        const float* const row = weights + Weights::policy_output.row(unit);
        each<lanes>([&](std::size_t i) { output.value[i] += value * row[i]; });
    }

    const std::span candidates{points_.data(), example.candidates};
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        const Example::Point point = example.points[at];
        PointNodes& nodes = candidates[at];
        const auto through = engine::lines_through(point.cell, example.size);
        const float* const made = nodes.patterns[0]->policy[0].value.data();
        const float* const blocked = nodes.patterns[1]->policy[1].value.data();
        const auto along = [&](int direction, std::size_t i) {
            return lines_[through[direction]].value[i] * policy_gates_[point.shapes.along(direction)].value[i];
        };
        each<lanes>([&](std::size_t i) {
            nodes.move[i] = relu(made[i] + blocked[i] + nodes.value[i] * weights[Weights::policy_point.first + i] +
                                 along(0, i) + along(1, i) + along(2, i) + along(3, i));
        });
        nodes.logit = dot<lanes>(nodes.move.data(), output.value.data()) + weights[proximity(point, 0)] +
                      weights[proximity(point, 1)];
    }
    const float highest = std::ranges::max_element(candidates, {}, &PointNodes::logit)->logit;
    std::array<float, engine::cell_count> odds;
    float total = 0;
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        const float logit = candidates[at].logit - highest;
        total += odds[at] = logit < negligible_logit ? 0 : std::exp(logit);
    }
    float* const point_weights = &sums_[Weights::policy_point.first];
    const float share = (1 + shift_penalty * (highest + std::log(total))) / total;

    for (std::size_t at = 0; at < candidates.size(); ++at) {
        const float error = policy_weight * (odds[at] * share - (at == 0 ? 1.F : 0.F));
        if (error == 0) continue;
        const Example::Point point = example.points[at];
        PointNodes& nodes = candidates[at];
        sums_[proximity(point, 0)] += error;
        sums_[proximity(point, 1)] += error;
        Lanes& made = nodes.patterns[0]->policy[0].gradient;
        Lanes& blocked = nodes.patterns[1]->policy[1].gradient;
        Lanes gradient;
        each<lanes>([&](std::size_t i) {
            output.gradient[i] += error * nodes.move[i];
            gradient[i] = if_positive(nodes.move[i], error * output.value[i]);
            made[i] += gradient[i];
            blocked[i] += gradient[i];
            nodes.gradient[i] = gradient[i] * weights[Weights::policy_point.first + i];
            point_weights[i] += gradient[i] * nodes.value[i];
        });
        const auto through = engine::lines_through(point.cell, example.size);
        for (int direction = 0; direction < 4; ++direction) {
            Node& line = lines_[through[direction]];
            Node& gate = policy_gates_[point.shapes.along(direction)];
            each<lanes>([&](std::size_t i) {
                gate.gradient[i] += gradient[i] * line.value[i];
                line.gradient[i] += gradient[i] * gate.value[i];
            });
        }
    }

    add_to_rows(Weights::policy_bias, std::array{context}, output.gradient.data());
    Units unit_gradient{};
    for (std::size_t unit = 0; unit < units; ++unit) {
        const float value = units_[unit];
        if (value == 0) continue;
        float* const row = &sums_[Weights::policy_output.row(unit)];
        each<lanes>([&](std::size_t i) { row[i] += value * output.gradient[i]; });
        unit_gradient[unit] = dot<lanes>(output.gradient.data(), weights + Weights::policy_output.row(unit));
    }
    return unit_gradient;
}

void Gradients::fit_value_head(const Example& example, float error, Units& unit_gradient) {
    const float* const weights = weights_.values.data();
    float* const sums = sums_.data();
    sums[Weights::output_bias.first + example.setting] += error;
    each<units>([&](std::size_t i) {
        sums[Weights::output.first + i] += error * units_[i];
        unit_gradient[i] = if_positive(units_[i], unit_gradient[i] + error * weights[Weights::output.first + i]);
    });
    add_to_rows(Weights::hidden_bias, std::array{example.setting}, unit_gradient.data());
    for (std::size_t input = 0; input < 2 * lanes; ++input) {
        Node& node = inputs_[input / lanes];
        const float value = node.value[input % lanes];
        const std::size_t row = Weights::hidden.row(input);
        each<units>([&](std::size_t i) { sums[row + i] += value * unit_gradient[i]; });
        sums[Weights::direct.first + input] += error * value;
        node.gradient[input % lanes] = Weights::input_factor * (dot<units>(unit_gradient.data(), weights + row) +
                                                                error * weights[Weights::direct.first + input] +
                                                                range_penalty(value, input_limit));
    }
}

void Gradients::fit_points(const Example& example) {
    Lanes bias_gradient{};
    for (Node& line : lines_) {
        each<lanes>([&](std::size_t i) {
            line.gradient[i] +=
                if_positive(line.value[i], inputs_[1].gradient[i]) + range_penalty(line.value[i], line_limit);
            bias_gradient[i] += line.gradient[i];
        });
    }
    for (std::size_t i = 0; i < lanes; ++i) sums_[Weights::line_bias.first + i % width] += bias_gradient[i];

    for (std::size_t at = 0; at < example.points.size(); ++at) {
        const Example::Point point = example.points[at];
        const PointNodes& nodes = points_[at];
        const auto through = engine::lines_through(point.cell, example.size);
        Lanes gradient;
        each<lanes>([&](std::size_t i) { gradient[i] = inputs_[0].gradient[i] + nodes.gradient[i]; });
        for (int direction = 0; direction < 4; ++direction) {
            const Lanes& line = lines_[through[direction]].gradient;
            Node& gate = gates_[point.shapes.along(direction)];
            each<lanes>([&](std::size_t i) {
                gradient[i] += line[i] * gate.value[i];
                gate.gradient[i] += line[i] * nodes.value[i];
            });
        }
        each<lanes>([&](std::size_t i) {
            gradient[i] = if_positive(nodes.value[i], gradient[i] + range_penalty(nodes.value[i], point_limit));
        });
        for (const engine::LineView view : point.views) {
            Lanes& seen = views_[view].gradient;
            each<lanes>([&](std::size_t i) { seen[i] += gradient[i]; });
        }
        Lanes& own = nodes.patterns[0]->embedding.gradient;
        each<lanes>([&](std::size_t i) { own[i] += gradient[i]; });
        Lanes& other = nodes.patterns[1]->embedding.gradient;
        each<width>([&](std::size_t i) {
            other[i] += gradient[width + i];
            other[width + i] += gradient[i];
        });
    }
}

}  // namespace goldstone::tuner
