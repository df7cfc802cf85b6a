// The screens in the smallest window, in both languages and with the longest names: no text is cut or runs into other
// text. The fonts are this computer's, as in the window.
#include "layout_check.h"
#include "support/golden_games.h"
#include "ui/classes/classes_screen.h"
#include "ui/gomoku/screens.h"
#include "ui/hall/home.h"
#include "ui/history/analysis_view.h"
#include "ui/history/dialogs.h"
#include "ui/history/history_screen.h"
#include "ui/key_list.h"

namespace goldstone::ui {
namespace {

TEST_CASE("the check of a layout notices text that is cut or overlaps") {
    const ScreenHarness harness{[] {
        text({0, 0, 40, 20}, "far too long for its place");
        text({100, 0, 100, 20}, "one");
        text({110, 4, 100, 20}, "two");
    }};
    CHECK(layout_faults() == "\ncut: far too long for its place\noverlap: two | one");
}

TEST_CASE("the home screen fits, whatever has gone wrong") {
    using Place = home::Problem::Place;
    Preferences preferences{.name = long_latin};
    home::View view;
    HomeScreen home_screen;
    ScreenHarness harness{[&] { home_screen.draw(screen(), view, preferences); }};
    check_layout(harness, "first start");
    check_dialog(harness, "home.help");

    const protocol::Advert busy{
        .title = long_chinese, .online = 120, .tables = 12, .rooms = 1, .round = 10, .rounds = 10, .has_pin = true};
    view = {.listings = {{"10.0.0.2", busy}, {"10.0.0.3", {.version = 0}}},
            .unfinished = {Phrase("Golden Point")},
            .classes = {"Monday"}};
    check_layout(harness, "games to join and to resume");
    check_dialog(harness, "home.afresh");
    const std::map<Place, Refusal> problems{
        {Place::Name, Refusal::BadCharacters}, {Place::Hosting, Refusal::StorageFailed},
        {Place::Port, Refusal::NoAnswer},      {Place::Joining, Refusal::NoAnswer},
        {Place::Pin, Refusal::WrongPin},       {Place::Number, Refusal::NotOnList},
        {Place::Code, Refusal::WrongCode},     {Place::HostKey, Refusal::WrongHostKey}};
    for (const auto& [place, refusal] : problems) {
        view.problem = {place, explain(refusal), true};
        check_layout(harness, explain(refusal).english());
    }
}

TEST_CASE_FIXTURE(GoldenFixture, "the lobby and its dialogs fit") {
    refresh();
    check_room("an empty lobby");
    for (const char* opener :
         {"lobby.settings", "lobby.help", "phones.settings", "lobby.new_room", "tables.open", "bar.people"})
        check_dialog(harness, opener);
    send(host, protocol::Configure{.pin = "12345678"});
    send(player, protocol::OpenTable{.options = {.swap2 = true}, .ask_owner = true});
    send(third, protocol::Challenge{host.id()});
    check_everyone("a table and a challenge");
    server.drop(host);
    check_layout(harness, "reconnecting");
}

TEST_CASE_FIXTURE(GoldenFixture, "the smallest lobby gives its space to six tables") {
    for (int table = 0; table < 6; ++table) send(server.join("Owner " + std::to_string(table)), protocol::OpenTable{});
    check_everyone("six tables");
    for (int table = 1; table <= 6; ++table) CHECK(harness.area_of(id_of(id_of("tables", table), "join")).h == 32);
    CHECK(harness.has("phones.settings"));
    CHECK(harness.has("lobby.new_room"));
}

TEST_CASE_FIXTURE(GoldenFixture, "a notice moves no control") {
    const auto places = [] {
        std::map<std::string, Rect> all;
        for (const Control& control : state().last.controls) all[control.id] = control.area;
        return all;
    };
    const auto check_notice = [&](const std::string& button, const std::function<void()>& cause) {
        const auto before = places();
        cause();
        refresh();
        auto after = places();
        REQUIRE(after.contains(button));
        for (const auto& [id, area] : before) CHECK_MESSAGE(after[id] == area, id);
    };
    refresh();
    check_notice("challenge.3.accept", [&] { send(third, protocol::Challenge{host.id()}); });
    send(host, protocol::AnswerChallenge{third.id(), false});
    send(host, protocol::OpenRoom{.options = {.min_players = 2}});
    check_notice("banner.leave", [&] { server.drop(host); });
    check_layout(harness, "a room while reconnecting");
}

TEST_CASE_FIXTURE(GoldenFixture, "the projector's histogram keeps its axis as the numbers fall") {
    send(host, protocol::OpenRoom{.options = {.break_seconds = 600, .min_players = 2}, .watch = true});
    for (auto* each : {&player, &third}) send(*each, protocol::JoinRoom{room().room});
    projecting = true;
    int round = 0;
    for (const char* number : {"91", "31", "0.5"}) {
        send(host, protocol::StartRound{room()});
        ++round;
        for (auto* each : {&player, &third}) send(*each, protocol::Submit{round, {number}});
        harness.wait(Millis{3000});
        const Rect chart = harness.area_of("projector.chart");
        const auto count = [&](std::string_view label) {
            return std::ranges::count_if(state().last.texts, [&](const DrawnText& drawn) {
                return drawn.content == label && chart.contains(drawn.area.centre());
            });
        };
        CHECK(count("100") == 1);
        CHECK(count("2") == 1);
        CHECK(harness.has("projector.trend"));
    }
}

TEST_CASE_FIXTURE(GoldenFixture, "a room fits in every phase, for its host, a player and a spectator") {
    send(host,
         protocol::OpenRoom{.title = long_latin, .options = {.rounds = 2, .break_seconds = 600, .min_players = 2}});
    send(player, protocol::JoinRoom{room().room});
    check_everyone("a room in the list");
    send(third, protocol::JoinRoom{.room = room().room, .watch = true});
    check_room("the ready check");
    check_dialog(harness, "room.rules");
    for (const int round : {1, 2}) {
        send(host, protocol::StartRound{room()});
        send(player, protocol::Submit{round, {"10"}});
        check_room("an open round");
        send(host, protocol::Submit{round, {"100/3"}});
        check_room("a result");
        if (round == 2) break;
        send(host, protocol::Pause{room(), true});
        check_room("a pause");
        check_dialog(harness, "host.options");
        send(host, protocol::Pause{room(), false});
    }
    REQUIRE(ScreenHarness::shown("… wins") == 1);
    server.time += Millis{10'000};
    refresh();
    check_room("the final standings");
    harness.click("result.numbers");
    refresh();
    check_layout(harness, "everyone's numbers");
}

TEST_CASE_FIXTURE(GoldenFixture, "the projector of a host who plays plots a field whose room mean is public") {
    send(host, protocol::OpenRoom{.options = {.break_seconds = 600, .min_players = 2},
                                  .setup = games::Setup{"public_goods"}});
    send(player, protocol::JoinRoom{room().room});
    send(host, protocol::StartRound{room()});
    send(player, protocol::Submit{1, {"10"}});
    send(host, protocol::Submit{1, {"17"}});
    projecting = true;
    refresh();
    CHECK(ScreenHarness::shown("Earnings") == 2);
    CHECK(ScreenHarness::shown("Contribution") == 0);
}

TEST_CASE_FIXTURE(GoldenFixture, "a decision that is a choice is made with buttons, and sent as its number") {
    send(host, protocol::OpenRoom{.options = {.min_players = 2}, .setup = games::Setup{"public_goods"}});
    send(player, protocol::JoinRoom{room().room});
    send(host, protocol::StartRound{room()});
    protocol::GameForm form = host.state().room->form;
    form.decided.at(0).choices = {{"Stag", "鹿"}, {"Hare", "兔"}};
    host.client.receive(form, server.time);
    refresh();
    harness.click("round.number.0.1");
    harness.click("round.submit");
    refresh();
    CHECK(host.state().room->seat.numbers == std::vector<Rational>{2});
    CHECK(ScreenHarness::shown("Submitted Hare.") == 1);
}

TEST_CASE_FIXTURE(GoldenFixture, "the lobby marks a room in which a seat is kept, and no other") {
    user = &player;
    send(host, protocol::OpenRoom{.options = {.min_players = 2}});
    send(player, protocol::JoinRoom{room().room});
    send(player, protocol::Leave{});
    CHECK(ScreenHarness::shown("You have a seat") == 0);

    send(player, protocol::JoinRoom{room().room});
    send(host, protocol::StartRound{room()});
    send(player, protocol::Leave{});
    CHECK(ScreenHarness::shown("You have a seat") == 1);
    CHECK(state().previous("lobby.join.0")->value == "Return");
    check_layout(harness, "a kept seat");

    send(host, protocol::EndGame{room()});
    CHECK(ScreenHarness::shown("You have a seat") == 0);
}

TEST_CASE_FIXTURE(GoldenFixture, "a table fits from its opening to its end") {
    send(host, protocol::OpenTable{{.time = {.base_seconds = 600, .increment_seconds = 5}}, true});
    send(player, protocol::JoinTable{TableId{1}});
    send(third, protocol::JoinTable{TableId{1}, true});
    check_everyone("an applicant");
    send(host, protocol::Admit{player.id(), true});
    send(host, protocol::Move{{7, 7}});
    send(player, protocol::Say{protocol::ChatScope::Table, "你好, and good luck with the game"});
    send(player, protocol::Offer{protocol::OfferKind::Draw});
    check_everyone("an offer");
    send(host, protocol::Resign{});
    check_everyone("a resignation");
    send(player, protocol::Leave{});
    check_everyone("an opponent who has left");
}

TEST_CASE("gomoku with no host fits") {
    Preferences preferences{.name = long_chinese, .table_options = {.swap2 = true, .time = {.base_seconds = 600}}};
    for (const bool against_computer : {false, true}) {
        const auto game = against_computer ? std::make_unique<LocalGameScreen>(1) : std::make_unique<LocalGameScreen>();
        ScreenHarness harness{[&] { game->draw(screen(), preferences); }};
        check_layout(harness, "the setup");
        harness.click("rules.ok");
        check_layout(harness, "the opening");
        check_dialog(harness, "local.resign");
    }
}

TEST_CASE("every page of an analysis fits, and its export") {
    const auto game = test::game_of({long_latin, long_chinese, "Cy"}, {{"10", "20", "100/3"}, {"12.5", "3", ""}});
    AnalysisView view{std::make_shared<const AnalysedGame>(analysed_game(game, [](double) {}))};
    std::optional<ExportDialog> exporting;
    bool projecting = false;
    const past::IntentHandler ignore = [](const past::Intent&) {};
    ScreenHarness harness{[&] {
        Rect area = screen();
        if (projecting) return view.draw_slide_with_controls(area, ignore);
        analysis_bar(area, Phrase("Past games"), Phrase::verbatim(long_chinese), &game, true, ignore);
        view.draw(area, true);
        if (exporting) exporting->draw({}, ignore);
    }};
    view.set_round_details(0, round_details(game, 0, Language::English));
    for (std::uint64_t page = 0; page < 6; ++page) {
        harness.click(id_of("analysis.page", page));
        check_layout(harness, "page " + std::to_string(page));
        projecting = true;
        check_layout(harness, "slide " + std::to_string(page));
        projecting = false;
        harness.send({});
    }
    exporting.emplace(ExportSubject{Phrase::verbatim(long_chinese), "game", {GameKind::Golden, GameKind::Gomoku}});
    check_layout(harness, "the export");
}

TEST_CASE("the screen of classes fits, empty or not") {
    Preferences preferences;
    classes::View view;
    ClassesScreen classes_screen;
    ScreenHarness harness{[&] { classes_screen.draw(screen(), view, preferences); }};
    check_layout(harness, "no classes");
    view = {{{long_chinese}}, 0};
    check_layout(harness, "no members");
    view.members = std::vector<Member>{{"202601010001", long_latin}};
    check_layout(harness, "a member");
    for (const char* opener : {"classes.new", "classes.import", "classes.rename", "classes.delete"})
        check_dialog(harness, opener);
}

TEST_CASE("the list of keys fits") {
    ScreenHarness harness{draw_key_list};
    check_layout(harness, "the keys");
}

TEST_CASE("the list of past games fits, empty or not") {
    const Preferences preferences;
    HistoryScreen history{{{}, {{"Monday"}}}, 1};
    history.show(std::vector<store::GameEntry>{});
    ScreenHarness harness{[&] { history.draw(screen(), preferences, {}, [](const past::Intent&) {}); }};
    check_layout(harness, "no games");
    history.show(std::vector<store::GameEntry>{{GameId{1}, GameKind::Golden, long_chinese}});
    check_layout(harness, "a game");
    for (const char* opener : {"history.rename.1", "history.delete.1"}) check_dialog(harness, opener);
}

}  // namespace
}  // namespace goldstone::ui
