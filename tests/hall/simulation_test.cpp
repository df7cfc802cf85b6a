// One seed picks a storm of requests, drops, time, sleeps and restarts. Then a calm must bring every game to its end.
#include <doctest/doctest.h>

#include <numeric>

#include "gomoku/pattern_player.h"
#include "gomoku/rating.h"
#include "harness/venue.h"
#include "store/history.h"

using namespace goldstone;
using namespace goldstone::protocol;
using namespace goldstone::test;

namespace {

class Simulation {
public:
    explicit Simulation(std::uint64_t seed) : random_{seed}, venue_{{.seed = seed}} {
        venue_.on_message = [this](const Guest& reader, const Message& message) { note(reader, message); };
        venue_.join_as_host();
        for (int i = 0; i < 7; ++i) venue_.join("");
    }

    void storm() {
        Guest& guest = anyone();
        const int dice = random_.below(200);
        if (dice == 0) {
            venue_.restart();
        } else if (dice == 1) {
            venue_.jump(1h);
            venue_.deliver(venue_.hall().interrupt(venue_.now()));
        } else if (dice < 18) {
            venue_.pass(Millis{random_.below(dice < 4 ? 70'000 : 2000)});
        } else if (guest.state().link == client::Link::Ended) {
            guest.client = client::Client{{}};
            venue_.reconnect(guest);
        } else if (!guest.connection || dice == 18) {
            venue_.reconnect(guest);
        } else if (dice < 24) {
            venue_.drop(guest);
        } else if (dice < 40) {
            guest.ask(any_command(guest));
        } else {
            guest.ask(dice < 130 ? useful_request(guest).value_or(any_request()) : any_request());
        }
        for (const Guest& each : venue_.guests()) check_picture(each);
    }

    void calm() {
        for (Guest& guest : venue_.guests()) {
            if (guest.state().link == client::Link::Ended) guest.client = client::Client{{}};
            venue_.reconnect(guest);
        }
        for (int turn = 0; turn < 200 && !all_over(); ++turn) {
            venue_.pass(1s);
            for (const RoomInfo& room : venue_.hall().rooms()) {
                const RoomCommand command{{}, room.room};
                if (turn == 0) host().ask(Pause{command, false});
                if (room.players < (room.round == 0 ? room.options.min_players : 1)) host().ask(EndGame{command});
            }
            for (Guest& guest : venue_.guests()) {
                if (const auto request = useful_request(guest)) guest.ask(*request);
            }
        }
        REQUIRE(all_over());
        venue_.pass(15s);
        CHECK_FALSE(venue_.hall().next_deadline());
    }

    // The database agrees with the rules and with everything that anybody was told.
    void audit() {
        venue_.save();
        const store::History history{venue_.folder()};
        for (const store::GameEntry& entry : history.games()) {
            CHECK(entry.finished);
            if (entry.kind == store::GameKind::Golden) audit(history.golden(entry.id));
            if (entry.kind == store::GameKind::Gomoku) CHECK(history.gomoku(entry.id).game.outcome());
        }
        std::map<PlayerId, int> gains;
        for (const PlayerSaved& player : venue_.records<PlayerSaved>()) {
            gains[player.player] = player.rating - gomoku::initial_rating;
        }
        const auto add = [](int sum, const auto& gain) { return sum + gain.second; };
        CHECK(std::accumulate(gains.begin(), gains.end(), 0, add) == 0);
    }

    std::size_t rounds() const { return venue_.records<RoundClosed>().size(); }
    std::size_t games() const { return venue_.records<GomokuFinished>().size(); }

private:
    Guest& host() { return venue_.guests().front(); }
    Guest& anyone() { return venue_.guests()[random_.below(venue_.guests().size())]; }
    bool flip() { return random_.chance(0.5); }

    bool all_over() {
        const auto finished = [](const RoomInfo& room) { return room.phase == RoomPhase::Finished; };
        return std::ranges::all_of(venue_.hall().rooms(), finished) &&
               games() == venue_.records<GomokuStarted>().size();
    }

    GameId any_room() {
        const auto rooms = venue_.hall().rooms();
        return rooms.empty() ? GameId{1} : rooms[random_.below(rooms.size())].room;
    }

    // What a player who wants to get on with the game would do.
    std::optional<Request> useful_request(const Guest& guest) {
        if (const auto& room = guest.state().room; room && room->seat.seated && !room->is_over()) {
            if (!room->is_open()) return Ready{};
            Submit submit{room->state.round};
            for (int slot = 0; slot < room->state.options.numbers; ++slot) {
                submit.numbers.push_back(std::to_string(random_.between(1, 12)) + "/3");
            }
            return submit;
        }
        const auto& table = guest.state().table;
        if (!table || table->state.to_act != guest.id()) return std::nullopt;
        if (table->game.must_choose()) return Choose{gomoku::pick_choice(table->game, random_)};
        return Move{gomoku::pick_move(table->game, 1, random_), table->state.step};
    }

    Request any_request() {
        const gomoku::Options options{.size = 9, .swap2 = flip(), .time = {.base_seconds = flip() ? 40 : 0}};
        const TableId table = anyone().state().you.table.value_or(TableId{1});
        const auto kind = static_cast<OfferKind>(random_.below(3));
        const PlayerId other = anyone().id();
        switch (random_.below(20)) {
            case 0: return Leave{};
            case 1: return Say{static_cast<ChatScope>(random_.below(4)), "hello", other};
            case 2: return OpenTable{options, flip()};
            case 3: return JoinTable{table, flip()};
            case 4: return Admit{other, flip()};
            case 5: return Challenge{other, options};
            case 6: return AnswerChallenge{other, flip()};
            case 7: return QuickMatch{options};
            case 8: return Cancel{};
            case 9: return Resign{};
            case 10:
            case 11: return Offer{kind};
            case 12:
            case 13: return Answer{kind, flip()};
            case 14: return Move{{random_.below(10), random_.below(10)}};
            case 15: return GetRound{random_.below(4), random_.between(-1, 1)};
            case 16: return GetData{random_.between(-1, 3)};
            default: return JoinRoom{any_room(), "", random_.chance(0.2)};
        }
    }

    Request any_command(const Guest& guest) {
        const RoomCommand command{{}, any_room()};
        const golden::Options options{.numbers = random_.between(1, 2),
                                      .rounds = 6,
                                      .seconds = flip() ? 20 : 0,
                                      .break_seconds = random_.below(2),
                                      .min_players = 2,
                                      .ready_every_round = flip(),
                                      .late_joining = flip(),
                                      .anonymous = flip()};
        if (venue_.hall().rooms().size() < 2) return OpenRoom{.options = options, .watch = flip()};
        switch (random_.below(8)) {
            case 0: return StartRound{command};
            case 1: return Pause{command, flip()};
            case 2: return AddTime{command, 5};
            case 3: return CloseRound{command, guest.state().room ? guest.room().state.round : 1};
            case 4: return EditRoom{command, "", options};
            case 5: return RemovePlayer{{}, anyone().id()};
            case 6: return EndGame{command};
            default: return CloseRoom{command};
        }
    }

    void note(const Guest& reader, const Message& message) {
        if (const auto* accepted = std::get_if<Accepted>(&message)) {
            told_[{reader.room().state.room, accepted->round, reader.id()}] = accepted->numbers;
        }
        // Were a restart to lose or repeat a step, the same step would show two positions.
        if (const auto* table = std::get_if<TableState>(&message); table != nullptr && table->game) {
            CHECK(positions_.try_emplace({*table->game, table->step}, table->moves).first->second == table->moves);
        }
    }

    void check_picture(const Guest& guest) {
        const client::State& state = guest.state();
        if (!guest.connection || state.link != client::Link::Online) return;
        const You& you = state.you;
        const bool sound = !(you.room && you.table) && you.room.has_value() == state.room.has_value() &&
                           you.table.has_value() == state.table.has_value() &&
                           you.seeking + you.applying.has_value() + you.challenging.has_value() <= 1;
        REQUIRE(sound);
        if (state.room) REQUIRE(std::cmp_equal(state.room->history_known, state.room->state.closed_rounds()));
    }

    void audit(const golden::Archive& archive) {
        std::map<PlayerId, std::int64_t> totals;
        archive.each_round([&](const golden::Round& round) {
            std::vector<golden::Entry> entries;
            for (const golden::Line& line : round.lines) {
                if (line.slot != 1) continue;
                entries.push_back({line.player, told_[{archive.id, round.number, line.player}], totals[line.player],
                                   line.submitted_at, line.response});
                totals[line.player] = line.total;
            }
            CHECK(round == golden::score_round(round.number, entries, archive.options.factor, archive.options.numbers));
        });
    }

    Random random_;
    Venue venue_;
    std::map<std::tuple<GameId, int, PlayerId>, std::vector<golden::Rational>> told_;
    std::map<std::pair<GameId, int>, std::string> positions_;
};

}  // namespace

TEST_CASE("the hall stays sound in a storm, and converges in a calm") {
    std::size_t rounds = 0;
    std::size_t games = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        Simulation simulation{seed};
        for (int step = 0; step < 2000; ++step) simulation.storm();
        simulation.calm();
        simulation.audit();
        rounds += simulation.rounds();
        games += simulation.games();
    }
    CHECK(rounds > 30);
    CHECK(games > 20);
}
