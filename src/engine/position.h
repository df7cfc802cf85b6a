// The board as the search sees it: for every free point, what a stone of either colour would make there.
// A move updates only the points in line with it, and logs the changes so that it can be taken back.
#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "engine/board_state.h"
#include "engine/threat.h"

namespace goldstone::engine {

using gomoku::Stone;

// A point as an index: x + 32 y.
using Cell = int;
inline constexpr int cell_count = 32 * gomoku::max_size;
// Stands for no move. It is far from every real cell, so it is never near one or in line with one.
inline constexpr Cell no_cell = -cell_count;
inline constexpr std::array<int, 4> cell_steps{1, 32, 33, -31};

constexpr Cell cell_of(gomoku::Point point) { return point.x + 32 * point.y; }
constexpr gomoku::Point point_of(Cell cell) { return {cell & 31, cell >> 5}; }
constexpr std::size_t index(Stone stone) { return static_cast<std::size_t>(stone); }

// How many moves may be played from the position that a search starts at.
inline constexpr int max_ply = 160;

class Cells {
public:
    void add(Cell cell) { cells_[size_++] = static_cast<std::int16_t>(cell); }
    void clear() { size_ = 0; }
    template <class Predicate>
    void keep_if(Predicate keep) {
        const std::size_t count = std::exchange(size_, 0);
        for (std::size_t i = 0; i < count; ++i) {
            if (keep(Cell{cells_[i]})) cells_[size_++] = cells_[i];
        }
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const std::int16_t* begin() const { return cells_.data(); }
    const std::int16_t* end() const { return cells_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<std::int16_t, gomoku::max_size * gomoku::max_size> cells_;
};

class Position {
public:
    // What a stone of either colour would make at one cell. An occupied cell has only dead shapes.
    struct CellState {
        std::array<LineView, 4> views;
        PointShapes shapes;
        std::array<Pattern, 2> patterns;
    };
    // An entry of the undo log: how a move changed one cell.
    struct Change {
        CellState before;
        CellState after;
        Cell cell;
    };

    Position();
    explicit Position(const BoardState& state) : Position{} { set_up(state); }
    void set_up(const BoardState& state);

    // The cell must be free, and ply() below max_ply.
    void play(Cell cell);
    void pass();
    void undo();

    int size() const { return board_.size(); }
    gomoku::Rule rule() const { return rule_; }
    Stone mover() const { return mover_; }
    Stone opponent() const { return opposite(mover_); }
    Role role(Stone stone) const { return role_of(rule_, stone); }
    int ply() const { return ply_; }
    std::uint64_t key() const { return frames_[ply_].key; }
    std::uint64_t key_at(int ply) const { return frames_[ply].key; }
    std::uint64_t key_after(Cell cell) const;
    std::span<const Change> changes_at(int ply) const {
        return {&log_[frames_[ply - 1].log_end], &log_[frames_[ply].log_end]};
    }
    // An earlier move, where 0 is the last. It is no_cell for a pass, or if it is not known.
    Cell moves_ago(int count) const {
        return count < ply_ ? frames_[ply_ - count].move : count - ply_ < 2 ? recent_[count - ply_] : no_cell;
    }

    bool is_free(Cell cell) const { return (free_[cell >> 5] >> (cell & 31) & 1) != 0; }
    const CellState& state(Cell cell) const { return cell_states_[cell]; }
    LineShapes line_shapes(Stone stone, Cell cell) const { return cell_states_[cell].shapes.of(stone); }
    Threat threat(Stone stone, Cell cell) const { return threats_[index(stone)][cell]; }
    Threat threat_of(Stone stone, LineShapes line_shapes) const {
        return pattern_tables_[index(stone)]->of(line_shapes).threat();
    }
    // The shape that `stone` would make at `cell` if `other` stood `offset` steps along the line.
    Shape shape_if(Stone stone, Cell cell, int direction, int offset, Stone other) const {
        return shape_table_->of(window(cell, direction) | static_cast<Window>(index(other) + 1) << 2 * (reach + offset),
                                stone);
    }
    bool is_foul(Stone stone, Cell cell) const {
        return rule_ == gomoku::Rule::Renju && stone == Stone::Black && is_black_foul(cell);
    }

    // The number of free cells where `stone` would make that threat, which must not be None.
    int count(Stone stone, Threat threat) const { return frames_[ply_].counts[index(stone)][static_cast<int>(threat)]; }
    bool can_make_four(Stone stone) const {
        return count(stone, Threat::Four) + count(stone, Threat::FourPlus) + count(stone, Threat::FourThree) +
                   count(stone, Threat::OpenFour) >
               0;
    }
    // The first cell at or after `from` where `stone` would make that threat. There must be one.
    Cell find(Stone stone, Threat threat, Cell from = 0) const {
        const Threat* const plane = threats_[index(stone)].data();
        const void* const found = std::memchr(plane + from, static_cast<int>(threat), cell_count - from);
        return static_cast<Cell>(static_cast<const Threat*>(found) - plane);
    }
    // Visits every cell where `stone` would make that threat. The visitor may play moves, if it takes them back.
    template <class Visitor>
    void each(Stone stone, Threat threat, Visitor visit) const {
        Cell cell = -1;
        for (int left = count(stone, threat); left > 0; --left) visit(cell = find(stone, threat, cell + 1));
    }
    // Visits the offsets of the free cells within `distance` along a line.
    template <class Visitor>
    void each_free_along(Cell cell, int direction, int distance, Visitor visit) const {
        const Window line = window(cell, direction);
        const Window within = ((1U << (4 * distance + 2)) - 1) << 2 * (reach - distance);
        for (Window free = ~(line | line >> 1) & 0x155155 & within; free != 0; free &= free - 1) {
            visit(std::countr_zero(free) / 2 - reach);
        }
    }
    // Lists the free cells within two points of a stone, or three along a line.
    void nearby(Cells& cells) const;
    void all_free(Cells& cells) const;

private:
    // A step off the board wraps round to some cell below this.
    static constexpr int padded_cell_count = 1024;
    using Rows = std::array<std::uint32_t, gomoku::max_size>;
    struct Frame {
        std::uint64_t key = 0;
        std::array<std::array<std::int16_t, threat_count>, 2> counts{};
        Cell move = no_cell;
        std::size_t log_end = 0;
    };

    static constexpr int line_number(Cell cell, int direction) {
        const auto [x, y] = point_of(cell);
        return direction == 0 ? y : direction == 1 ? x : direction == 2 ? x - y + gomoku::max_size : x + y;
    }
    static constexpr int index_in_line(Cell cell, int direction) { return direction == 1 ? cell >> 5 : cell & 31; }
    // The eleven points round a cell. A line is rotated, so the off-board bits after its end also pad its start.
    Window window(Cell cell, int direction) const {
        const std::uint64_t line = lines_[direction][line_number(cell, direction)];
        return static_cast<Window>(std::rotr(line, 2 * (index_in_line(cell, direction) - reach)));
    }
    std::array<Pattern, 2> patterns_of(PointShapes shapes) const;
    void set_state(Cell cell, const CellState& state);
    void flip(Cell cell, std::uint64_t bits);
    void toggle_stone(Cell cell, Stone stone);
    void mark_neighbours(Rows& rows, Cell cell) const;
    void list(const Rows& rows, Cells& cells) const;
    template <int direction>
    Change* log_changes(Cell cell, Change* log) const;
    bool is_black_foul(Cell cell) const;

    gomoku::Board board_{gomoku::min_size};
    gomoku::Rule rule_{};
    Stone mover_{};
    const ShapeTable* shape_table_ = nullptr;
    std::array<const PatternTable*, 2> pattern_tables_{};
    std::array<Cell, 2> recent_{};
    Rows free_{};
    Rows near_at_start_{};
    std::array<std::array<std::uint64_t, 2 * gomoku::max_size>, 4> lines_{};
    std::array<CellState, padded_cell_count> cell_states_{};
    std::array<std::array<Threat, cell_count>, 2> threats_{};
    int ply_ = 0;
    std::vector<Frame> frames_;
    std::vector<Change> log_;
};

}  // namespace goldstone::engine
