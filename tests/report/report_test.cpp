#include "report/report.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "core/random.h"
#include "games/golden/number_file.h"
#include "gomoku/record_file.h"
#include "report/formatting.h"
#include "support/golden_games.h"

namespace goldstone::report {
namespace {

using namespace test;
using nlohmann::json;

constexpr std::array formats{Format::Csv, Format::Json, Format::Html, Format::Sgf, Format::Table};

std::string written(const Games& games, Format format, const Settings& settings = {}) {
    std::ostringstream out;
    write(out, games, format, settings);
    return out.str();
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

GomokuGame won_game(const std::string& black, const std::string& white) {
    GomokuGame game{GameId{9}, *gomoku::read_record("h8a1i8a2j8a3k8a4l8")};
    game.record.black = black;
    game.record.white = white;
    return game;
}

TEST_CASE("the CSV has a row for each player, with empty cells for one who did not submit") {
    const Games games{{game_of({"=1+1", "a,\"b\"", "小明"}, {{"100/3", "0.5", ""}})}};
    CHECK(written(games, Format::Csv) ==
          "game,round,player,is_bot,slot,number,number_exact,golden_point,distance,rank,points,total,submitted_at,"
          "response_ms,player_id,factor\r\n"
          "1,1,'=1+1,0,1,33.333333333333333,100/"
          "3,10.4545,22.878833333333333,2,-2,-2,2026-03-01T09:30:00.250Z,1500,1,0.618\r\n"
          "1,1,\"a,\"\"b\"\"\",0,1,0.5,1/2,10.4545,9.9545,1,2,2,2026-03-01T09:30:00.250Z,1500,2,0.618\r\n"
          "1,1,小明,0,1,,,10.4545,,,0,0,,,3,0.618\r\n");
    CHECK(written(games, Format::Csv, {.byte_order_mark = true}).starts_with("\xEF\xBB\xBFgame,"));
    CHECK(written(games, Format::Json, {.byte_order_mark = true}).starts_with("{"));
}

TEST_CASE("scoring an export reproduces it") {
    Games games{
        {game_of({"=1+1", "'=1+1", "Sam", "SAM", "Sam (2)", "Total", "'); DROP", "a;b;c", "7", "number"},
                 {{"1e-300", "100/3", "", "5"}, {"", "", ""}, {"1", "1", "2", "3", "4", "5", "6", "7", "8", "9"}}),
         game_of({"sam", "-", "小明"}, {{"1.23456789012345678901234567890123456789e-290 90", "", "3 4"}}, "0.618", 2)}};
    games.golden[0].id = GameId{4};
    games.golden[1].id = GameId{17};
    games.golden[1].players[PlayerId{3}].is_bot = true;
    const std::string csv = written(games, Format::Csv, {.byte_order_mark = true});
    const auto file = golden::read_number_file(csv, {});
    REQUIRE_MESSAGE(file, file.error().message.english());
    CHECK(file->notes.empty());
    CHECK(written({file->games}, Format::Csv, {.byte_order_mark = true}) == csv);
    CHECK(has(csv, ",SAM (3),"));
    CHECK(golden::read_number_file(csv.substr(0, csv.size() - 35), {}).error().kind ==
          golden::FileProblem::Kind::BadRow);
}

TEST_CASE("JSON has the options, the rounds, the standings and gomoku games") {
    const std::string name = "a\\\"<\n>";
    const Games games{{game_of({name, "Bo", "Cy"}, {{"10", "30", ""}, {"", "", ""}}, "2/3")}, {won_game("Ada", "Bo")}};
    const json all = json::parse(written(games, Format::Json))["games"];
    CHECK(all[0]["options"]["factor_exact"] == "2/3");
    CHECK(all[0]["rounds"][0]["golden_point_exact"] == "40/3");
    CHECK(all[0]["rounds"][0]["results"][0]["submitted_at"] == "2026-03-01T09:30:00.250Z");
    CHECK(all[0]["rounds"][0]["results"][2].at("number").is_null());
    CHECK(all[0]["rounds"][1].at("golden_point").is_null());
    CHECK(all[0]["standings"][0]["player"] == name);
    CHECK(all[1]["moves"][8] == "l8");
    CHECK(all[1]["result"] == "black");
    CHECK(json::parse(written({}, Format::Json))["games"].empty());
}

TEST_CASE("each format takes the games that it suits") {
    const Games games{{game_of({"Ada"}, {{"1"}})}, {won_game("a]b\\", "'); DROP")}};
    for (const Format format : formats) {
        CHECK(has(written(games, format), "Ada") == suits(format, GameKind::Golden));
        CHECK(has(written(games, format), "DROP") == suits(format, GameKind::Gomoku));
        CHECK(parse_format(name_of(format)) == format);
    }
    CHECK(gomoku::read_record(written(games, Format::Sgf))->black == "a]b\\");
}

TEST_CASE("anonymising leaves no name, title or time of day, and one pseudonym for a person") {
    Games games{{game_of({"Ada", "Grace"}, {{"1", "2"}}), game_of({"Lovelace", "Grace"}, {{"1", "2"}})},
                {won_game("Noor", "Grace")}};
    games.golden[0].title = games.gomoku[0].record.title = "Hopper's class";
    games.golden[0].started_at = games.gomoku[0].record.played_at = parse_iso8601("2026-03-01T09:00:00Z");
    for (const Format format : formats) {
        const std::string text = written(games, format, {.anonymise = true});
        for (const char* secret : {"Ada", "Grace", "Lovelace", "Noor", "Hopper", "2026-03"}) CHECK(!has(text, secret));
    }
    const json all = json::parse(written(games, Format::Json, {.anonymise = true}))["games"];
    CHECK(all[1]["standings"][0]["player"] == "Player 1");
    CHECK(all[2]["black"] == "Player 3");
    CHECK(all[2]["white"] == "Player 2");
}

TEST_CASE("the report keeps names as text and fetches nothing") {
    Games games{{game_of({"<script>", "Bo"}, {{"1", "2"}, {"1", "2"}})}, {won_game("<script>", "")}};
    games.golden[0].title = "</title><script>";
    const std::string html = written(games, Format::Html);
    for (const char* part : {"<script", "src=", "http:", "https:", "url("}) CHECK(!has(html, part));
    CHECK(has(html, "<td>&lt;script&gt;</td>"));
    CHECK(has(written(games, Format::Html, {.language = Language::Chinese}), "首轮分布"));
    CHECK(has(written({{golden::Archive{}}}, Format::Html), "Nobody submitted"));
}

TEST_CASE("the report does not grow with a long game") {
    const auto size_for = [](std::size_t rounds) {
        return written({{game_of({"Ada", "Bo"}, std::vector<Typed>(rounds, {"1", "2"}))}}, Format::Html).size();
    };
    CHECK(size_for(5000) < size_for(500) * 3 / 2);
}

TEST_CASE("the table lines up Chinese names and shows near distances apart") {
    CHECK(written({{game_of({"小明", "Ada"}, {{"1.0000001e-20", "1e-20"}}, "1/2")}}, Format::Table) ==
          "Golden Point, game 1\n\n"
          "Round 1: G = 5.00000025e-21 (0.5 × mean 1.00000005e-20)\n"
          "Rank  Player         Number        Distance  Points  Total\n"
          "   1  Ada             1e-20  4.99999975e-21      +2      2\n"
          "   2  小明    1.0000001e-20  5.00000075e-21      -2     -2\n");
}

TEST_CASE("progress rises to 1, and throwing from it cancels") {
    const Games games{{game_of({"a"}, {{"1"}, {"2"}}), game_of({"a"}, {{"1"}})}};
    for (const Format format : {Format::Csv, Format::Json, Format::Html, Format::Table}) {
        std::vector<double> seen;
        written(games, format, {.progress = [&](double fraction) { seen.push_back(fraction); }});
        CHECK(seen.size() == 5);
        CHECK(std::ranges::is_sorted(seen));
        CHECK(seen.back() == 1);
        const auto cancel = [](double fraction) {
            if (fraction > 0) throw std::range_error{"cancelled"};
        };
        CHECK_THROWS_AS(written(games, format, {.progress = cancel}), std::range_error);
    }
}

TEST_CASE("the quick ways to write times and distances equal the plain ones") {
    Random random{8};
    TimeWriter write_time;
    Timestamp time{Millis{1'772'357'400'000}};
    Typed fractions;
    for (int i = 0; i < 400; ++i) {
        time += Millis{random.between(-20'000, 30'000)};
        CHECK(write_time(time) == iso8601(time));
        fractions.push_back(std::to_string(random.between(1, 999'999)) + "/" +
                            std::to_string(random.between(10'000, 999'999)));
    }
    golden::Round round = round_of(fractions);
    round.lines.push_back({.number = value(round.golden_point.value_or(0).digits(31))});
    const DistanceWriter distance{round};
    for (const golden::Line& line : round.lines) CHECK(distance(line) == round.distance(line).digits());
}

}  // namespace
}  // namespace goldstone::report
