#include "board.h"
#include "gomoku/record_file.h"
#include "ui/gomoku/screens.h"

namespace goldstone::ui {
namespace {

using test::click_point;
using test::ScreenHarness;
using test::wait_for_engine;

struct ComputerGameFixture {
    explicit ComputerGameFixture(int level, gomoku::Options options = {})
        : preferences{.table_options = options, .computer_level = level} {}

    void await(std::string_view words) {
        wait_for_engine(harness, [&] { return ScreenHarness::shown(words) > 0; });
    }

    Preferences preferences;
    LocalGameScreen local{1};
    ScreenHarness harness{[this] { local.draw(screen(), preferences); }};
};

TEST_CASE("a first game against the computer asks for the level first, and its rules have a name") {
    const ComputerGameFixture solo{3};
    CHECK(state().previous("local.level")->area.y < state().previous("rules.preset")->area.y);
    CHECK(state().previous("rules.preset.0")->selected);
}

TEST_CASE("the computer answers, opens when it has black, and lets a move be taken back while it thinks") {
    ComputerGameFixture solo{4};
    solo.harness.click("local.colour.1");
    solo.harness.click("rules.ok");
    solo.await("Move 2 · Your turn");
    click_point(solo.harness, "a1");
    click_point(solo.harness, "a2");
    CHECK(ScreenHarness::shown("Move 3 · Computer") == 1);
    solo.harness.click("local.takeback");
    solo.harness.wait(Millis{1000});
    CHECK(ScreenHarness::shown("Move 2 · Your turn") == 1);
    click_point(solo.harness, "a1");
    solo.await("Move 4 · Your turn");
    solo.harness.click("local.takeback");
    CHECK(ScreenHarness::shown("Move 2 · Your turn") == 1);
}

TEST_CASE("a game lost to the computer can be reviewed, or taken back together with its score") {
    ComputerGameFixture solo{5};
    solo.harness.click("rules.ok");
    for (const char* point : {"a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15"}) {
        if (ScreenHarness::has("local.review")) break;
        click_point(solo.harness, point);
        wait_for_engine(solo.harness, [] { return ScreenHarness::shown("Thinking…") == 0; });
    }
    REQUIRE(ScreenHarness::shown("You lost") == 1);
    CHECK(ScreenHarness::shown("Score 1") == 1);
    solo.harness.click("local.review");
    CHECK(solo.local.take_review().value().white == "Computer, level 5");
    solo.harness.click("local.takeback");
    CHECK(ScreenHarness::shown("Your turn") == 1);
    CHECK(ScreenHarness::shown("Score") == 0);
}

TEST_CASE("the computer places a swap2 opening, and resigning while it thinks loses the user's game") {
    ComputerGameFixture solo{3, {.swap2 = true}};
    solo.harness.click("local.colour.1");
    solo.harness.click("rules.ok");
    solo.await("Move 4 · Your turn");
    solo.harness.click("swap2.black");
    solo.harness.click("local.resign");
    solo.harness.click("local.confirm.yes");
    CHECK(ScreenHarness::shown("White wins by resignation") == 1);
    CHECK(ScreenHarness::shown("You lost") == 1);
}

TEST_CASE("a review marks a missed win, shows it, and weighs a variation") {
    Preferences preferences;
    ReviewScreen review{*gomoku::read_record("h8 c3 i8 d3 j8 e3 o15 f3 g3 b3"), 2000};
    ScreenHarness harness{[&] { review.draw(screen(), preferences); }};
    wait_for_engine(harness, [] { return ScreenHarness::shown("Analysing") == 0; });
    harness.click("review.graph");
    CHECK(ScreenHarness::shown("Move 4 of 10") + ScreenHarness::shown("Move 5 of 10") == 1);

    harness.click("moves.6");
    CHECK(ScreenHarness::shown("Black wins by force in 2 moves") == 1);
    harness.click("review.mistake");
    CHECK(ScreenHarness::shown("o15 misses a forced win in 2 moves") == 1);
    harness.click("review.line");
    CHECK(ScreenHarness::shown("Variation, move 3") == 1);
    CHECK(ScreenHarness::shown("Black wins with five in a row") == 1);
    harness.key(ImGuiKey_Escape);
    CHECK(ScreenHarness::shown("Move 7 of 10") == 1);

    click_point(harness, "a15");
    CHECK(ScreenHarness::shown("Variation, move 1") == 1);
    wait_for_engine(harness, [] { return ScreenHarness::shown("Black wins by force in 2 moves") == 1; });
    harness.key(ImGuiKey_LeftArrow);
    click_point(harness, "f3");
    CHECK(ScreenHarness::shown("Move 8 of 10") == 1);
    CHECK_FALSE(ScreenHarness::has("review.back"));
}

TEST_CASE("a stored game that can be resumed gets no review") {
    for (const bool resumable : {false, true}) {
        Preferences preferences;
        StudyScreen study{Phrase("Home"), *gomoku::read_record("h8i9"), resumable};
        ScreenHarness harness{[&] { study.draw(screen(), preferences); }};
        harness.click("study.review");
        CHECK(study.take_request().has_value() != resumable);
    }
}

}  // namespace

}  // namespace goldstone::ui
