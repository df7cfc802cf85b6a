// Several lines, forced wins and puzzles.
#include "engine/analysis.h"

#include <doctest/doctest.h>

#include <set>

#include "engine/review/puzzle.h"
#include "gomoku/record_file.h"

namespace goldstone::engine {
namespace {

gomoku::Game position_after(const char* pos) { return gomoku::read_record(pos)->game; }

struct AnalysisFixture {
    Engine engine{{.table_bytes = 1 << 20}};
};

TEST_CASE_FIXTURE(AnalysisFixture, "the best lines start differently, are legal, and are more than one stone long") {
    const gomoku::Game game = position_after("h8i9h9");
    // The second time, the table has every answer.
    for (int time = 0; time < 2; ++time) {
        std::set<gomoku::Point> starts;
        for (const SearchResult& found : best_lines(engine, BoardState::of(game), {3, {.nodes = 6000}}, {})) {
            starts.insert(found.line.at(0));
            CHECK(found.line.size() >= 5);
            CHECK(play_line(game, found.line).moves().size() == 3 + found.line.size());
        }
        CHECK(starts.size() == 3);
    }
}

TEST_CASE_FIXTURE(AnalysisFixture, "a forced win is shown to the five, and none is claimed for the side that is lost") {
    const gomoku::Game won = position_after("h8a1i8a3j9o1j10o3");
    const SearchResult win = find_forced_win(engine, BoardState::of(won), Millis{60'000}, {});
    CHECK(play_line(won, win.line).outcome().value().winner == gomoku::Stone::Black);
    CHECK(find_forced_win(engine, BoardState::of(position_after("h8a1i8a3j8o1k8")), Millis{200}, {}).line.empty());
}

TEST_CASE_FIXTURE(AnalysisFixture, "a missed win is a puzzle, which any way of winning solves") {
    const gomoku::Record record = *gomoku::read_record("h8 c3 i8 d3 j8 e3 o15 f3 g3 b3");
    CHECK(find_puzzles(engine, record, gomoku::Stone::White, 3000, {}).empty());
    const std::vector<Puzzle> puzzles = find_puzzles(engine, record, gomoku::Stone::Black, 3000, {});
    REQUIRE(puzzles.size() == 1);
    CHECK(puzzles[0].move == 6);

    const auto answer_to = [&](const char* move) {
        return defend(engine, puzzles[0].position(), *gomoku::parse_point(move), puzzles[0].win, 3000, {});
    };
    CHECK(answer_to("a15").escapes);
    for (const char* move : {"g8", "k8"}) {
        const Defence defence = answer_to(move);
        CHECK_FALSE(defence.escapes);
        CHECK(defence.win.score.wins_in() == 1);
    }
}

}  // namespace
}  // namespace goldstone::engine
