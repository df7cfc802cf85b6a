#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/file.h"
#include "gomoku/record.h"
#include "gomoku/record_file.h"
#include "gomoku/renju.h"
#include "positions.h"
#include "support/files.h"

namespace goldstone::gomoku {
namespace {

using nlohmann::json;

std::vector<json> cases(std::string_view name, std::size_t count) {
    std::vector<json> all;
    for (const std::string& line : test::reference_lines(name)) all.push_back(json::parse(line));
    REQUIRE(all.size() == count);
    return all;
}

std::string text(const json& row, const char* key) { return row.at(key).get<std::string>(); }

Game game_of(const json& row) { return played(text(row, "moves"), {.rule = parse_rule(text(row, "rule")).value()}); }

Record record_in(const std::string& name) {
    return *read_record(*read_file(test::reference_path("records/" + name), max_record_mib));
}

bool can_make_five(const Game& game) {
    return std::ranges::any_of(game.board().free_points(), [&](Point at) {
        return makes_five(game.board(), at, game.next_stone(), game.options().rule);
    });
}

TEST_SUITE("reference") {
    TEST_CASE("renju's forbidden points agree") {
        for (const json& row : cases("renju_forbidden.jsonl", 500)) {
            CAPTURE(text(row, "moves"));
            // The positions are random, so their moves need not have been legal in that order.
            Board board{15};
            Stone stone = Stone::White;
            for (const Point move : points(text(row, "moves"))) board.place(move, stone = opposite(stone));

            std::vector<Point> expected;
            for (const json& name : row.at("forbidden")) expected.push_back(point(name.get<std::string>()));
            std::ranges::sort(expected);
            CHECK(to_pos(forbidden_points(board)) == to_pos(expected));
            for (const json& name : row.at("look_forbidden"))
                CHECK_FALSE(forbidden(board, point(name.get<std::string>())));
        }
    }

    TEST_CASE("finished games end as they did, from their moves and from their SGF") {
        for (const json& row : cases("games.jsonl", 90)) {
            CAPTURE(text(row, "moves"));
            const Game game = game_of(row);
            CHECK(game.outcome() ==
                  Outcome{text(row, "result") == "black" ? Stone::Black : Stone::White, Ending::Five});
            CHECK(read_record(text(row, "sgf"))->game == game);
        }
    }

    TEST_CASE("a forced win starts with a legal move that leaves the opponent no five") {
        for (const json& row : cases("forced_wins.jsonl", 150)) {
            CAPTURE(text(row, "moves"));
            const Game game = game_of(row);
            const auto next = game.play(point(text(row, "win")));
            REQUIRE(static_cast<bool>(next));
            CHECK((next->winner() == game.to_act() || !can_make_five(*next)));
            CHECK(row.at("plies").get<int>() >= (can_make_five(game) ? 1 : 3));
        }
    }

    TEST_CASE("tournament openings are legal and can be played out") {
        Random random{1};
        for (const Rule rule : {Rule::Standard, Rule::Renju}) {
            const auto lines = test::reference_lines("openings_" + std::string{name_of(rule)} + ".txt");
            CHECK(lines.size() == 12);
            for (std::string line : lines) {
                std::ranges::replace(line, ',', ' ');
                std::istringstream numbers{line};
                std::vector<Point> moves;
                for (int dx = 0, dy = 0; numbers >> dx >> dy;) moves.push_back({7 + dx, 7 - dy});
                const Game game = played(to_pos(moves), {.rule = rule});
                CHECK_FALSE(game.outcome());
                CHECK(played_out(game, 5, 5, random).moves().size() > moves.size());
            }
        }
    }

    TEST_CASE("Gomocup's psq files are read") {
        const Game old = record_in("gomocup2009-standard-1x0-21.psq").game;
        CHECK(old.moves().size() == 21);
        CHECK(old.outcome() == Outcome{Stone::Black, Ending::Five});

        const Record won = record_in("gomocup2023-renju-0_10_0_1.psq");
        CHECK(won.game.options().rule == Rule::Renju);
        CHECK(won.game.moves().size() == 27);
        CHECK(won.game.outcome() == Outcome{Stone::Black, Ending::Five});
        CHECK(won.black == "RAPFI23.zip");

        const Game trapped = record_in("gomocup2023-renju-0_0_6_2.psq").game;
        CHECK(trapped.moves().size() == 16);
        CHECK_FALSE(trapped.outcome());
        CHECK(std::ranges::any_of(trapped.forbidden_points(), [&](Point block) {
            return makes_five(trapped.board(), block, Stone::White, Rule::Renju);
        }));
    }

    TEST_CASE("SGF files that call themselves Go are read") {
        CHECK(to_pos(record_in("lfz084-gm1-plain.sgf").game.moves()) == "h8i9i7g9j7g8j9g7g6h10");
        CHECK(to_pos(record_in("lfz084-gowrite-variations.sgf").game.moves()) == "h8i8");
    }
}

}  // namespace
}  // namespace goldstone::gomoku
