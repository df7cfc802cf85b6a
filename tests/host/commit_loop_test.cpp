// Group commit: a burst of submissions shares one commit, and none is acknowledged before it.
#include <doctest/doctest.h>

#include "host/commit_loop.h"
#include "protocol/codec.h"

using namespace goldstone;
using namespace goldstone::protocol;
using namespace std::chrono_literals;

namespace {

struct BurstFixture {
    static constexpr std::uint32_t players = 100;

    BurstFixture() {
        hall::Effects opening = hall.open(now);
        const GameId room = *hall.open_room({.options = {.min_players = players}}, opening, now);
        for (std::uint32_t player = 1; player <= players; ++player) {
            hall.connect(ConnectionId{player}, now);
            receive(player, Hello{.version = current_version});
            receive(player, JoinRoom{room});
        }
        for (std::uint32_t player = 1; player <= players; ++player) receive(player, Ready{});
        commits = 0;
    }

    void receive(std::uint32_t player, const Request& request) {
        commit_loop.pass(std::vector<net::Event>{{net::Event::Kind::Received, ConnectionId{player}, encode(request)}},
                         now);
    }
    void submit(std::uint32_t first, std::uint32_t last, Millis gap = {}) {
        for (std::uint32_t player = first; player <= last; ++player, now.time += gap) receive(player, Submit{1, {"5"}});
    }
    void commit(std::span<const Record> records) {
        if (disk_full) throw Failure{Phrase::verbatim("full")};
        stored +=
            std::ranges::count_if(records, [](const Record& each) { return std::holds_alternative<Submitted>(each); });
        ++commits;
    }
    void send(const hall::Effects& effects, const host::EncodedMessages& messages) {
        REQUIRE(messages.size() == effects.outgoing.size());
        for (std::size_t i = 0; i < messages.size(); ++i) {
            REQUIRE(messages[i].text() == encode(effects.outgoing[i].message));
            accepted += std::holds_alternative<Accepted>(effects.outgoing[i].message);
        }
        REQUIRE(accepted <= stored);
    }

    Now now;
    bool disk_full = false;
    std::ptrdiff_t stored = 0;
    std::ptrdiff_t accepted = 0;
    int commits = 0;
    hall::Hall hall{{"key", [count = 0]() mutable { return std::to_string(++count); }}};
    host::CommitLoop commit_loop{
        hall,
        {[this](auto records) { commit(records); },
         [this](const auto& effects, const auto& messages) { send(effects, messages); }, [](const auto&) {}}};
};

}  // namespace

TEST_CASE_FIXTURE(BurstFixture, "a round that is played in one burst takes one commit") {
    submit(1, players - 1);
    CHECK(commits == 0);
    submit(players, players);
    CHECK(commits == 1);
    CHECK(stored == players);
    CHECK(accepted == players);
}

TEST_CASE_FIXTURE(BurstFixture, "a submission waits for a pause in the burst, and no longer than a tenth of a second") {
    submit(1, 1);
    CHECK(commit_loop.batch_deadline() == now.time + 3ms);
    now.time += 3ms;
    commit_loop.pass({}, now);
    CHECK(accepted == 1);
    submit(2, 52, 2ms);
    CHECK(accepted == 52);
}

TEST_CASE_FIXTURE(BurstFixture, "chat does not wait for submissions") {
    submit(1, 2);
    receive(3, Say{.text = "hello"});
    CHECK(accepted == 2);
}

TEST_CASE_FIXTURE(BurstFixture, "a burst that met a full disk is stored once it has room, and once only") {
    submit(1, 64);
    disk_full = true;
    now.time += 3ms;
    commit_loop.pass({}, now);
    CHECK(accepted == 0);
    CHECK(commit_loop.storage_is_failing());
    disk_full = false;
    now.time += 1s;
    commit_loop.pass({}, now);
    CHECK(stored == 64);
    CHECK(accepted == 64);
}
