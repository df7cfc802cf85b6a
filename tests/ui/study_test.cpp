// The study board, puzzles and a file's preview: what they do, and that they fit the smallest window.
#include "board.h"
#include "core/file.h"
#include "gomoku/record_file.h"
#include "layout_check.h"
#include "support/files.h"
#include "ui/gomoku/screens.h"
#include "ui/history/file_screen.h"

namespace goldstone::ui {
namespace {

struct StudyFixture {
    void open(const char* name, const std::string& bytes) {
        write_file(folder.path() / name, bytes);
        study.open(folder.path() / name);
        harness.send({});
        harness.send({});
    }

    test::ScratchFolder folder;
    Preferences preferences;
    StudyContext context{.may_show = true};
    StudyScreen study{Phrase("Home")};
    bool stays = true;
    ScreenHarness harness{[this] { stays = stays && study.draw(screen(), preferences, context); }};
};

TEST_CASE_FIXTURE(StudyFixture, "a record that needs its size says so, and opens once it is given") {
    open("wide.pos", "h8s19");
    CHECK(harness.shown("Move 2 (s19) is illegal") == 1);
    check_layout(harness, "a record that cannot be shown");
    harness.click("source.size");
    harness.click("source.size.menu.11");
    harness.click("source.ok");
    CHECK(study.board().options.size == 19);
    CHECK(harness.shown("Move 2 of 2") == 1);

    harness.click("study.paste");
    harness.type("h8h8");
    harness.key(ImGuiKey_Enter);
    CHECK(harness.shown("Move 2 (h8) is illegal") == 1);
    check_layout(harness, "moves that cannot be read");
    harness.key(ImGuiKey_Escape);
    CHECK(harness.shown("Move 2 of 2") == 1);
}

TEST_CASE_FIXTURE(StudyFixture, "a file of many games is listed and searched") {
    open("cup.sgf", "(;PB[Ada]RE[B+R]DT[2026-01-02];B[hh])(;PB[Bo];B[aa])(;PB[Cy];B[oo])");
    CHECK(harness.shown("3 games in this file") == 1);
    check_layout(harness, "the list of games");
    harness.click("source.search");
    harness.type("cy");
    harness.click("source.games.0");
    harness.click("source.ok");
    CHECK(study.board().moves == "o1");
    check_layout(harness, "one game of many");
}

TEST_CASE_FIXTURE(StudyFixture, "a position is set up and marked, and is not lost without a question") {
    check_layout(harness, "an empty board");
    harness.click("study.tab.1");
    harness.click("edit.tool.2");
    test::click_point(harness, "c3");
    check_layout(harness, "setting up");
    harness.click("edit.tool.4");
    test::click_point(harness, "d4");
    check_layout(harness, "marking");
    harness.click("edit.mirror");
    CHECK(study.board().white == "m3");
    CHECK(study.board().marks.at(0).point == "l4");

    harness.click("bar.back");
    check_layout(harness, "the question");
    harness.click("study.discard.no");
    CHECK(stays);
    harness.click("study.play");
    CHECK(study.take_request().value().record.game.board().has(*gomoku::parse_point("m3"), gomoku::Stone::White));
    for (const char* item : {"study.more.menu.0", "study.more.menu.1"}) {
        harness.click("study.more");
        check_dialog(harness, item);
    }
}

TEST_CASE_FIXTURE(StudyFixture, "the engine's win goes onto the board, but not during a game in a hall") {
    open("won.pos", "h8a1i8a3j8a5");
    harness.click("study.tab.2");
    harness.click("engine.win");
    test::wait_for_engine(harness, [] { return ScreenHarness::has("engine.lines.0"); });
    check_layout(harness, "a forced win");
    harness.click("engine.lines.0");
    CHECK(gomoku::read_record(study.board().moves)->game.outcome().value().winner == gomoku::Stone::Black);
    context.hints_allowed = false;
    check_layout(harness, "no hints");
    CHECK_FALSE(harness.has("engine.think"));
}

TEST_CASE("a puzzle can be failed, tried again with hints, and solved") {
    Preferences preferences;
    PuzzleScreen puzzles{
        [] { return std::vector<PuzzleScreen::Source>{{*gomoku::read_record("h8 c3 i8 d3 j8 e3 o15 f3 g3 b3")}}; },
        10'000};
    ScreenHarness harness{[&] { puzzles.draw(screen(), preferences); }};
    const auto await = [&](const char* words) {
        test::wait_for_engine(harness, [&] { return harness.shown(words) > 0; });
        check_layout(harness, words);
    };
    await("Find the win");
    test::click_point(harness, "a15");
    await("Not that way");
    harness.click("puzzle.retry");
    harness.click("puzzle.hint");
    test::click_point(harness, "k8");
    await("Right. Go on");
    harness.click("puzzle.answer");
    await("The answer");
}

TEST_CASE("a file's preview fits, with each question that it can ask") {
    for (const char* text :
         {"name,first,second\nAda,10,20\nBo,20,40\n", "M\xFCller,10\nBo,20\n",
          "case,trial,guess\n1,a,10\n2,a,20\n3,a,35\n4,b,30\n5,b,40\n6,b,45\n", "name,guess\nAda,10\nBo,100\n",
          "name,guess\nAda,10\n\nname,guess\nBo,20\n", "name,guess\nAda,10\nBo,20\nCy,31\nx,20.3\n", "nothing\n"}) {
        FileScreen file{std::make_shared<const ScoredFile>(ScoredFile{{"a.csv"}, golden::read_number_file(text, {})}),
                        0};
        ScreenHarness harness{[&] { file.draw(screen(), Phrase("Home"), nullptr, false, [](const past::Intent&) {}); }};
        check_layout(harness, text);
    }
}

}  // namespace
}  // namespace goldstone::ui
