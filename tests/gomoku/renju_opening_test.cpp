// Renju's openings, passes, and fouls that lose.
#include <algorithm>
#include <set>

#include "gomoku/record.h"
#include "gomoku/record_file.h"
#include "positions.h"

namespace goldstone::gomoku {
namespace {

Game opened_by(Opening rule) { return Game{{.rule = Rule::Renju, .opening = rule}}; }

// The side must be the one to act.
void act(Game& game, Side side, const Action& action) {
    REQUIRE(game.to_act() == side);
    auto next = game.after(action);
    REQUIRE(static_cast<bool>(next));
    game = *std::move(next);
    CHECK(*Game::replay(game.options(), game.moves(), game.choices(), game.opening().fifths()) == game);
}

// The side that holds `held` swaps or not. Returns who has black afterwards.
Side offer_swap(Game& game, Side black, Stone held, bool swaps) {
    CHECK(game.refusal_at({0, 0}) == Refusal::ChooseColourFirst);
    act(game, held == Stone::Black ? black : opposite(black),
        (held == Stone::Black) != swaps ? Choice::Black : Choice::White);
    return swaps ? opposite(black) : black;
}

void place_within(Game& game, Side side, int reach, std::string_view stone) {
    for (const Point each : game.board().free_points())
        CHECK((game.refusal_at(each) == Refusal::OutsideSquare) ==
              (std::max(std::abs(each.x - 7), std::abs(each.y - 7)) > reach));
    act(game, side, point(stone));
}

void offer_and_pick(Game& game, Side black, int count) {
    for (int x = 0; x < count; ++x) act(game, black, Point{x, 0});
    if (count > 1) {
        CHECK(game.moves().size() == 4);
        CHECK(game.refusal_at(point("h7")) == Refusal::NotOffered);
        act(game, opposite(black), Point{count - 1, 0});
    }
    CHECK(game.moves().back() == Point{count - 1, 0});
}

void check_sixth_move(Game& game, Side black) {
    CHECK(game.moves().size() == 5);
    CHECK(game.colour_of(black) == Stone::Black);
    CHECK_FALSE(game.take_back(black));
    act(game, opposite(black), point("o15"));
    CHECK(game.take_back(opposite(black))->moves().size() == 5);
}

Point under_symmetry(Point at, int symmetry) {
    for (int turn = 0; turn < symmetry % 4; ++turn) at = {14 - at.y, at.x};
    return symmetry < 4 ? at : Point{14 - at.x, at.y};
}

}  // namespace

TEST_CASE("every branch of RIF, Yamaguchi and Soosyrv-8") {
    for (const auto& [rule, least, most] :
         {std::tuple{Opening::Rif, 2, 2}, {Opening::Yamaguchi, 1, 12}, {Opening::Soosyrv8, 1, 8}}) {
        for (int branch = 4 * least; branch < 4 * (most + 1); ++branch) {
            CAPTURE(branch);
            const int fifths = branch / 4;
            Game game = opened_by(rule);
            int reach = 0;
            for (const char* stone : {"h8", "h9", "j10"}) place_within(game, Side::First, reach++, stone);
            if (rule == Opening::Yamaguchi) act(game, Side::First, choice_of_fifths(fifths));
            Side black = offer_swap(game, Side::First, Stone::White, branch % 2 == 1);
            place_within(game, opposite(black), 7, "c9");
            if (rule == Opening::Soosyrv8) {
                CHECK_FALSE(game.choose(choice_of_fifths(9)));
                act(game, opposite(black), choice_of_fifths(fifths));
                black = offer_swap(game, black, Stone::Black, branch % 4 >= 2);
            }
            offer_and_pick(game, black, fifths);
            check_sixth_move(game, black);
        }
    }
}

TEST_CASE("every branch of Taraguchi-10") {
    for (unsigned swaps = 0; swaps < 40; ++swaps) {
        CAPTURE(swaps);
        Game game = opened_by(Opening::Taraguchi10);
        Side black = Side::First;
        int move = 0;
        for (const char* stone : {"h8", "h9", "j10", "e9", "d4"}) {
            const bool by_black = move % 2 == 0;
            place_within(game, by_black ? black : opposite(black), move, stone);
            if (move == 3 && swaps >= 32) {
                act(game, black, choice_of_fifths(10));
                offer_and_pick(game, black, 10);
                break;
            }
            black = offer_swap(game, black, by_black ? Stone::White : Stone::Black, (swaps >> move++) % 2 == 1);
        }
        check_sixth_move(game, black);
    }
}

TEST_CASE("a fifth that is symmetrical to another is refused, and no other is, under all eight symmetries") {
    // Four stones, a fifth, and those that are like it: on a line, on a diagonal, about a point, off the centre, and
    // with none.
    for (const auto& [stones, fifth, alike] : {std::array{"h8h9h10h7", "j9", "f9"},
                                               {"h8i9j10g7", "j8", "h10"},
                                               {"h8i9i8h9", "g7", "j7"},
                                               {"h8i8i9h9", "j8", "g9 h10 i7"},
                                               {"h8h9i10j9", "g8", ""}}) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            CAPTURE(stones);
            CAPTURE(symmetry);
            const auto turned = [&](std::string_view pos) {
                std::vector<Point> all = points(pos);
                for (Point& each : all) each = under_symmetry(each, symmetry);
                return all;
            };
            const Game game = *Game::replay(opened_by(Opening::Rif).options(), turned(stones),
                                            std::vector{Choice::White}, turned(fifth));
            std::vector<Point> refused = game.board().free_points();
            std::erase_if(refused, [&](Point each) { return game.refusal_at(each) != Refusal::SymmetricalFifth; });
            CHECK(std::ranges::is_permutation(refused, turned(alike)));
        }
    }
}

TEST_CASE("every three stones that an opening allows have one of 26 names, the same under all eight symmetries") {
    std::set<std::string> names;
    const Game one = *opened_by(Opening::Rif).play({7, 7});
    for (const Point second : opening_candidates(one)) {
        for (const Point third : opening_candidates(*one.play(second))) {
            const std::string name = one.play(second)->play(third)->opening_name().value().english();
            names.insert(name);
            for (int symmetry = 0; symmetry < 8; ++symmetry)
                CHECK(one.play(under_symmetry(second, symmetry))
                          ->play(under_symmetry(third, symmetry))
                          ->opening_name()
                          .value()
                          .english() == name);
        }
    }
    CHECK(names.size() == 26);
    CHECK(played("h8h9i9", {.rule = Rule::Renju}).opening_name().value().in(Language::Chinese) == "D4 花月");
    CHECK(played("h8i9i7", {.rule = Rule::Renju}).opening_name().value().english() == "I7 Hogetsu");
    CHECK_FALSE(played("h8h9a1", {.rule = Rule::Renju}).opening_name());
}

TEST_CASE("the pattern player finishes games under each opening, and the record names it") {
    Random random{1};
    for (std::size_t nth = 0; nth < 40; ++nth) {
        Game game{{.size = nth < 20 ? 9 : 15,
                   .rule = Rule::Renju,
                   .opening = renju_openings.at(nth % 4),
                   .foul_loses = true}};
        while (!game.outcome())
            game =
                *(game.must_choose() ? game.choose(pick_choice(game, random)) : game.play(pick_move(game, 5, random)));
        const std::string sgf = write_record({.game = game, .event = "Cup", .round = 3}, Format::Sgf);
        CHECK(sgf.find("RU[renju, " + describe(game.options().opening).english() + ", fouls lose]ON[") !=
              std::string::npos);
        CHECK(sgf.find("EV[Cup]RO[3]") != std::string::npos);
        CHECK(read_record(sgf)->game.moves() == game.moves());
    }
}

TEST_CASE("a foul loses where it is not refused, and two passes running draw") {
    const Game before = played("g8a1i8a3h7a5h9a7", {.rule = Rule::Renju, .foul_loses = true});
    CHECK(before.forbidden_points().empty());
    const Game fouled = *before.play(point("h8"));
    CHECK(fouled.outcome() == Outcome{Stone::White, Ending::Foul});
    CHECK(read_record(write_record({fouled}, Format::Sgf))->game.outcome() == fouled.outcome());

    CHECK(before.refusal_at(pass) == Refusal::NoPassing);
    CHECK(played("h8h9", {.passes = true}).refusal_at(pass) == Refusal::NoPassing);
    const Game once = played("h8h9h10passa1pass", {.passes = true});
    CHECK(once.next_stone() == Stone::Black);
    CHECK(once.take_back(Side::First)->board() == played("h8h9h10").board());
    const Game drawn = *once.play(pass);
    CHECK(drawn.outcome() == Outcome{std::nullopt, Ending::Passes});
    for (const Format format : {Format::Sgf, Format::Pos})
        CHECK(read_record(write_record({drawn}, format))->game == drawn);
}

}  // namespace goldstone::gomoku
