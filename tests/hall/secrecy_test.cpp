// What a client cannot learn, and cannot do.
#include <doctest/doctest.h>

#include "harness/hall_fixture.h"

using namespace goldstone;
using namespace goldstone::protocol;
using namespace goldstone::test;

namespace {

template <class... Kinds>
std::vector<Request> one_of_each(std::type_identity<std::variant<Kinds...>>) {
    return {Kinds{}...};
}

// Every kind of request, aimed at the room and its second round wherever it names one.
std::vector<Request> every_request(const GoldenFixture& c) {
    std::vector<Request> requests = one_of_each(std::type_identity<Request::Variant>{});
    const auto aim = [&](auto& request) {
        if constexpr (requires { request.room; }) request.room = c.room;
        if constexpr (requires { request.round; }) request.round = 2;
        if constexpr (requires { request.player; }) request.player = c.bo.id();
    };
    for (Request& request : requests) std::visit(aim, request);
    return requests;
}

// All that the host, a watcher, an outsider and two players hear while round 2 is open, if one of them asks this.
std::vector<std::string> overheard(const std::string& secret_number, std::size_t asker, std::size_t kind) {
    GoldenFixture c{{.break_seconds = 0, .min_players = 3, .publish = games::Publish::Live}};
    TestClient& watcher = c.fixture.join("Watcher");
    TestClient& outsider = c.fixture.join("Outsider");
    watcher.ask(JoinRoom{.room = c.room, .watch = true});
    c.start();
    c.play({"1", "2", "3"});

    std::vector<std::string> heard;
    bool open = true;
    c.fixture.on_message = [&](const TestClient& reader, const Message& message) {
        const auto* result = std::get_if<RoundResult>(&message);
        open = open && (result == nullptr || result->round < 2);
        if (open && &reader != &c.ada) heard.push_back(encode(message));
    };
    c.play({secret_number, "50"});
    TestClient& person = *std::array{&c.host, &c.cy, &watcher, &outsider}.at(asker);
    person.ask(every_request(c).at(kind));
    c.fixture.reconnect(person);
    c.fixture.pass(1s);
    return heard;
}

}  // namespace

// This is stronger than looking for the digits: nothing may even depend on the number.
TEST_CASE("whatever is asked during an open round, nobody hears anything of another's number") {
    for (std::size_t asker = 0; asker < 4; ++asker) {
        for (std::size_t kind = 0; kind < std::variant_size_v<Request::Variant>; ++kind) {
            CAPTURE(asker);
            CAPTURE(kind);
            const auto heard = overheard("12.3456", asker, kind);
            REQUIRE_FALSE(heard.empty());
            CHECK(heard == overheard("98.7654", asker, kind));
        }
    }
}

TEST_CASE("an anonymous room ties no name or id to another's number or score") {
    GoldenFixture c{{.min_players = 3, .anonymous = true, .publish = games::Publish::Live}};
    int lines_seen = 0;
    c.fixture.on_message = [&](const TestClient& reader, const Message& message) {
        const auto check_lines = [&](const std::vector<ResultLine>& lines) {
            for (const ResultLine& line : lines) {
                ++lines_seen;
                CHECK((line.player == reader.id() || (!line.player && line.name.empty())));
            }
        };
        const auto check_result = [&](const RoundResult& result) {
            check_lines(result.closest);
            check_lines(result.farthest);
        };
        const auto check_roster = [](const Roster& roster) {
            CHECK(std::ranges::is_sorted(roster.standings, {}, &Standing::player));
            for (const Standing& row : roster.standings) CHECK((!row.total && !row.rank));
        };
        std::visit(Overloaded{check_result, check_roster, [&](const YourRound& yours) { check_lines(yours.lines); },
                              [&](const RoundPage& page) {
                                  check_result(page.result);
                                  check_lines(page.lines);
                              },
                              [](const auto&) {}},
                   message);
    };
    c.start();
    c.play({"90", "50", "30"});
    c.fixture.pass(1s);
    for (TestClient* reader : {&c.ada, &c.host}) {
        reader->ask(GetRound{1});
        reader->ask(GetData{});
        const auto data = std::get<DataPage>(*decode_message(reader->heard.back()));
        REQUIRE(data.players.size() == 3);
        for (const DataPlayer& player : data.players) {
            CHECK(player.name.starts_with("Player "));
            CHECK(number_of(player.player) > 4);
        }
        for (const golden::Line& line : data.rounds.at(0).lines) CHECK((!line.submitted_at && !line.response));
    }
    CHECK(lines_seen > 20);

    const std::string before = c.ada.heard.back();
    c.fixture.restart();
    c.fixture.reconnect(c.ada);
    c.ada.ask(GetData{});
    CHECK(c.ada.heard.back() == before);
}

TEST_CASE("in an anonymous room, who missed a round makes no difference to anything that a player is told") {
    const auto heard_if_missed_by = [](std::size_t absentee) {
        GoldenFixture c{
            {.seconds = 10, .break_seconds = 0, .min_players = 3, .anonymous = true, .publish = games::Publish::Live}};
        c.start();
        c.play(absentee == 1 ? std::vector<std::string>{"10", "20", "30"} : std::vector<std::string>{"10", "30", "20"});
        c.ada.submit("11");
        (absentee == 1 ? c.cy : c.bo).submit("31");
        c.fixture.pass(1s);
        CHECK(c.host.room().roster.standings.at(3 - absentee).submitted);
        c.fixture.pass(9s);
        c.ada.ask(GetData{});
        return c.ada.heard;
    };
    const std::vector<std::string> heard = heard_if_missed_by(1);
    CHECK(heard == heard_if_missed_by(2));

    const auto data = std::get<DataPage>(*decode_message(heard.back()));
    std::set<PlayerId> aliases;
    for (const golden::Round& round : data.rounds) {
        for (const golden::Line& line : round.lines) {
            aliases.insert(line.player);
            CHECK(line.total == line.points);
        }
    }
    CHECK(aliases.size() == 6);
}

TEST_CASE("the host's powers come from the key alone") {
    GoldenFixture c{{.min_players = 3}};
    c.start();
    TestClient& pretender = c.fixture.arrive();
    pretender.ask_raw(R"({"type":"hello","version":1,"name":"Host","is_host":true,"player":1})");
    TestClient& keyless = c.fixture.join({.token = c.host.state().me.token});
    int powers = 0;
    for (const Request& request : every_request(c)) {
        if (!std::visit([]<class Kind>(const Kind&) { return std::is_base_of_v<HostOnly, Kind>; }, request)) continue;
        ++powers;
        for (TestClient* person : {&c.ada, &pretender, &keyless}) CHECK(person->ask(request) == "not_host");
    }
    CHECK(powers == 34);
}

TEST_CASE("no field makes a request somebody else's") {
    GoldenFixture c{{.min_players = 3}};
    c.start();
    const std::string as_bo = R"(,"player":3,"from":3,"name":"Bo","token":")" + c.bo.state().me.token + "\"}";
    REQUIRE(number_of(c.bo.id()) == 3);
    c.ada.ask_raw(R"({"type":"submit","round":1,"numbers":["7"])" + as_bo);
    c.ada.ask_raw(R"({"type":"say","text":"hi")" + as_bo);
    CHECK(c.ada.ask_raw(R"({"type":"hello","version":1)" + as_bo) == "already_greeted");
    CHECK(c.fixture.records<Submitted>().at(0).player == c.ada.id());
    CHECK(c.cy.state().chat.log({}).lines.at(0).name == "Ada");
    for (const std::string& text : c.ada.heard) CHECK(text.find(c.bo.state().me.token) == std::string::npos);
}

TEST_CASE("malformed and oversized requests get errors while the game goes on") {
    GoldenFixture c{{.min_players = 3}};
    c.start();
    c.play({"20", "21.2"});
    c.fixture.pass(1s);
    const std::size_t heard = c.ada.heard.size();
    for (const char* text : {"", "{", "[]", "null", "{}", R"({"type":7})", "{\"type\":\"say\",\"text\":\"\xFF\"}",
                             R"({"type":"submit","round":"1"})", R"({"type":"submit","round":1e99})",
                             R"({"type":"submit","round":1,"numbers":[58.8]})", R"({"type":"move","point":"h0"})"}) {
        CAPTURE(text);
        CHECK(c.cy.ask_raw(text) == "bad_request");
    }
    CHECK(c.cy.ask_raw(R"({"type":"open_room","options":{"factor":"1e2000000000"}})") != ok);
    CHECK(c.cy.ask_raw(R"({"type":"welcome"})") == "unknown_type");
    CHECK(c.cy.ask_raw(std::string(1 << 20, '[')) == "too_large");
    CHECK(c.cy.move("h8") == "not_at_table");
    CHECK(c.ada.heard.size() == heard);
    c.cy.submit("58.8");
    CHECK(c.totals() == std::vector<std::int64_t>{3, 3, -2});
}
