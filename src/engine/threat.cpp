#include "engine/threat.h"

#include <algorithm>

namespace goldstone::engine {
namespace {

using FourShapes = std::array<Shape, 4>;

LineShapes pack(const FourShapes& shapes) {
    return LineShapes{}.with(0, shapes[0]).with(1, shapes[1]).with(2, shapes[2]).with(3, shapes[3]);
}

Threat threat_of(const FourShapes& descending, bool fouls) {
    const Shape best = descending[0];
    const Shape second = descending[1];
    if (best == Shape::Five) return Threat::Five;
    const bool two_fours = best == Shape::TwoFours || second >= Shape::Four;
    if (fouls && (two_fours || std::ranges::count(descending, Shape::Overline) > 0)) return Threat::Foul;
    if (best == Shape::OpenFour || two_fours) return Threat::OpenFour;

    const bool plus = second >= Shape::NarrowTwo;
    if (best == Shape::Four) return is_three(second) ? Threat::FourThree : plus ? Threat::FourPlus : Threat::Four;
    if (is_three(best)) return is_three(second) ? Threat::ThreeThree : plus ? Threat::ThreePlus : Threat::Three;
    if (best >= Shape::NarrowTwo) return plus ? Threat::TwoPlus : Threat::Two;
    return Threat::None;
}

}  // namespace

PatternTable::PatternTable(bool fouls) {
    const auto add = [&](FourShapes shapes) {
        const auto threat = static_cast<std::size_t>(threat_of(shapes, fouls));
        const Pattern pattern{static_cast<std::uint16_t>(threat << 12 | examples_.size())};
        examples_.push_back(pack(shapes));
        do {
            patterns_[pack(shapes).packed()] = pattern;
        } while (std::prev_permutation(shapes.begin(), shapes.end()));
    };
    for (std::uint8_t a = 0; a < shape_count; ++a) {
        for (std::uint8_t b = 0; b <= a; ++b) {
            for (std::uint8_t c = 0; c <= b; ++c) {
                for (std::uint8_t d = 0; d <= c; ++d) add({Shape{a}, Shape{b}, Shape{c}, Shape{d}});
            }
        }
    }
}

const PatternTable& PatternTable::for_role(Role role) {
    static const PatternTable plain{false};
    static const PatternTable with_fouls{true};
    return role == Role::RenjuBlack ? with_fouls : plain;
}

}  // namespace goldstone::engine
