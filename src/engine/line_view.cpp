#include "engine/line_view.h"

#include <bit>

namespace goldstone::engine {
namespace {

constexpr int view_length = reach - 1;
constexpr std::size_t sides_per_colour = (side_view_count - stoneless_side_count) / 2;

}  // namespace

HalfLine half_line_of(Window half, bool nearest_is_highest, gomoku::Stone own, int length) {
    HalfLine half_line = 0;
    for (int i = 0; i < length; ++i) {
        const unsigned point = half >> 2 * (nearest_is_highest ? reach - 1 - i : i) & 3;
        if (point == static_cast<unsigned>(own) + 1)
            half_line |= 1U << i;
        else if (point != 0)
            return half_line | 1U << i;
    }
    return half_line | 1U << length;
}

// Only the colour of the nearest stone sees any stones, so its half-line tells the whole side. Of the half-lines up to
// one of n points, n + 1 have no stones, and are not counted.
std::size_t side_view_of(Window half, bool nearest_is_highest) {
    HalfLine half_line = 0;
    for (const gomoku::Stone stone : {gomoku::Stone::Black, gomoku::Stone::White}) {
        half_line = half_line_of(half, nearest_is_highest, stone, view_length);
        if (stones_in(half_line) == 0) continue;
        return stoneless_side_count + static_cast<std::size_t>(stone) * sides_per_colour + half_line - 1 -
               static_cast<std::size_t>(std::bit_width(half_line));
    }
    return static_cast<std::size_t>(view_length - std::countr_zero(half_line));
}

LineView with_colours_swapped(LineView view) {
    const auto swapped = [](std::size_t side) {
        if (side < stoneless_side_count) return side;
        return side < stoneless_side_count + sides_per_colour ? side + sides_per_colour : side - sides_per_colour;
    };
    return static_cast<LineView>(swapped(view / side_view_count) * side_view_count + swapped(view % side_view_count));
}

}  // namespace goldstone::engine
