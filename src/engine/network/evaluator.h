// The network's weights as tables of 16-bit integers, with the features summed into a row for each pattern.
#pragma once

#include "engine/network/weights.h"

namespace goldstone::engine {

// The policy's scale: a move that is e times as likely to be the best as another scores this much more.
inline constexpr int policy_per_logit = 100;

// The numbers of a point or a line: black's half, then white's.
struct alignas(64) Lanes : std::array<std::int16_t, Weights::lanes> {};
struct alignas(64) Units : std::array<std::int16_t, Weights::units> {};

// The integer that stands for 1. A product of 16-bit numbers is divided by `product`, and rounded.
namespace scale {
inline constexpr int product = 1 << 15;
inline constexpr int point = 1024;
inline constexpr int gate = 8192;
inline constexpr int line = point * gate / product;
inline constexpr int input = static_cast<int>(line / Weights::input_factor);
inline constexpr int hidden = 8192;
inline constexpr int unit = input * hidden / product;
inline constexpr int output = 1024;
inline constexpr int direct = 1024;
inline constexpr int move = line * gate / product;
inline constexpr int policy_point = move * product / point;
inline constexpr int policy_output = 16384;
inline constexpr int move_weight = unit * policy_output / product;
}  // namespace scale

class Evaluator {
public:
    // The tables of one colour under one rule. Those from `policy_gates` on apply when it is the mover.
    struct Side {
        std::array<Lanes, pattern_count> embeddings;
        std::array<Lanes, pattern_count> made;
        std::array<Lanes, pattern_count> blocked;
        std::array<Lanes, shape_pair_count> policy_gates;
        std::array<std::array<Units, Weights::lanes>, 2> hidden;  // for the points, and for the lines
        std::array<Lanes, 2> direct;
        Lanes policy_point;
        std::array<Lanes, Weights::units> policy_output;
        std::array<Lanes, 2> policy_bias;
    };
    struct Shared {
        std::vector<Lanes> views{line_view_count};
        std::array<Lanes, shape_pair_count> gates;
        Lanes empty_line;
        Units output;
        std::array<Units, setting_count> hidden_bias;
        std::array<int, setting_count> output_bias;
        // By MoveContext, by moves ago, and by cell_count plus the difference between the two moves' cells.
        std::array<std::array<std::array<std::int16_t, 3 * cell_count>, 2>, 2> proximity;
    };

    explicit Evaluator(const Weights& weights);
    static const Evaluator& tuned();

    const Side& side(gomoku::Rule rule, Stone stone) const {
        return sides_[(rule == gomoku::Rule::Renju ? 2 : 0) + index(stone)];
    }
    const Shared& shared() const { return shared_; }

private:
    std::vector<Side> sides_{4};
    Shared shared_{};
};

}  // namespace goldstone::engine
