#include "board.h"
#include "core/file.h"
#include "support/files.h"
#include "ui/gomoku/screens.h"

namespace goldstone::ui {
namespace {

using test::click_point;
using test::pointer_at;
using test::ScreenHarness;

void enter(ScreenHarness& harness, std::string_view typed) {
    harness.type(typed);
    harness.key(ImGuiKey_Enter);
}

struct LocalGameFixture {
    explicit LocalGameFixture(gomoku::Options options = {}) : preferences{.table_options = options} {
        harness.click("rules.ok");
    }

    std::string moves() {
        harness.click("record");
        harness.click("record.menu.3");
        return harness.clipboard;
    }

    Preferences preferences;
    LocalGameScreen local;
    bool open = true;
    ScreenHarness harness{[this] { open = open && local.draw(screen(), preferences); }};
};

TEST_CASE("on every size of board, a click in a corner plays that corner") {
    for (int size = gomoku::min_size; size <= gomoku::max_size; ++size) {
        LocalGameFixture game{{.size = size}};
        const std::vector<gomoku::Point> corners{{0, 0}, {size - 1, 0}, {0, size - 1}, {size - 1, size - 1}};
        for (const gomoku::Point corner : corners) click_point(game.harness, to_text(corner), size);
        CHECK(game.moves() == gomoku::to_pos(corners));
    }
}

TEST_CASE("a game can be played by typing and by the arrow keys") {
    LocalGameFixture game;
    enter(game.harness, "H8");
    enter(game.harness, "ａ１５");
    for (const ImGuiKey key :
         {ImGuiKey_RightArrow, ImGuiKey_DownArrow, ImGuiKey_UpArrow, ImGuiKey_UpArrow, ImGuiKey_Enter})
        game.harness.key(key);
    enter(game.harness, "p1");
    CHECK(game.harness.shown("p1 is not a point on this board") == 1);
    enter(game.harness, "h8");
    CHECK(game.harness.shown("already a stone") == 1);
    CHECK(game.moves() == "h8a15b15");
}

TEST_CASE("with confirmation, only a second click on the same point plays it") {
    LocalGameFixture game;
    game.preferences.confirm_moves = true;
    for (const auto* point : {"a1", "b2"}) click_point(game.harness, point);
    CHECK_FALSE(game.local.in_progress());
    click_point(game.harness, "b2");
    CHECK(game.moves() == "b2");
}

TEST_CASE("a forbidden point gives its reason and takes no stone") {
    LocalGameFixture game{{.rule = gomoku::Rule::Renju}};
    for (const auto* point : {"g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7"}) click_point(game.harness, point);
    game.harness.send({pointer_at("h8", 15)});
    CHECK(game.harness.shown("two open threes") == 1);
    click_point(game.harness, "h8");
    CHECK(game.harness.shown("Move 9 · Player 1") == 1);
}

TEST_CASE("a local game is lost on time once, and a rematch swaps the colours") {
    LocalGameFixture game{{.time = {.move_seconds = 5}}};
    click_point(game.harness, "h8");
    game.harness.wait(Millis{300});
    CHECK(state().next_redraw == game.harness.time + Millis{700});
    game.harness.wait(Millis{4700});
    game.harness.wait(Millis{5000});
    CHECK(game.harness.shown("Black wins on time") == 1);
    game.harness.click("local.rematch");
    CHECK(game.harness.shown("Move 1 · Player 2") == 1);
    CHECK(game.harness.shown("Score 1") == 1);
}

TEST_CASE("leaving an unfinished local game asks first") {
    LocalGameFixture game;
    click_point(game.harness, "h8");
    game.harness.click("bar.back");
    game.harness.click("local.confirm.no");
    CHECK(game.open);
    game.harness.click("bar.back");
    game.harness.click("local.confirm.yes");
    CHECK_FALSE(game.open);
}

}  // namespace

}  // namespace goldstone::ui
