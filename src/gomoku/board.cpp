#include "gomoku/board.h"

#include <stdexcept>

namespace goldstone::gomoku {
namespace {

std::optional<Row> winning_row(const Board& board, Point point, Stone stone, Rule rule) {
    for (const Direction direction : directions) {
        const Row row = board.row_through(point, direction, stone);
        if (row.length == 5 || (row.length > 5 && overline_wins(rule, stone))) return row;
    }
    return std::nullopt;
}

}  // namespace

Board::Board(int size) : size_{size} {
    if (size < min_size || size > max_size) throw std::invalid_argument{"a board has from 9 to 25 lines"};
}

std::optional<Stone> Board::at(Point point) const {
    if (has(point, Stone::Black)) return Stone::Black;
    if (has(point, Stone::White)) return Stone::White;
    return std::nullopt;
}

std::vector<Point> Board::free_points() const {
    std::vector<Point> points;
    for (int x = 0; x < size_; ++x) {
        for (int y = 0; y < size_; ++y) {
            if (is_free({x, y})) points.push_back({x, y});
        }
    }
    return points;
}

Row Board::row_through(Point point, Direction direction, Stone stone) const {
    int before = 0;
    while (has(step(point, direction, -before - 1), stone)) ++before;
    int after = 0;
    while (has(step(point, direction, after + 1), stone)) ++after;
    return {step(point, direction, -before), direction, before + 1 + after};
}

bool makes_five(const Board& board, Point point, Stone stone, Rule rule) {
    return winning_row(board, point, stone, rule).has_value();
}

std::vector<Point> winning_line(const Board& board, Point point, Stone stone, Rule rule) {
    std::vector<Point> line;
    if (const auto row = winning_row(board, point, stone, rule)) {
        for (int i = 0; i < row->length; ++i) line.push_back(step(row->start, row->direction, i));
    }
    return line;
}

}  // namespace goldstone::gomoku
