// Highway compiles this file once for each instruction set, so it is alone in its folder.
#include "engine/simd/layers.h"

#include <algorithm>

#include "engine/score.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/simd/layers.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace goldstone::engine::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, 32> shorts;
using Shorts = hn::Vec<decltype(shorts)>;
#if HWY_TARGET == HWY_SCALAR
constexpr hn::ScalableTag<std::int32_t> ints;
#else
constexpr hn::RepartitionToWide<decltype(shorts)> ints;
#endif
static_assert(Weights::lanes % 32 == 0 && Weights::units % 32 == 0);

template <class Row>
HWY_INLINE Shorts load(const Row& row, std::size_t at) {
    return hn::Load(shorts, row.data() + at);
}
template <class Row>
HWY_INLINE void store(Row& row, std::size_t at, Shorts value) {
    hn::Store(value, shorts, row.data() + at);
}
HWY_INLINE Shorts relu(Shorts value) { return hn::Max(value, hn::Zero(shorts)); }
HWY_INLINE Shorts times(Shorts a, Shorts b) { return hn::MulFixedPoint15(a, b); }

// The first layer, which gives a point its numbers.
class PointLayer {
public:
    PointLayer(const Evaluator& evaluator, gomoku::Rule rule)
        : black_{evaluator.side(rule, Stone::Black).embeddings.data()},
          white_{evaluator.side(rule, Stone::White).embeddings.data()},
          views_{evaluator.shared().views.data()} {}

    HWY_INLINE void run(const Position::CellState& state, Lanes& point) const {
        const Lanes& black = black_[state.patterns[0].number()];
        const Lanes& white = white_[state.patterns[1].number()];
        const std::array views{&views_[state.views[0]], &views_[state.views[1]], &views_[state.views[2]],
                               &views_[state.views[3]]};
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < Weights::lanes; i += hn::Lanes(shorts)) {
            Shorts sum = hn::Add(load(black, i), load(white, i));
            HWY_UNROLL(4)
            for (const Lanes* const view : views) sum = hn::Add(sum, load(*view, i));
            store(point, i, relu(sum));
        }
    }

private:
    const Lanes* black_;
    const Lanes* white_;
    const Lanes* views_;
};

template <class Row>
HWY_INLINE int dot(const Row& a, const Row& b) {
    auto even = hn::Zero(ints);
    auto odd = hn::Zero(ints);
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < a.size(); i += hn::Lanes(shorts))
        even = hn::ReorderWidenMulAccumulate(ints, load(a, i), load(b, i), even, odd);
    return hn::GetLane(hn::SumOfLanes(ints, hn::Add(even, odd)));
}

// `bias`, plus each of the rows times its input. Two sums are kept so that each addition need not wait for the last.
template <class Row, std::size_t count>
HWY_INLINE void dense_layer(const Row& bias, const std::array<Row, count>& rows, const std::int16_t* inputs, Row& sum) {
    for (std::size_t i = 0; i < sum.size(); i += hn::Lanes(shorts)) {
        Shorts even = load(bias, i);
        Shorts odd = hn::Zero(shorts);
        HWY_UNROLL(4)
        for (std::size_t row = 0; row < count; row += 2) {
            even = hn::Add(even, times(hn::Set(shorts, inputs[row]), load(rows[row], i)));
            odd = hn::Add(odd, times(hn::Set(shorts, inputs[row + 1]), load(rows[row + 1], i)));
        }
        store(sum, i, hn::Add(even, odd));
    }
}

void apply(const Evaluator& evaluator, const Position& position, std::span<const Position::Change> changes,
           Activations& activations) {
    const PointLayer points{evaluator, position.rule()};
    const Lanes* const gates = evaluator.shared().gates.data();
    Lanes* const lines = activations.lines.data();
    const int size = position.size();
    constexpr int to_line_scale = 2;
    static_assert(scale::point >> to_line_scale == scale::line);

    Lanes gained{};
    for (const Position::Change& change : changes) {
        Lanes before;
        Lanes after;
        points.run(change.before, before);
        points.run(change.after, after);
        const PointShapes shapes_before = change.before.shapes;
        const PointShapes shapes_after = change.after.shapes;
        const auto through = lines_through(change.cell, size);
        HWY_UNROLL(4)
        for (int direction = 0; direction < 4; ++direction) {
            Lanes& line = lines[through[direction]];
            const Lanes& gate_before = gates[shapes_before.along(direction)];
            const Lanes& gate_after = gates[shapes_after.along(direction)];
            HWY_UNROLL(4)
            for (std::size_t i = 0; i < Weights::lanes; i += hn::Lanes(shorts)) {
                const Shorts gain =
                    hn::Sub(times(load(after, i), load(gate_after, i)), times(load(before, i), load(gate_before, i)));
                store(line, i, hn::Add(load(line, i), gain));
            }
        }
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < Weights::lanes; i += hn::Lanes(shorts)) {
            const Shorts gain =
                hn::Sub(hn::ShiftRight<to_line_scale>(load(after, i)), hn::ShiftRight<to_line_scale>(load(before, i)));
            store(gained, i, hn::Add(load(gained, i), gain));
        }
    }
    for (std::size_t i = 0; i < Weights::lanes; ++i) activations.point_sum[i] += gained[i];
}

void value_head(const Evaluator& evaluator, const Position& position, Activations& activations) {
    Lanes point_sum;
    for (std::size_t i = 0; i < Weights::lanes; ++i)
        point_sum[i] = static_cast<std::int16_t>(std::clamp(activations.point_sum[i], 0, 32767));
    Lanes line_sum;
    const std::span<const Lanes> lines = activations.lines;
    for (std::size_t i = 0; i < Weights::lanes; i += hn::Lanes(shorts)) {
        Shorts even = hn::Zero(shorts);
        Shorts odd = hn::Zero(shorts);
        HWY_UNROLL(4)
        for (std::size_t line = 0; line < lines.size(); line += 2) {
            even = hn::SaturatedAdd(even, relu(load(lines[line], i)));
            odd = hn::SaturatedAdd(odd, relu(load(lines[line + 1], i)));
        }
        store(line_sum, i, hn::SaturatedAdd(even, odd));
    }

    const Evaluator::Shared& shared = evaluator.shared();
    const std::size_t setting = setting_of(position.rule(), position.mover());
    Units& units = activations.units;
    const Evaluator::Side& side = evaluator.side(position.rule(), position.mover());
    dense_layer(shared.hidden_bias[setting], side.hidden[0], point_sum.data(), units);
    dense_layer(units, side.hidden[1], line_sum.data(), units);
    for (std::size_t i = 0; i < units.size(); i += hn::Lanes(shorts)) store(units, i, relu(load(units, i)));
    constexpr int logit_scale = scale::input * scale::direct;
    const std::int64_t logit = std::int64_t{dot(units, shared.output)} * (logit_scale / (scale::unit * scale::output)) +
                               dot(point_sum, side.direct[0]) + dot(line_sum, side.direct[1]);
    const auto value = static_cast<int>(logit * static_cast<int>(value_per_logit) / logit_scale);
    activations.value = std::clamp(value + shared.output_bias[setting], -max_estimate / 2, max_estimate / 2);
}

void policy_head(const Evaluator& evaluator, const Position& position, const Activations& activations,
                 MoveContext context, const Cells& cells, std::int16_t* scores) {
    // This limit keeps a move's weighted sum within 32 bits.
    constexpr std::int16_t max_weight = (1 << 16) / Weights::lanes - 1;
    const Evaluator::Side& own = evaluator.side(position.rule(), position.mover());
    const Evaluator::Side& other = evaluator.side(position.rule(), position.opponent());
    Lanes weights;
    dense_layer(own.policy_bias[static_cast<std::size_t>(context)], own.policy_output, activations.units.data(),
                weights);
    for (std::int16_t& weight : weights) weight = std::clamp<std::int16_t>(weight, -max_weight, max_weight);

    const auto& proximity = evaluator.shared().proximity[static_cast<std::size_t>(context)];
    const std::int16_t* const after_last = &proximity[0][cell_count - position.moves_ago(0)];
    const std::int16_t* const after_own = &proximity[1][cell_count - position.moves_ago(1)];
    const Lanes* const lines = activations.lines.data();
    const PointLayer points{evaluator, position.rule()};
    const std::size_t mover = index(position.mover());
    const int size = position.size();
    for (const Cell cell : cells) {
        const Position::CellState& state = position.state(cell);
        const auto through = lines_through(cell, size);
        const Lanes& made = own.made[state.patterns[mover].number()];
        const Lanes& blocked = other.blocked[state.patterns[1 - mover].number()];
        Lanes move;
        points.run(state, move);
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < Weights::lanes; i += hn::Lanes(shorts)) {
            Shorts sum =
                hn::Add(hn::Add(load(made, i), load(blocked, i)), times(load(move, i), load(own.policy_point, i)));
            HWY_UNROLL(4)
            for (int direction = 0; direction < 4; ++direction) {
                sum = hn::Add(sum, times(load(lines[through[direction]], i),
                                         load(own.policy_gates[state.shapes.along(direction)], i)));
            }
            store(move, i, relu(sum));
        }
        const auto score = std::int64_t{dot(move, weights)} * policy_per_logit >>
                           std::countr_zero<unsigned>(scale::move * scale::move_weight);
        scores[cell] = static_cast<std::int16_t>(score + after_last[cell] + after_own[cell]);
    }
}

}  // namespace goldstone::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace goldstone::engine {

HWY_EXPORT(apply);
HWY_EXPORT(value_head);
HWY_EXPORT(policy_head);

void apply_changes(const Evaluator& evaluator, const Position& position, std::span<const Position::Change> changes,
                   Activations& activations) {
    HWY_DYNAMIC_DISPATCH(apply)(evaluator, position, changes, activations);
}

void run_value_head(const Evaluator& evaluator, const Position& position, Activations& activations) {
    HWY_DYNAMIC_DISPATCH(value_head)(evaluator, position, activations);
}

void run_policy_head(const Evaluator& evaluator, const Position& position, const Activations& activations,
                     MoveContext context, const Cells& cells, std::int16_t* scores) {
    HWY_DYNAMIC_DISPATCH(policy_head)(evaluator, position, activations, context, cells, scores);
}

}  // namespace goldstone::engine
#endif
