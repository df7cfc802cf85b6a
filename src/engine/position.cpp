#include "engine/position.h"

#include "core/random.h"
#include "gomoku/renju.h"

namespace goldstone::engine {
namespace {

constexpr std::array both_stones{Stone::Black, Stone::White};
constexpr std::size_t max_changes_per_move = 1 + 4 * 2 * reach;

constexpr auto stone_keys = [] {
    Random random{0x601D};
    std::array<std::array<std::uint64_t, cell_count>, 2> keys{};
    for (auto& colour : keys) {
        for (auto& key : colour) key = random.next();
    }
    return keys;
}();
constexpr std::uint64_t side_to_move_key = Random{0x57'04E}.next();

}  // namespace

Position::Position() : frames_(max_ply + 1), log_(max_ply * max_changes_per_move + 1) {}

void Position::set_up(const BoardState& state) {
    board_ = state.board;
    rule_ = state.rule;
    mover_ = state.to_move;
    shape_table_ = &ShapeTable::under(rule_);
    pattern_tables_ = {&PatternTable::for_role(role(Stone::Black)), &PatternTable::for_role(role(Stone::White))};
    for (std::size_t i = 0; i < recent_.size(); ++i) {
        const auto& point = state.recent[i];
        recent_[i] = point && board_.contains(*point) ? cell_of(*point) : no_cell;
    }
    ply_ = 0;
    free_ = near_at_start_ = {};
    cell_states_ = {};
    threats_ = {};
    for (auto& direction : lines_) direction.fill(~std::uint64_t{0});

    Frame& frame = frames_[0] = {};
    frame.key = Random{static_cast<std::uint64_t>(size() * 4 + static_cast<int>(rule_))}.next();
    if (mover_ == Stone::White) frame.key ^= side_to_move_key;
    for (int y = 0; y < size(); ++y) {
        free_[y] = (1U << size()) - 1;
        for (int x = 0; x < size(); ++x) {
            const Cell cell = cell_of({x, y});
            flip(cell, 3);
            if (const auto stone = board_.at({x, y})) {
                toggle_stone(cell, *stone);
                mark_neighbours(near_at_start_, cell);
                frame.key ^= stone_keys[index(*stone)][cell];
            }
        }
    }

    Cells cells;
    all_free(cells);
    for (const Cell cell : cells) {
        CellState seen{};
        for (int direction = 0; direction < 4; ++direction) {
            const auto [view, pair] = shape_table_->at(window(cell, direction));
            seen.views[direction] = view;
            seen.shapes = seen.shapes.with(direction, pair);
        }
        seen.patterns = patterns_of(seen.shapes);
        set_state(cell, seen);
        for (const Stone stone : both_stones) ++frame.counts[index(stone)][static_cast<int>(threat(stone, cell))];
    }
}

inline std::array<Pattern, 2> Position::patterns_of(PointShapes shapes) const {
    return {pattern_tables_[0]->of(shapes.of(Stone::Black)), pattern_tables_[1]->of(shapes.of(Stone::White))};
}

inline void Position::set_state(Cell cell, const CellState& state) {
    cell_states_[cell] = state;
    threats_[0][cell] = state.patterns[0].threat();
    threats_[1][cell] = state.patterns[1].threat();
}

void Position::flip(Cell cell, std::uint64_t bits) {
    lines_[0][line_number(cell, 0)] ^= bits << 2 * index_in_line(cell, 0);
    lines_[1][line_number(cell, 1)] ^= bits << 2 * index_in_line(cell, 1);
    lines_[2][line_number(cell, 2)] ^= bits << 2 * index_in_line(cell, 2);
    lines_[3][line_number(cell, 3)] ^= bits << 2 * index_in_line(cell, 3);
}

void Position::toggle_stone(Cell cell, Stone stone) {
    flip(cell, index(stone) + 1);
    free_[cell >> 5] ^= 1U << (cell & 31);
}

std::uint64_t Position::key_after(Cell cell) const {
    return key() ^ side_to_move_key ^ stone_keys[index(mover_)][cell];
}

// Branchless, because the processor cannot predict whether a point is free or its shapes changed: every log entry is
// written, and the log advances only past those that count.
template <int direction>
inline Position::Change* Position::log_changes(Cell cell, Change* log) const {
    const std::uint64_t line =
        std::rotr(lines_[direction][line_number(cell, direction)], 2 * (index_in_line(cell, direction) - 2 * reach));
    const std::uint64_t free = ~(line | line >> 1);
    const ShapeTable& shapes = *shape_table_;
    const auto log_change = [&](int offset) {
        const Cell other = (cell + offset * cell_steps[direction]) & (padded_cell_count - 1);
        const CellState& before = cell_states_[other];
        const auto [view, pair] = shapes.at(static_cast<Window>(line >> 2 * (reach + offset)));
        const bool changed = ((view ^ before.views[direction]) | (pair ^ before.shapes.along(direction))) != 0;
        log->cell = other;
        log->after.views = before.views;
        log->after.views[direction] = view;
        log->after.shapes = before.shapes.with(direction, pair);
        log += (free >> 2 * (2 * reach + offset)) & std::uint64_t{changed};
    };
#pragma GCC unroll 4
    for (int offset = 1; offset < reach; ++offset) {
        log_change(-offset);
        log_change(offset);
    }
    if (rule_ != gomoku::Rule::Freestyle) {
        log_change(-reach);
        log_change(reach);
    }
    return log;
}

void Position::play(Cell cell) {
    Frame& frame = frames_[ply_ + 1] = frames_[ply_];
    frame.key = key_after(cell);
    frame.move = cell;
    board_.place(point_of(cell), mover_);
    toggle_stone(cell, mover_);
    mover_ = opposite(mover_);
    ++ply_;

    Change* const first = &log_[frame.log_end];
    *first = {.cell = cell};
    Change* const end =
        log_changes<3>(cell, log_changes<2>(cell, log_changes<1>(cell, log_changes<0>(cell, first + 1))));
    frame.log_end += static_cast<std::size_t>(end - first);

    for (Change* change = first; change != end; ++change) {
        const CellState& state = cell_states_[change->cell];
        const std::array<Pattern, 2> before = state.patterns;
        const std::array<Pattern, 2> after = patterns_of(change->after.shapes);
        change->before = state;
        change->after.patterns = after;
        set_state(change->cell, {change->after.views, change->after.shapes, after});
        for (std::size_t colour = 0; colour < 2; ++colour) {
            --frame.counts[colour][static_cast<int>(before[colour].threat())];
            ++frame.counts[colour][static_cast<int>(after[colour].threat())];
        }
    }
}

void Position::pass() {
    Frame& frame = frames_[ply_ + 1] = frames_[ply_];
    frame.key ^= side_to_move_key;
    frame.move = no_cell;
    mover_ = opposite(mover_);
    ++ply_;
}

void Position::undo() {
    for (const Change& change : changes_at(ply_)) set_state(change.cell, change.before);
    mover_ = opposite(mover_);
    if (const Cell cell = frames_[ply_--].move; cell != no_cell) {
        board_.remove(point_of(cell));
        toggle_stone(cell, mover_);
    }
}

bool Position::is_black_foul(Cell cell) const {
    const Threat made = threat(Stone::Black, cell);
    if (made == Threat::Foul) return true;
    if (made < Threat::ThreeThree || made == Threat::Five || line_shapes(Stone::Black, cell).threes() < 2) return false;
    return gomoku::forbidden(board_, point_of(cell)).has_value();
}

void Position::mark_neighbours(Rows& rows, Cell cell) const {
    constexpr std::array<std::uint64_t, 7> neighbourhood{0b1001001, 0b0111110, 0b0111110, 0b1111111,
                                                         0b0111110, 0b0111110, 0b1001001};
    const auto [x, y] = point_of(cell);
    for (int row = std::max(0, y - 3); row <= std::min(size() - 1, y + 3); ++row) {
        rows[row] |= static_cast<std::uint32_t>(neighbourhood[row - y + 3] << x >> 3);
    }
}

void Position::list(const Rows& rows, Cells& cells) const {
    for (int y = 0; y < size(); ++y) {
        for (std::uint32_t row = rows[y] & free_[y]; row != 0; row &= row - 1)
            cells.add(32 * y + std::countr_zero(row));
    }
}

void Position::nearby(Cells& cells) const {
    Rows rows = near_at_start_;
    for (int ply = 1; ply <= ply_; ++ply) {
        if (frames_[ply].move != no_cell) mark_neighbours(rows, frames_[ply].move);
    }
    list(rows, cells);
}

void Position::all_free(Cells& cells) const { list(free_, cells); }

}  // namespace goldstone::engine
