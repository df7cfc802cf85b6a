#include <thread>

#include "club.h"
#include "core/file.h"
#include "core/random.h"
#include "support/files.h"
#include "ui/gomoku/screens.h"

namespace goldstone::ui {
namespace {

using test::Club;
using test::Stage;
using Kind = Event::Kind;

Event pointer_at(std::string_view name, int size) {
    const gomoku::Point point = gomoku::parse_point(name).value();
    const Rect cells = state().previous("board")->area;
    const auto lines = static_cast<std::size_t>(size);
    return {Kind::Move, cells.column(point.x, lines).row(size - 1 - point.y, lines).centre()};
}

void click_point(Stage& stage, std::string_view name, int size = 15) {
    stage.send({pointer_at(name, size), {Kind::Press}, {Kind::Release}});
}

void enter(Stage& stage, std::string_view typed) {
    stage.type(typed);
    stage.key(Key::Enter);
}

struct Local {
    explicit Local(gomoku::Options options = {}) : preferences{.table_options = options} { stage.click("rules.ok"); }

    std::string moves() {
        stage.click("record");
        stage.click("record.menu.3");
        return stage.clipboard;
    }

    Preferences preferences;
    LocalGameScreen local;
    bool open = true;
    Stage stage{[this] { open = open && local.draw(screen(), preferences); }};
};

// The engine works in real time, on a thread of its own.
void wait_for_engine(Stage& stage, const std::function<bool()>& done) {
    for (int tries = 0; !done(); ++tries) {
        REQUIRE(tries < 12'000);
        std::this_thread::sleep_for(Millis{5});
        stage.wait(Millis{100});
    }
}

struct Solo {
    explicit Solo(int level, gomoku::Options options = {})
        : preferences{.table_options = options, .computer_level = level} {}

    void await(std::string_view words) {
        wait_for_engine(stage, [&] { return Stage::shown(words) > 0; });
    }

    Preferences preferences;
    LocalGameScreen local{1};
    Stage stage{[this] { local.draw(screen(), preferences); }};
};

// Ada's window. Bo and Cy act through the protocol.
struct Evening {
    void refresh() {
        club.settle();
        stage.time = club.time;
        stage.send({});
    }
    void click(Id id) {
        stage.click(id);
        refresh();
    }
    void send(Club::Member& member, protocol::Request request) {
        club.send(member, std::move(request));
        refresh();
    }
    void start(gomoku::Options options = {}) {
        send(ada, protocol::OpenTable{options});
        send(bo, protocol::JoinTable{TableId{1}});
    }
    void play(std::string_view point) {
        click_point(stage, point);
        refresh();
    }
    void reply(std::string_view point) { send(bo, protocol::Move{gomoku::parse_point(point).value()}); }
    const protocol::TableState& table() const { return ada.state().table.value().state; }

    Club club;
    Club::Member& ada = club.join("Ada");
    Club::Member& bo = club.join("Bo");
    Club::Member& cy = club.join("Cy");
    TablesCard tables;
    TableScreen at_table;
    ChatPanel chat;
    Stage stage{[this] {
        Rect area = screen();
        if (ada.state().table) return at_table.draw(area, ada.session(), chat);
        draw_challenges(area, ada.session());
        tables.draw(area, ada.session());
    }};
};

TEST_CASE("on every size of board, a click in a corner plays that corner") {
    for (int size = gomoku::min_size; size <= gomoku::max_size; ++size) {
        Local game{{.size = size}};
        const std::vector<gomoku::Point> corners{{0, 0}, {size - 1, 0}, {0, size - 1}, {size - 1, size - 1}};
        for (const gomoku::Point corner : corners) click_point(game.stage, to_text(corner), size);
        CHECK(game.moves() == gomoku::to_pos(corners));
    }
}

TEST_CASE("a game can be played by typing and by the arrow keys") {
    Local game;
    enter(game.stage, "H8");
    enter(game.stage, "ａ１５");
    for (const Key key : {Key::Right, Key::Down, Key::Up, Key::Up, Key::Enter}) game.stage.key(key);
    enter(game.stage, "p1");
    CHECK(game.stage.shown("p1 is not a point on this board") == 1);
    enter(game.stage, "h8");
    CHECK(game.stage.shown("already a stone") == 1);
    CHECK(game.moves() == "h8a15b15");
}

TEST_CASE("with confirmation, only a second click on the same point plays it") {
    Local game;
    game.preferences.confirm_moves = true;
    for (const auto* point : {"a1", "b2"}) click_point(game.stage, point);
    CHECK_FALSE(game.local.in_progress());
    click_point(game.stage, "b2");
    CHECK(game.moves() == "b2");
}

TEST_CASE("a forbidden point gives its reason and takes no stone") {
    Local game{{.rule = gomoku::Rule::Renju}};
    for (const auto* point : {"g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7"}) click_point(game.stage, point);
    game.stage.send({pointer_at("h8", 15)});
    CHECK(game.stage.shown("two open threes") == 1);
    click_point(game.stage, "h8");
    CHECK(game.stage.shown("Move 9 · Player 1") == 1);
}

TEST_CASE("a local game is lost on time once, and a rematch swaps the colours") {
    Local game{{.time = {.move_seconds = 5}}};
    click_point(game.stage, "h8");
    game.stage.wait(Millis{300});
    CHECK(state().next_redraw == game.stage.time + Millis{700});
    game.stage.wait(Millis{4700});
    game.stage.wait(Millis{5000});
    CHECK(game.stage.shown("Black wins on time") == 1);
    game.stage.click("local.rematch");
    CHECK(game.stage.shown("Move 1 · Player 2") == 1);
    CHECK(game.stage.shown("Score 1") == 1);
}

TEST_CASE("leaving an unfinished local game asks first") {
    Local game;
    click_point(game.stage, "h8");
    game.stage.click("bar.back");
    game.stage.click("local.confirm.no");
    CHECK(game.open);
    game.stage.click("bar.back");
    game.stage.click("local.confirm.yes");
    CHECK_FALSE(game.open);
}

TEST_CASE("a record that needs its size says so, and opens once it is given") {
    const test::ScratchFolder folder;
    write_file(folder.path() / "wide.pos", "h8s19");
    Preferences preferences;
    ReplayScreen replay;
    replay.open(folder.path() / "wide.pos");
    Stage stage{[&] { replay.draw(screen(), preferences); }};
    CHECK(stage.shown("Move 2 (s19) is illegal") == 1);
    stage.click("replay.size");
    stage.click("replay.size.menu.11");
    CHECK(stage.shown("19 × 19 · Freestyle") == 1);
    stage.click("moves.1");
    CHECK(stage.shown("Move 1 of 2") == 1);

    stage.click("replay.paste");
    enter(stage, "h8h8");
    CHECK(stage.shown("Move 2 (h8) is illegal") == 1);
    stage.key(Key::Escape);
    CHECK(stage.shown("Move 1 of 2") == 1);
}

TEST_CASE_FIXTURE(Evening, "a quick match says when nobody else waits, and can be cancelled") {
    click("tables.quick");
    CHECK(stage.shown("Nobody else is waiting") == 1);
    click("tables.cancel");
    CHECK_FALSE(ada.state().you.seeking);
}

TEST_CASE_FIXTURE(Evening, "a table's rules are remembered, and its owner picks the opponent") {
    for (const auto* id : {"tables.open", "rules.preset.3", "rules.rule.2", "rules.ask", "rules.ok"}) click(id);
    const gomoku::Options renju_has_black_first{.size = 21, .rule = gomoku::Rule::Renju};
    CHECK(table().options == renju_has_black_first);
    CHECK(ada.preferences.table_options == renju_has_black_first);
    for (auto* guest : {&bo, &cy}) send(*guest, protocol::JoinTable{TableId{1}});
    click("applicant.2.refuse");
    click("applicant.3.accept");
    CHECK(table().seats.at(1).person.name == "Cy");
}

TEST_CASE_FIXTURE(Evening, "turning the page of tables leaves the page of players alone") {
    for (int i = 0; i <= protocol::page_size; ++i)
        club.send(club.join("Owner " + std::to_string(i)), protocol::OpenTable{});
    send(ada, protocol::Browse{.players_page = 1});
    click("tables.page.next");
    CHECK(stage.has("tables.51.join"));
    CHECK(ada.state().lobby.players_page == 1);
}

TEST_CASE_FIXTURE(Evening, "a dialog that a game interrupted does not come back") {
    click("tables.open");
    start();
    send(ada, protocol::Leave{});
    CHECK_FALSE(stage.has("rules.ok"));
}

TEST_CASE_FIXTURE(Evening, "a spectator may take the free seat") {
    send(bo, protocol::OpenTable{});
    click("tables.1.watch");
    click("table.sit");
    CHECK(stage.shown("Waiting for Bo to move") == 1);
}

TEST_CASE_FIXTURE(Evening, "challenges are sent, withdrawn and answered one by one") {
    tables.challenge({.player = bo.id(), .name = "Bo"});
    refresh();
    click("rules.ok");
    CHECK(bo.state().you.challenges.size() == 1);
    click("challenge.cancel");
    CHECK(bo.state().you.challenges.empty());
    for (auto* rival : {&bo, &cy}) send(*rival, protocol::Challenge{ada.id()});
    click("challenge.2.decline");
    click("challenge.3.accept");
    CHECK(table().seats.at(0).person.name == "Cy");
}

TEST_CASE_FIXTURE(Evening, "a double click sends one move, which carries the step") {
    start();
    play("h8");
    reply("a1");
    for (int i = 0; i < 2; ++i) click_point(stage, "i9");
    REQUIRE(ada.intents.size() == 1);
    CHECK(std::get<protocol::Move>(std::get<protocol::Request>(ada.intents.front())).step == 2);
}

TEST_CASE_FIXTURE(Evening, "looking back does not disturb the game") {
    start();
    play("h8");
    click("moves.first");
    reply("a1");
    CHECK(stage.shown("Showing move 0 of 2") == 1);
    play("b2");
    CHECK(table().moves == "h8a1");
    play("b2");
    CHECK(table().moves == "h8a1b2");
}

TEST_CASE_FIXTURE(Evening, "swap2 says what to do at each step") {
    start({.swap2 = true});
    CHECK(stage.shown("place a black stone (3 to go)") == 1);
    for (const auto* point : {"h8", "h9", "h10"}) play(point);
    CHECK(stage.shown("Bo is choosing a colour") == 1);
    send(bo, protocol::Choose{gomoku::Choice::PlaceTwo});
    for (const auto* point : {"a1", "a2"}) reply(point);
    CHECK_FALSE(stage.has("swap2.place_two"));
    click("swap2.white");
    CHECK(stage.shown("Place a white stone") == 1);
}

TEST_CASE_FIXTURE(Evening, "a takeback and a draw need the opponent's consent") {
    start();
    play("h8");
    click("table.takeback");
    send(bo, protocol::Answer{protocol::OfferKind::Takeback});
    CHECK(table().moves.empty());
    send(bo, protocol::Offer{protocol::OfferKind::Draw});
    CHECK(stage.shown("Bo offers a draw") == 1);
    click("table.accept");
    CHECK(stage.shown("Score ½") == 2);
    click("table.next");
    CHECK(ada.state().you.seeking);
}

TEST_CASE_FIXTURE(Evening, "resigning and leaving ask first") {
    start();
    click("bar.back");
    CHECK(stage.shown("If you leave, you lose it") == 1);
    click("table.confirm.no");
    click("table.resign");
    CHECK_FALSE(table().outcome);
    click("table.confirm.yes");
    CHECK(stage.shown("You lost") == 1);
    CHECK(stage.shown("−16") == 1);
}

TEST_CASE_FIXTURE(Evening, "an untimed table rests until a dropped player's countdown starts") {
    start();
    CHECK_FALSE(state().next_redraw);
    club.drop(bo);
    refresh();
    CHECK(stage.shown("0:58 to return") == 1);
    CHECK(state().next_redraw == stage.time + Millis{1000});
}

TEST_CASE_FIXTURE(Evening, "the clocks stand still while the host is closed") {
    start({.time = {.base_seconds = 60}});
    ada.client.receive(protocol::error_for(Refusal::HostClosed), stage.time);
    stage.wait(Millis{120'000});
    CHECK(stage.shown("0:58") == 1);
    CHECK_FALSE(state().next_redraw);
}

// Anywhere on any usable control but those that write files or leave the host.
void click_at_random(Stage& stage, Random& random) {
    std::vector<Rect> targets;
    for (const Control& control : state().previous_controls) {
        const bool usable = control.layer == state().top_layer && control.behaviour.enabled;
        if (usable && !control.id.starts_with("record") && control.id != "bar.avatar")
            targets.insert(targets.end(), control.id == "board" ? 12 : 1, control.area);
    }
    const Rect area = targets.at(random.below(targets.size()));
    const Point point{area.x + area.w * static_cast<float>(random.unit()),
                      area.y + area.h * static_cast<float>(random.unit())};
    stage.send({{Kind::Move, point}, {Kind::Press}, {Kind::Release}});
}

TEST_CASE_FIXTURE(Evening, "whatever is clicked, a table asks for nothing that the host refuses") {
    using namespace protocol;
    const gomoku::Options options{.size = 9, .rule = gomoku::Rule::Renju, .swap2 = true, .time = {.base_seconds = 20}};
    Random random{7};
    for (int turn = 0; turn < 200; ++turn) {
        if (!ada.state().table) {
            for (auto* member : {&ada, &bo}) send(*member, Leave{});
            for (auto* member : {&ada, &bo}) send(*member, QuickMatch{options});
        }
        click_at_random(stage, random);
        refresh();
        const auto& notice = ada.state().notice;
        REQUIRE((notice ? notice->request + ": " + explain(notice->refusal).english() : "") == "");

        const auto kind = static_cast<OfferKind>(random.below(3));
        send(bo, Move{{random.below(9), random.below(9)}});
        send(bo, Choose{static_cast<gomoku::Choice>(random.below(3))});
        if (random.chance(0.3)) send(bo, random.chance(0.5) ? Request{Offer{kind}} : protocol::Answer{kind});
    }
    CHECK(ada.state().you.games > 5);
}

}  // namespace
TEST_CASE("the computer answers, opens when it has black, and lets a move be taken back while it thinks") {
    Solo solo{4};
    solo.stage.click("local.colour.1");
    solo.stage.click("rules.ok");
    solo.await("Move 2 · Your turn");
    click_point(solo.stage, "a1");
    click_point(solo.stage, "a2");
    CHECK(Stage::shown("Move 3 · Computer") == 1);
    solo.stage.click("local.takeback");
    solo.stage.wait(Millis{1000});
    CHECK(Stage::shown("Move 2 · Your turn") == 1);
    click_point(solo.stage, "a1");
    solo.await("Move 4 · Your turn");
    solo.stage.click("local.takeback");
    CHECK(Stage::shown("Move 2 · Your turn") == 1);
}

TEST_CASE("a game lost to the computer can be reviewed, or taken back together with its score") {
    Solo solo{5};
    solo.stage.click("rules.ok");
    for (const char* point : {"a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15"}) {
        if (Stage::has("local.review")) break;
        click_point(solo.stage, point);
        wait_for_engine(solo.stage, [] { return Stage::shown("Thinking…") == 0; });
    }
    REQUIRE(Stage::shown("You lost") == 1);
    CHECK(Stage::shown("Score 1") == 1);
    solo.stage.click("local.review");
    CHECK(solo.local.take_review().value().white == "Computer, level 5");
    solo.stage.click("local.takeback");
    CHECK(Stage::shown("Your turn") == 1);
    CHECK(Stage::shown("Score") == 0);
}

TEST_CASE("the computer places a swap2 opening, and resigning while it thinks loses the user's game") {
    Solo solo{3, {.swap2 = true}};
    solo.stage.click("local.colour.1");
    solo.stage.click("rules.ok");
    solo.await("Move 4 · Your turn");
    solo.stage.click("swap2.black");
    solo.stage.click("local.resign");
    solo.stage.click("local.confirm.yes");
    CHECK(Stage::shown("White wins by resignation") == 1);
    CHECK(Stage::shown("You lost") == 1);
}

TEST_CASE("a review marks a missed win, shows it, and weighs a variation") {
    Preferences preferences;
    ReviewScreen review{*gomoku::read_record("h8 c3 i8 d3 j8 e3 o15 f3 g3 b3"), 2000};
    Stage stage{[&] { review.draw(screen(), preferences); }};
    wait_for_engine(stage, [] { return Stage::shown("Analysing") == 0; });
    stage.click("review.graph");
    CHECK(Stage::shown("Move 4 of 10") + Stage::shown("Move 5 of 10") == 1);

    stage.click("moves.6");
    CHECK(Stage::shown("Black wins by force in 2 moves") == 1);
    stage.click("review.mistake");
    CHECK(Stage::shown("o15 misses a forced win in 2 moves") == 1);
    stage.click("review.line");
    CHECK(Stage::shown("Variation, move 3") == 1);
    CHECK(Stage::shown("Black wins with five in a row") == 1);
    stage.key(Key::Escape);
    CHECK(Stage::shown("Move 7 of 10") == 1);

    click_point(stage, "a15");
    CHECK(Stage::shown("Variation, move 1") == 1);
    wait_for_engine(stage, [] { return Stage::shown("Black wins by force in 2 moves") == 1; });
    stage.key(Key::Left);
    click_point(stage, "f3");
    CHECK(Stage::shown("Move 8 of 10") == 1);
    CHECK_FALSE(Stage::has("review.back"));
}

TEST_CASE("a stored game that can be resumed gets no review") {
    for (const bool resumable : {false, true}) {
        Preferences preferences;
        ReplayScreen replay{*gomoku::read_record("h8i9"), Phrase("Home"), resumable};
        Stage stage{[&] { replay.draw(screen(), preferences); }};
        stage.click("replay.review");
        CHECK(replay.take_review().has_value() != resumable);
    }
}

}  // namespace goldstone::ui
