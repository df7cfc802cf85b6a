#include "positions.h"

namespace goldstone::gomoku {
namespace {

TEST_CASE("every level makes a five before it blocks one, and blocks one before anything else") {
    Random random{1};
    for (int level = min_level; level <= max_level; ++level) {
        for (int i = 0; i < 10; ++i) {
            CHECK(to_text(pick_move(played("a1o1a2o2a3o3a4o4"), level, random)) == "a5");
            CHECK(to_text(pick_move(played("h8o1h9o2h10o4c3o5"), level, random)) == "o3");
        }
    }
}

TEST_CASE("an overline is neither a win nor a threat in standard") {
    Random random{2};
    const Game game = played("c8o1d8o2e8o3g8a15h8o4", {.rule = Rule::Standard});
    CHECK(to_text(pick_move(game, max_level, random)) == "o5");
}

TEST_CASE("the top level stops an open three") {
    Random random{3};
    const std::string move = to_text(pick_move(played("g8a1h8a15i8"), max_level, random));
    CHECK((move == "f8" || move == "j8"));
}

TEST_CASE("black plays elsewhere when its only block is forbidden") {
    Random random{4};
    const Game game = played("h8g6f6g5f7g4h7g3g2a1", {.rule = Rule::Renju});
    REQUIRE(game.play(point("g7")).is(Refusal::ForbiddenDoubleThree));
    for (int level = min_level; level <= max_level; ++level) {
        CHECK_FALSE(game.refusal_at(pick_move(game, level, random)));
    }
}

TEST_CASE("the last free point of a crowded board is found") {
    Random random{5};
    for (const int size : {9, 15, 25}) {
        std::vector<Point> moves = drawn_filling(size);
        const Point last = moves.back();
        moves.pop_back();
        CHECK(pick_move(*Game::replay({.size = size}, moves), min_level, random) == last);
    }
}

TEST_CASE("games are legal to the end under every rule, and a seed repeats its game") {
    for (const Rule rule : all_rules) {
        for (int level = min_level; level <= max_level; ++level) {
            const Game start{{.size = 8 + level, .rule = rule, .swap2 = level % 2 == 0}};
            Random random{static_cast<std::uint64_t>(level)};
            Random again = random;
            CHECK(played_out(start, level, level, random) == played_out(start, level, level, again));
        }
    }
}

TEST_CASE("higher levels beat lower ones") {
    Random random{6};
    for (const auto& [weak, strong] : {std::pair{1, 4}, std::pair{4, 8}}) {
        int wins = 0;
        for (int i = 0; i < 30; ++i) {
            wins += played_out(Game{}, strong, weak, random).winner() == Side::First ? 1 : 0;
            wins += played_out(Game{}, weak, strong, random).winner() == Side::Second ? 1 : 0;
        }
        CHECK(wins >= 40);  // of 60
    }
}

TEST_CASE("a lopsided swap2 opening is answered by taking the better colour") {
    Random random{7};
    CHECK(pick_choice(played("h8a1i9", {.swap2 = true}), random) == Choice::Black);
    CHECK(pick_choice(played("a1h8o15", {.swap2 = true}), random) == Choice::White);
}

}  // namespace
}  // namespace goldstone::gomoku
