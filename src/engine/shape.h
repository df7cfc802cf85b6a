// What one more stone would make along one line, looked up from the five points on either side of it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/line_view.h"

namespace goldstone::engine {

// A shape below Four is named for what one further stone can make of it. It is wider the more points do so.
enum class Shape : std::uint8_t {
    Dead,      // no five fits
    Overline,  // only for black in renju
    One,
    ClosedTwo,
    NarrowTwo,
    Two,
    WideTwo,
    ClosedThree,
    Three,
    WideThree,
    Four,
    TwoFours,  // on one line, only for black in renju: for anyone else it is as good as an open four
    OpenFour,
    Five,
};
inline constexpr int shape_count = static_cast<int>(Shape::Five) + 1;

constexpr bool is_three(Shape shape) { return shape == Shape::Three || shape == Shape::WideThree; }

// Black's shape in the low four bits, and white's in the high four.
using ShapePair = std::uint8_t;
inline constexpr std::size_t shape_pair_count = 256;

class ShapeTable {
public:
    static const ShapeTable& under(gomoku::Rule rule);

    // What is seen from the middle of the window, and the shapes that a stone would make there, whatever stands there
    // now.
    struct Entry {
        LineView view;
        ShapePair pair;
    };
    Entry at(Window window) const {
        const std::uint32_t both = before_[window & 1023] + after_[window >> 12 & 1023];
        return {static_cast<LineView>(both), pairs_[both >> 16]};
    }
    Shape of(Window window, gomoku::Stone stone) const {
        return static_cast<Shape>(at(window).pair >> 4 * static_cast<int>(stone) & 15);
    }

private:
    explicit ShapeTable(gomoku::Rule rule);

    // A colour sees nothing beyond an opposing stone, so many sides of the middle are alike to both. These give a
    // side's row or column in `pairs_` in their high 16 bits, and its part of the LineView in their low 16.
    std::array<std::uint32_t, 1024> before_{};
    std::array<std::uint32_t, 1024> after_{};
    std::vector<ShapePair> pairs_;
};

}  // namespace goldstone::engine
