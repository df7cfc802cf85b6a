#include "engine/position.h"

#include <map>
#include <set>

#include "engine/move_picker.h"
#include "engine/node_cache.h"
#include "engine/tactics.h"
#include "engine/transposition_table.h"
#include "random_positions.h"

namespace goldstone::engine {
namespace {

using gomoku::Rule;

Cells free_cells(const Position& position) {
    Cells cells;
    position.all_free(cells);
    return cells;
}

bool same_state(const Position& a, const Position& b) {
    bool same = a.key() == b.key() && std::ranges::equal(free_cells(a), free_cells(b));
    for (const Cell cell : free_cells(a)) same = same && a.state(cell).views == b.state(cell).views;
    for (const Stone stone : {Stone::Black, Stone::White}) {
        for (const Cell cell : free_cells(a))
            same = same && a.line_shapes(stone, cell) == b.line_shapes(stone, cell) &&
                   a.threat(stone, cell) == b.threat(stone, cell);
        for (std::uint8_t threat = 1; threat < threat_count; ++threat)
            same = same && a.count(stone, Threat{threat}) == b.count(stone, Threat{threat});
    }
    return same;
}

Shape shape_across(std::string_view black, std::string_view white, Rule rule = Rule::Freestyle) {
    return Position{{gomoku::board_with(black, white), rule}}
        .line_shapes(Stone::Black, cell_of(gomoku::point("h8")))
        .along(0);
}

TEST_CASE("a shape is named for what further stones can make of it") {
    CHECK(shape_across("", "") == Shape::One);
    CHECK(shape_across("", "f8k8") == Shape::Dead);
    CHECK(shape_across("i8", "") == Shape::WideTwo);
    CHECK(shape_across("i8", "g8") == Shape::ClosedTwo);
    CHECK(shape_across("i8j8", "") == Shape::WideThree);
    CHECK(shape_across("i8k8", "") == Shape::Three);
    CHECK(shape_across("i8j8", "f8l8") == Shape::ClosedThree);
    CHECK(shape_across("i8j8k8", "l8") == Shape::Four);
    CHECK(shape_across("i8j8k8", "") == Shape::OpenFour);
    CHECK(shape_across("e8g8i8k8", "") == Shape::OpenFour);
    CHECK(shape_across("e8g8i8k8", "", Rule::Renju) == Shape::TwoFours);
    CHECK(shape_across("e8f8g8i8j8", "") == Shape::Five);
    CHECK(shape_across("e8f8g8i8j8", "", Rule::Standard) == Shape::Dead);
    CHECK(shape_across("e8f8g8i8j8", "", Rule::Renju) == Shape::Overline);
}

TEST_CASE("two sides of a line have the same view exactly when both colours see the same four points") {
    std::map<std::size_t, std::array<HalfLine, 2>> seen;
    std::set<std::array<HalfLine, 2>> distinct;
    for (Window half = 0; half < 1024; ++half) {
        const std::array side{half_line_of(half, false, Stone::Black, 4), half_line_of(half, false, Stone::White, 4)};
        distinct.insert(side);
        REQUIRE(seen.try_emplace(side_view_of(half, false), side).first->second == side);
    }
    CHECK(seen.size() == distinct.size());
    CHECK(seen.size() == side_view_count);
    CHECK(seen.rbegin()->first == side_view_count - 1);
}

TEST_CASE("the tables agree with the rules on fives and fouls, at every size and edge") {
    Random random{1};
    int fives = 0;
    int fouls = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const BoardState state = random_position(gomoku::all_rules[trial % 3], 9 + trial % 17, 55, random);
        const Position position{state};
        for (const Cell cell : free_cells(position)) {
            const bool five = makes_five(state.board, point_of(cell), state.to_move, state.rule);
            const bool foul = !is_legal(state, point_of(cell));
            fives += five;
            fouls += foul;
            if (five != (position.threat(state.to_move, cell) == Threat::Five)) FAIL("five in trial ", trial);
            if (foul != position.is_foul(state.to_move, cell)) FAIL("foul in trial ", trial);
        }
    }
    CHECK(fives > 50);
    CHECK(fouls > 50);
}

TEST_CASE("playing and taking back moves gives what setting the stones up does") {
    Random random{2};
    for (int trial = 0; trial < 17; ++trial) {
        std::vector<BoardState> path{random_position(gomoku::all_rules[trial % 3], 9 + trial, 20, random)};
        Position position{path[0]};
        for (int step = 0; step < 40; ++step) {
            play_or_undo(position, path, random);
            REQUIRE(same_state(position, Position{path.back()}));
        }
    }
}

// Whether the mover wins by fours within `plies`. It tries every four, so it does not depend on list_defences.
bool wins_within(Position& position, int plies) {
    if (const Win win = quick_win(position); win && win.plies <= 3) return true;
    bool wins = false;
    for (const Cell cell : plies >= 5 ? free_cells(position) : Cells{}) {
        if (wins || position.threat(position.mover(), cell) < Threat::Four || position.is_foul(position.mover(), cell))
            continue;
        position.play(cell);
        if (!quick_win(position)) {
            position.play(five_to_block(position));
            wins = wins_within(position, plies - 2);
            position.undo();
        }
        position.undo();
    }
    return wins;
}

TEST_CASE("every move that is not listed as a defence loses as quickly as is said") {
    Random random{3};
    std::array<int, 7> seen{};
    for (int trial = 0; trial < 900; ++trial) {
        Position position{random_position(gomoku::all_rules[trial % 3], 9 + trial % 4, 30, random)};
        if (quick_win(position) || must_block(position)) continue;
        Cells defences;
        const int plies = list_defences(position, defences);
        ++seen[plies];
        for (const Cell cell : plies > 0 ? free_cells(position) : Cells{}) {
            if (std::ranges::count(defences, cell) > 0 || position.is_foul(position.mover(), cell)) continue;
            position.play(cell);
            if (!wins_within(position, plies - 1)) FAIL("trial ", trial, ": ", to_text(point_of(cell)), " defends");
            position.undo();
        }
    }
    CHECK(seen[4] > 20);
    CHECK(seen[6] > 10);
}

TEST_CASE("moves come out once each, in descending order of score") {
    const Cells cells = free_cells(Position{{gomoku::Board{25}}});
    const auto score = [](Cell cell) { return Random{static_cast<std::uint64_t>(cell)}.between(-3000, 3000); };
    std::vector<int> expected;
    for (const Cell cell : cells) expected.push_back(score(cell));
    std::ranges::sort(expected, std::greater{});
    std::vector<int> got;
    for (MovePicker moves{cells, score}; moves.more();) got.push_back(score(moves.next().cell));
    CHECK(got == expected);
}

TEST_CASE("the table gives back what was stored, and keeps the deeper entries when it is full") {
    TranspositionTable table{1};
    const auto key = [](std::uint64_t n) { return Random{n}.next(); };
    table.store(key(0), {cell_count - 1, -29'990, 200, Bound::Upper});
    for (std::uint64_t n = 1; n < 20; ++n) table.store(key(n), {no_cell, 5, 1, Bound::Exact});
    const auto deep = table.find(key(0));
    REQUIRE(deep);
    CHECK(
        (deep->move == cell_count - 1 && deep->value == -29'990 && deep->depth == 200 && deep->bound == Bound::Upper));
    CHECK(table.find(key(19)).value().move == no_cell);
    CHECK(!table.find(key(20)));
    table.clear();
    CHECK(!table.find(key(0)));
}

TEST_CASE("the node cache evaluates a position once, until another takes its place") {
    NodeCache cache{1};
    int evaluations = 0;
    const auto entry = [&](std::uint64_t n) -> CachedNode& {
        return cache.entry(Random{n}.next(), [&] { return ++evaluations; });
    };
    entry(0).has_no_vcf = true;
    CHECK((entry(0).value == 1 && entry(0).has_no_vcf));
    CHECK((entry(1).value == 2 && !entry(1).has_no_vcf));
    cache.clear();
    CHECK(entry(1).value == 3);
}

}  // namespace
}  // namespace goldstone::engine
