#include "engine/engine.h"

#include "engine/threat_search.h"
#include "random_positions.h"

namespace goldstone::engine {
namespace {

using gomoku::board_with;
using gomoku::point;
using gomoku::Rule;

constexpr Resources small_table{.table_bytes = 1 << 18};

SearchResult search_of(const BoardState& state, std::uint64_t nodes = 5000) {
    return Engine{small_table}.think(state, {.nodes = nodes});
}

TEST_CASE("the engine makes five before it blocks one, and blocks before it attacks") {
    const SearchResult five = search_of({board_with("a1b1c1d1", "a3b3c3d3")});
    CHECK(to_pos(five.line) == "e1");
    CHECK(five.score.wins_in() == 1);
    CHECK(search_of({board_with("h8i8j8", "a3b3c3d3")}).line.at(0) == point("e3"));
}

TEST_CASE("six in a row wins only where the rule says so") {
    const gomoku::Board board = board_with("c8d8e8g8h8", "b8i8m1m3o1");
    CHECK(search_of({board, Rule::Freestyle}).score.wins_in() == 1);
    CHECK(search_of({board, Rule::Standard}).score.wins_in() != 1);
    CHECK(search_of({board, Rule::Renju}).line.at(0) != point("f8"));

    // On the edge, the same stones give black nothing else to attack with.
    const gomoku::Board on_edge = board_with("c1d1e1g1h1", "b1i1m15m13o15");
    CHECK(search_of({on_edge, Rule::Freestyle}).score.wins_in() == 1);
    CHECK(!search_of({on_edge, Rule::Standard}).score.wins_in());
}

TEST_CASE("black plays on legally when its only block is forbidden, and white aims for that") {
    const gomoku::Game game = gomoku::played("h8g6f6g5f7g4h7g3g2a1", {.rule = Rule::Renju});
    REQUIRE(game.refusal_at(point("g7")));
    const SearchResult black = search_of(BoardState::of(game));
    CHECK(!game.refusal_at(black.line.at(0)));
    CHECK(black.score.loses_in() == 2);

    const SearchResult white = search_of({board_with("h8f6f7h7g2", "g6g5g4a1"), Rule::Renju, Stone::White});
    CHECK(white.score.wins_in() == 3);
}

TEST_CASE("an empty board is opened in the centre, and a full one has no move") {
    CHECK(search_of({gomoku::Board{20}}, 100).line.at(0) == gomoku::Point{10, 10});
    auto filling = gomoku::drawn_filling(9);
    CHECK(search_of(BoardState::of(*gomoku::Game::replay({9}, filling))).line.empty());
    const gomoku::Point last = filling.back();
    filling.pop_back();
    const SearchResult searched = search_of(BoardState::of(*gomoku::Game::replay({9}, filling)));
    CHECK(searched.line == std::vector{last});
    CHECK(searched.score.value == 0);
}

TEST_CASE("any stones get a legal line of play, however small the budget") {
    Random random{4};
    Engine engine{small_table};
    for (int trial = 0; trial < 300; ++trial) {
        BoardState state =
            random_position(gomoku::all_rules[trial % 3], 9 + trial % 17, random.between(0, 120), random);
        const SearchResult searched = engine.think(state, {.nodes = std::uint64_t{1} << trial % 11});
        REQUIRE(!searched.line.empty());
        for (const gomoku::Point move : searched.line) {
            REQUIRE_MESSAGE(is_legal(state, move), "trial ", trial);
            state = state.after(move);
        }
    }
}

TEST_CASE("a win that is announced is delivered in time, against every first reply") {
    Random random{5};
    Engine engine{small_table};
    int wins = 0;
    for (int trial = 0; trial < 400 && wins < 12; ++trial) {
        const BoardState state = random_position(gomoku::all_rules[trial % 3], 9, 22, random);
        const SearchResult searched = engine.think(state, {.nodes = 1000});
        const int plies = searched.score.wins_in().value_or(0);
        if (plies < 7 || plies > 11) continue;
        ++wins;
        const BoardState attacked = state.after(searched.line[0]);
        for (const gomoku::Point reply : attacked.board.free_points()) {
            if (!is_legal(attacked, reply)) continue;
            REQUIRE(!makes_five(attacked.board, reply, attacked.to_move, attacked.rule));
            REQUIRE_MESSAGE(engine.think(attacked.after(reply), {.nodes = 20'000}).score.wins_in(), "trial ", trial);
        }
    }
    CHECK(wins == 12);
}

TEST_CASE("threat-space search tells a win by fours from one that needs threes") {
    const auto wins = [](std::string_view black, std::string_view white) {
        Position position{{board_with(black, white)}};
        TranspositionTable table{1 << 16};
        SearchBudget budget;
        Accumulator accumulator{Evaluator::tuned(), position};
        accumulator.start();
        ThreatSearch search{position, accumulator, table, budget};
        return std::pair{search.find_vcf(1000).plies, search.find_vct(4, 20'000).plies};
    };
    CHECK(wins("e8f8g8h9h10", "d8") == std::pair{5, 5});
    const auto [vcf_plies, vct_plies] = wins("g8h8h9", "a1");
    CHECK(vcf_plies == 0);
    CHECK(vct_plies >= 7);
    CHECK(wins("h8", "h9") == std::pair{0, 0});
}

TEST_CASE("a search keeps to its moves, its nodes and a stop, and repeats exactly") {
    const BoardState state = BoardState::of(gomoku::played("h8h9h7i7l8i8j7i9"));
    CHECK(Engine{small_table}.think(state, {.nodes = 2000, .allowed_moves = {point("a1"), point("h8")}}).line.at(0) ==
          point("a1"));
    const SearchResult first = search_of(state);
    CHECK(first.nodes < 5050);
    CHECK(first.depth > 4);
    CHECK(search_of(state).line == first.line);

    std::stop_source source;
    const SearchResult stopped =
        Engine{small_table}.think(state, {}, source.get_token(), [&](const SearchResult& searched) {
            if (searched.depth == 3) source.request_stop();
        });
    CHECK(stopped.nodes < 5000);
    CHECK(is_legal(state, stopped.line.at(0)));
}

TEST_CASE("several threads share the work and agree on a win") {
    Engine engine{{.table_bytes = 1 << 18, .threads = 3}};
    CHECK(engine.think({board_with("g8h8h9", "a1")}, {.nodes = 100'000}).score.wins_in());
    const BoardState quiet = BoardState::of(gomoku::played("h8h9h7i7l8i8j7i9"));
    CHECK(is_legal(quiet, engine.think(quiet, {.nodes = 10'000}).line.at(0)));
}

}  // namespace
}  // namespace goldstone::engine
