// What one more stone would make along all four of its lines together.
#pragma once

#include <vector>

#include "engine/shape.h"

namespace goldstone::engine {

// "Plus" is an open two or a closed three on another line, which a later threat can build on.
enum class Threat : std::uint8_t {
    None,
    Foul,  // an overline or two fours. Two threes may be a foul too, which only the whole board can tell.
    Two,
    TwoPlus,
    Three,
    ThreePlus,
    ThreeThree,
    Four,
    FourPlus,
    FourThree,
    OpenFour,  // or two fours
    Five,
};
inline constexpr int threat_count = static_cast<int>(Threat::Five) + 1;

// The two colours play by different rules in renju, and by the same ones otherwise.
enum class Role : std::uint8_t { Plain, RenjuBlack, RenjuWhite };
inline constexpr int role_count = 3;

constexpr Role role_of(gomoku::Rule rule, gomoku::Stone stone) {
    if (rule != gomoku::Rule::Renju) return Role::Plain;
    return stone == gomoku::Stone::Black ? Role::RenjuBlack : Role::RenjuWhite;
}

// The shapes that a stone on one point would make along its four lines, in the order of gomoku::directions. Each is the
// low half of a byte.
struct LineShapes {
    std::uint32_t bits = 0;

    constexpr Shape along(int direction) const { return static_cast<Shape>(bits >> 8 * direction & 15); }
    constexpr LineShapes with(int direction, Shape shape) const {
        const int shift = 8 * direction;
        return {(bits & ~(15U << shift)) | static_cast<std::uint32_t>(shape) << shift};
    }
    constexpr int threes() const {
        return is_three(along(0)) + is_three(along(1)) + is_three(along(2)) + is_three(along(3));
    }
    constexpr std::uint16_t packed() const { return static_cast<std::uint16_t>(bits | bits >> 12); }
    bool operator==(const LineShapes&) const = default;
};

// Both colours' shapes at one point: a ShapePair for each direction.
struct PointShapes {
    std::uint32_t bits = 0;

    constexpr LineShapes of(gomoku::Stone stone) const { return {bits >> 4 * static_cast<int>(stone) & 0x0F0F'0F0F}; }
    constexpr ShapePair along(int direction) const { return static_cast<ShapePair>(bits >> 8 * direction); }
    constexpr PointShapes with(int direction, ShapePair pair) const {
        const int shift = 8 * direction;
        return {(bits & ~(255U << shift)) | std::uint32_t{pair} << shift};
    }
    constexpr PointShapes with_colours_swapped() const {
        return {of(gomoku::Stone::White).bits | of(gomoku::Stone::Black).bits << 4};
    }
};

// A point's four shapes regardless of direction: a number below pattern_count, packed with the threat that they make.
struct Pattern {
    std::uint16_t bits = 0;

    constexpr std::size_t number() const { return bits & 4095; }
    constexpr Threat threat() const { return static_cast<Threat>(bits >> 12); }
};
inline constexpr std::size_t pattern_count =
    shape_count * (shape_count + 1) * (shape_count + 2) * (shape_count + 3) / 24;

class PatternTable {
public:
    static const PatternTable& for_role(Role role);

    Pattern of(LineShapes line_shapes) const { return patterns_[line_shapes.packed()]; }
    // One arrangement of that pattern's shapes, in descending order.
    LineShapes example(std::size_t number) const { return examples_[number]; }

private:
    explicit PatternTable(bool fouls);

    std::array<Pattern, 1 << 16> patterns_{};
    std::vector<LineShapes> examples_;
};

}  // namespace goldstone::engine
