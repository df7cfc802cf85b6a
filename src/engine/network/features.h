// The network's inputs, and the rows of weights that they select. The engine and the trainer share these.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/position.h"

namespace goldstone::engine {

// A pattern's features are each of its shapes, each pair of its shapes, and its threat. Each role has a row for each
// feature. A renju role's rows are added to the plain role's, which all games therefore train.
inline constexpr std::size_t feature_count = shape_count + shape_count * (shape_count + 1) / 2 + threat_count;
inline constexpr std::size_t pattern_row_count = role_count * feature_count;
std::vector<std::size_t> pattern_rows(Role role, std::size_t pattern);
// Whether a pattern has an embedding. A point with no stone in line has none, so the board's size does not matter.
bool has_embedding(Role role, std::size_t pattern);

// A line view that has stones has a row as black sees it and one as white does, whichever way round it is read.
inline constexpr std::size_t view_row_count = side_view_count * (side_view_count + 1) / 2;
template <class Visitor>
void each_line_view(Visitor visit) {
    const auto row_of = [](LineView view) {
        const std::size_t higher = std::max(view / side_view_count, view % side_view_count);
        return higher * (higher + 1) / 2 + std::min(view / side_view_count, view % side_view_count);
    };
    for (LineView view = 0; view < line_view_count; ++view) {
        if (has_stones(view)) visit(view, std::array{row_of(view), row_of(with_colours_swapped(view))});
    }
}

// The features of the two shapes along one line through a point: each alone, and the pair.
inline constexpr std::size_t gate_row_count = shape_count * (2 + shape_count);
constexpr std::array<std::size_t, 3> gate_rows(std::size_t own, std::size_t other) {
    return {own, shape_count + other, shape_count * (2 + own) + other};
}
// Visits each ShapePair, with its rows as black sees it and as white does.
template <class Visitor>
void each_shape_pair(Visitor visit) {
    for (std::size_t white = 0; white < shape_count; ++white) {
        for (std::size_t black = 0; black < shape_count; ++black)
            visit(black | white << 4, std::array{gate_rows(black, white), gate_rows(white, black)});
    }
}

// The board's rows, columns and diagonals are numbered from 0.
constexpr std::size_t line_count(int size) { return static_cast<std::size_t>(6 * size - 2); }
constexpr std::array<std::size_t, 4> lines_through(Cell cell, int size) {
    const auto x = static_cast<std::size_t>(point_of(cell).x);
    const auto y = static_cast<std::size_t>(point_of(cell).y);
    const auto n = static_cast<std::size_t>(size);
    return {y, n + x, 3 * n - 1 + x - y, 4 * n - 1 + x + y};
}

// The rule, and in renju the mover's colour.
inline constexpr std::size_t setting_count = 4;
constexpr std::size_t setting_of(gomoku::Rule rule, Stone mover) {
    return static_cast<std::size_t>(rule) + (role_of(rule, mover) == Role::RenjuWhite ? 1 : 0);
}

// Classes of a move's offset from an earlier move: one for each offset of up to 4, up to symmetry, and 0 for the rest.
inline constexpr std::size_t offset_class_count = 15;
std::size_t offset_class_of(int dx, int dy);

// The policy has some separate weights for positions in which only the defences to a threat are searched.
enum class MoveContext : std::uint8_t { Free, Defending };

}  // namespace goldstone::engine
