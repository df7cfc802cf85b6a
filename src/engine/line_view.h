// The stones along one line, as they are seen from a point on it.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "gomoku/types.h"

namespace goldstone::engine {

// Eleven points of a line, two bits each: 0 is free, 1 black, 2 white and 3 off the board.
using Window = std::uint32_t;
inline constexpr int reach = 5;  // the points on each side of a window's middle

// The points on one side up to the first obstacle: a bit for each own stone, nearest first, and a 1 at the obstacle.
using HalfLine = unsigned;
constexpr unsigned stones_in(HalfLine half_line) { return half_line ^ std::bit_floor(half_line); }
// `half` is five points of a Window, of which the nearest `length` count.
HalfLine half_line_of(Window half, bool nearest_is_highest, gomoku::Stone own, int length = reach);

// A side's view covers its nearest four points, up to the edge or until both colours have been seen. Its number is 0 if
// they are all free.
inline constexpr std::size_t stoneless_side_count = 5;
inline constexpr std::size_t side_view_count = stoneless_side_count + 2 * 26;
std::size_t side_view_of(Window half, bool nearest_is_highest);

// Both sides' views: `before * side_view_count + after`.
using LineView = std::uint16_t;
inline constexpr std::size_t line_view_count = side_view_count * side_view_count;
constexpr bool has_stones(LineView view) {
    return view / side_view_count >= stoneless_side_count || view % side_view_count >= stoneless_side_count;
}
LineView with_colours_swapped(LineView view);

}  // namespace goldstone::engine
