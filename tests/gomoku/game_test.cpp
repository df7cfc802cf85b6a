#include "positions.h"

namespace goldstone::gomoku {
namespace {

constexpr Options standard{.rule = Rule::Standard};
constexpr Options renju{.rule = Rule::Renju};
constexpr Options swap2{.swap2 = true};

TEST_CASE("a five ends the game and is marked") {
    const Game game = played("k15a1l15a2m15a3n15a4o15");
    CHECK(game.outcome() == Outcome{Stone::Black, Ending::Five});
    CHECK(game.winner() == Side::First);
    CHECK(to_pos(game.winning_line()) == "k15l15m15n15o15");
    CHECK(game.play(point("a5")).is(Refusal::GameOver));
    CHECK(game.take_back(Side::First).is(Refusal::GameOver));
    CHECK(game.lost_by(Side::First, Ending::Timeout) == game);
}

TEST_CASE("filling a gap makes a five under every rule") {
    for (const Rule rule : all_rules) {
        CHECK(played("d8a1e8a3g8a5h8a7f8", {.rule = rule}).winner() == Side::First);
    }
}

TEST_CASE("filling the gap in XXX_XX follows each rule") {
    const std::string black_six = "c8a1d8a3e8a5g8a7h8a9";
    CHECK(to_pos(played(black_six + "f8").winning_line()) == "c8d8e8f8g8h8");
    CHECK_FALSE(played(black_six + "f8", standard).outcome());
    CHECK(played(black_six, renju).play(point("f8")).is(Refusal::ForbiddenOverline));
    CHECK(played(black_six, renju).forbidden_points() == points("f8"));
    CHECK(played(black_six).forbidden_points().empty());

    const std::string white_six = "o1" + black_six + "f8";
    CHECK(played(white_six).winner() == Side::Second);
    CHECK_FALSE(played(white_six, standard).outcome());
    CHECK(played(white_six, renju).winner() == Side::Second);
}

TEST_CASE("a stone goes on a free point of the board") {
    const Game game = played("h8");
    CHECK(game.play(point("h8")).is(Refusal::Occupied));
    for (const Point off : {Point{-1, 0}, Point{0, 15}, Point{15, 0}, Point{1 << 30, -(1 << 30)}}) {
        CHECK(game.play(off).is(Refusal::OffBoard));
    }
}

TEST_CASE("a full board is a draw") {
    for (int size = min_size; size <= max_size; ++size) {
        const auto game = Game::replay({.size = size}, drawn_filling(size));
        REQUIRE(static_cast<bool>(game));
        CHECK(game->outcome() == Outcome{std::nullopt, Ending::FullBoard});
    }
}

TEST_CASE("a last free point that makes five wins, and one that is forbidden draws") {
    const std::string all_but_one =
        "a1a2a4a3a7a5b1a6b4a8b8a9c1b2c2b3c3b5c5b6c6b7c7b9c8c4d3c9d5d2d6d4d7d8d9e5e1e7e2e8e3e9e4f2e6f3f1f5f4f7f6f9f8g2g1"
        "g4g3g5g8g6h3g7h4g9h5h1h9h2i2h6i3h7i5h8i6i1i7i4i8i9";
    CHECK(played(all_but_one, {.size = 9, .rule = Rule::Renju}).outcome() ==
          Outcome{std::nullopt, Ending::NoLegalMove});
    CHECK(played(all_but_one + "d1", {.size = 9}).outcome() == Outcome{Stone::Black, Ending::Five});
}

TEST_CASE("white can move first") {
    const Game game = played("a1b1a2b2a3b3a4b4a5", {.first = Stone::White});
    CHECK(game.colour_of(Side::First) == Stone::White);
    CHECK(game.outcome() == Outcome{Stone::White, Ending::Five});
    CHECK(game.winner() == Side::First);
}

TEST_CASE("in swap2 the first player places three stones and the second chooses") {
    for (const char* pos : {"", "h8", "h8h9"}) {
        CHECK(played(pos, swap2).to_act() == Side::First);
        CHECK(played(pos, swap2).choose(Choice::Black).is(Refusal::NothingToChoose));
    }
    const Game opened = played("h8h9j10", swap2);
    CHECK(opened.must_choose());
    CHECK(opened.to_act() == Side::Second);
    CHECK_FALSE(opened.colour_of(Side::First));
    CHECK(opened.play(point("a1")).is(Refusal::ChooseColourFirst));

    SUBCASE("black") {
        const Game game = *opened.choose(Choice::Black);
        CHECK(game.colour_of(Side::Second) == Stone::Black);
        CHECK(game.to_act() == Side::First);
        CHECK(game.next_stone() == Stone::White);
    }
    SUBCASE("white") {
        const Game game = *opened.choose(Choice::White);
        CHECK(game.colour_of(Side::Second) == Stone::White);
        CHECK(game.to_act() == Side::Second);
    }
    SUBCASE("two more stones") {
        Game game = *opened.choose(Choice::PlaceTwo);
        for (const Point stone : points("c3m3")) {
            CHECK(game.to_act() == Side::Second);
            game = *game.play(stone);
        }
        CHECK(game.board().at(point("c3")) == Stone::White);
        CHECK(game.to_act() == Side::First);
        CHECK(game.choose(Choice::PlaceTwo).is(Refusal::NothingToChoose));
        CHECK(game.choose(Choice::White)->to_act() == Side::First);
        CHECK(game.choose(Choice::Black)->to_act() == Side::Second);
        CHECK(game.choose(Choice::Black)->colour_of(Side::First) == Stone::Black);
    }
}

TEST_CASE("a takeback undoes the asker's last move and any reply") {
    CHECK(*played("h8i9j8").take_back(Side::First) == played("h8i9"));
    CHECK(*played("h8i9j8").take_back(Side::Second) == played("h8"));
    CHECK(played("").take_back(Side::First).is(Refusal::NothingToTakeBack));
    CHECK(played("h8").take_back(Side::Second).is(Refusal::NothingToTakeBack));
}

TEST_CASE("a takeback never reaches into the swap2 opening") {
    const std::vector<Choice> choices{Choice::PlaceTwo, Choice::White};
    const Game settled = played("h8h9j10c3m3", swap2, choices);
    for (const Side asker : {Side::First, Side::Second}) {
        CHECK(played("h8h9", swap2).take_back(asker).is(Refusal::NothingToTakeBack));
        CHECK(played("h8h9j10c3", swap2, {Choice::PlaceTwo}).take_back(asker).is(Refusal::NothingToTakeBack));
        CHECK(settled.take_back(asker).is(Refusal::NothingToTakeBack));
    }
    CHECK(*settled.play(point("a1"))->take_back(Side::First) == settled);
    CHECK(settled.play(point("a1"))->take_back(Side::Second).is(Refusal::NothingToTakeBack));
}

TEST_CASE("a game can be lost or drawn before the colours are settled") {
    const Game opened = played("h8h9j10", swap2);
    const Game lost = opened.lost_by(Side::First, Ending::Abandoned);
    CHECK(lost.outcome() == Outcome{Stone::White, Ending::Abandoned});
    CHECK(lost.winner() == Side::Second);
    CHECK_FALSE(lost.must_choose());
    CHECK(opened.choose(Choice::Black)->lost_by(Side::First, Ending::Timeout).outcome() ==
          Outcome{Stone::Black, Ending::Timeout});
    CHECK(opened.drawn().outcome() == Outcome{std::nullopt, Ending::Agreement});
    CHECK_FALSE(opened.drawn().winner());
}

TEST_CASE("replaying gives the same game, and refuses what could not have happened") {
    Random random{1};
    for (int i = 0; i < 20; ++i) {
        const Game game = played_out(Game{swap2}, 2, 6, random);
        CHECK(*Game::replay(swap2, game.moves(), game.choices()) == game);
    }
    CHECK(Game::replay(swap2, points("h8h9j10a1")).is(Refusal::ChooseColourFirst));
    CHECK(Game::replay({}, points("h8"), std::array{Choice::Black}).is(Refusal::NothingToChoose));
    CHECK(Game::replay({.size = 26}, {}).is(Refusal::BadOptions));
}

TEST_CASE("options are checked and described") {
    for (const Preset& preset : presets()) CHECK_FALSE(check(preset.options));
    CHECK(check(Options{.size = 8}));
    CHECK(check(Options{.rule = Rule::Renju, .first = Stone::White}));
    CHECK(check(Options{.first = Stone::White, .swap2 = true}));
    for (const TimeControl time : {TimeControl{30, 60, 0}, {0, 0, 3}, {-1, 0, 0}, {0, 86'401, 0}}) {
        CHECK(check(Options{.time = time}));
    }
    CHECK(describe(Options{.rule = Rule::Standard, .time = {0, 300, 3}}).english() ==
          "15 × 15 · Standard · 5 min + 3 s");
    CHECK(describe(presets().at(3).options).english() == "21 × 21 · Freestyle · White first");
    CHECK(describe(Options{.swap2 = true, .time = {30}}).in(Language::Chinese) ==
          "15 × 15 · 无禁手 · Swap2 · 每步 30 秒");
}

}  // namespace
}  // namespace goldstone::gomoku
