#include "gomoku/renju.h"

#include <algorithm>

namespace goldstone::gomoku {
namespace {

// These functions try stones out on the board and leave it as they found it.
std::optional<Refusal> foul_at(Board& board, Point point);

class TrialStone {
public:
    TrialStone(Board& board, Point point) : board_{board}, point_{point} { board_.place(point_, Stone::Black); }
    ~TrialStone() { board_.remove(point_); }
    TrialStone(const TrialStone&) = delete;
    TrialStone& operator=(const TrialStone&) = delete;

private:
    Board& board_;
    Point point_;
};

// At how many of the row's ends one more stone makes exactly five.
int completions(const Board& board, const Row& row) {
    int count = 0;
    for (const Point end : row.ends()) {
        if (board.is_free(end) && board.row_through(end, row.direction, Stone::Black).length == 5) ++count;
    }
    return count;
}

// A straight four has two completions and is one four; a shorter row with two, as in X.XXX.X, is part of two fours.
int fours_in(const Board& board, const Row& row) {
    const int count = completions(board, row);
    return row.length == 4 ? std::min(count, 1) : count;
}

bool makes_straight_four(Board& board, Point point, Direction direction) {
    if (!board.is_free(point)) return false;
    const Row row = board.row_through(point, direction, Stone::Black);
    if (row.length != 4) return false;
    const TrialStone stone{board, point};
    return completions(board, row) == 2;
}

bool looks_like_three(Board& board, const Row& row) {
    return std::ranges::any_of(row.ends(), [&](Point end) { return makes_straight_four(board, end, row.direction); });
}

bool is_three(Board& board, const Row& row) {
    return std::ranges::any_of(row.ends(), [&](Point end) {
        return makes_straight_four(board, end, row.direction) && !makes_five(board, end, Stone::Black, Rule::Renju) &&
               !foul_at(board, end);
    });
}

// Recurses only while the answer is still open, which in most positions is never.
bool has_two_threes(Board& board, const std::array<Row, 4>& rows) {
    std::vector<Row> candidates;
    for (const Row& row : rows) {
        if (looks_like_three(board, row)) candidates.push_back(row);
    }
    std::size_t missing = 2;
    for (std::size_t i = 0; missing > 0 && i + missing <= candidates.size(); ++i) {
        if (is_three(board, candidates[i])) --missing;
    }
    return missing == 0;
}

std::optional<Refusal> foul_at(Board& board, Point point) {
    std::array<Row, 4> rows{};
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = board.row_through(point, directions[i], Stone::Black);
    if (std::ranges::any_of(rows, [](const Row& row) { return row.length == 5; })) return std::nullopt;
    if (std::ranges::any_of(rows, [](const Row& row) { return row.length > 5; })) return Refusal::ForbiddenOverline;

    const TrialStone stone{board, point};
    int fours = 0;
    for (const Row& row : rows) fours += fours_in(board, row);
    if (fours >= 2) return Refusal::ForbiddenDoubleFour;
    if (has_two_threes(board, rows)) return Refusal::ForbiddenDoubleThree;
    return std::nullopt;
}

}  // namespace

std::optional<Refusal> forbidden(const Board& board, Point point) {
    if (!board.is_free(point)) return std::nullopt;
    Board scratch = board;
    return foul_at(scratch, point);
}

std::vector<Point> forbidden_points(const Board& board) {
    Board scratch = board;
    std::vector<Point> points = board.free_points();
    std::erase_if(points, [&](Point point) { return !foul_at(scratch, point); });
    return points;
}

}  // namespace goldstone::gomoku
