#include "simulation/machine.h"

#include "core/file.h"
#include "protocol/codec.h"
#include "simulation/invariant.h"
#include "support/files.h"

namespace goldstone::simulation {

using namespace protocol;

namespace {

// A commit that was cut short may or may not be on the disk. To tell which, each one also stores a count of all the
// records so far, as the number of games of this player, whom the hall never hears of.
constexpr PlayerId bookmark{1'000'000};

// Only the store's lock is really kept here, beside an empty file that stands in for the database.
const std::filesystem::path& data_folder() {
    static const test::ScratchFolder folder;
    return folder.path();
}

std::filesystem::path database_file() { return data_folder() / store::database_name; }

const std::string& new_database() {
    static const std::string bytes = [] {
        write_file(database_file(), "");
        const Disk disk{database_file(), ""};
        store::Store{data_folder()}.commit({});
        return disk.bytes_of(database_file());
    }();
    return bytes;
}

}  // namespace

Machine::Machine(std::uint64_t seed, ReferenceModel& model, Trace& trace, Post post, Millis grace)
    : seed_{seed},
      model_{model},
      trace_{trace},
      post_{std::move(post)},
      grace_{grace},
      disk_{database_file(), new_database()} {}

void Machine::start(bool resume, Now now) {
    disk_.revive();
    disk_.fault = Disk::Fault::None;
    store_.emplace(data_folder());
    const auto recall = [this](GameId game, int round, std::optional<PlayerId> only) {
        return store_.value().recall(game, round, only);
    };
    const auto new_secret = [this] { return fmt::format("token-{}", ++secrets_); };
    hall_.emplace(hall::Setup{host_key, new_secret, seed_++, games::max_players, recall, grace_});
    int found = 0;
    const auto replay = [&](const Record& record) {
        const auto* player = std::get_if<PlayerSaved>(&record);
        if (player == nullptr || player->player != bookmark) return hall_->replay(record);
        found = player->games;
    };
    store_->replay(replay, store::Rounds::Abridged);
    expect(found >= stored_, invariant::kept, "{} records were committed, and {} came back", stored_, found);
    learn_until(found);

    hall::Effects opening = hall_->open(now);
    if (!resume) opening += hall_->wind_up(now);
    commit(opening.records);
    const auto report = [this](const std::optional<Phrase>& error) {
        trace_(error ? "the host cannot save" : "the host can save again");
    };
    commit_loop_.emplace(*hall_, host::CommitLoop::Callbacks{[this](auto records) { commit(records); }, post_, report});
}

void Machine::pass(std::span<const net::Event> events, Now now) {
    const bool ticks = healthy();
    commit_loop_.value().pass(events, now);
    expect(!ticks || !healthy() || hall().next_deadline().value_or(Time::max()) > now.time, invariant::moving,
           "a deadline outlived its tick, so the host would spin");
}

void Machine::checkpoint() {
    trace_("the host makes a checkpoint");
    store_.value().checkpoint();
    if (disk_.dead()) throw Crash{};
}

void Machine::stop(Now now) {
    commit_loop_.value().close(now);
    store_.reset();
    kill();
}

void Machine::kill() {
    disk_.die_after(-1);
    commit_loop_.reset();
    hall_.reset();
    store_.reset();
}

void Machine::audit() const { model_.audit(data_folder()); }

void Machine::commit(std::span<const Record> records) {
    if (records.empty()) return;
    in_doubt_.assign(records.begin(), records.end());
    const int count = stored_ + static_cast<int>(in_doubt_.size());
    in_doubt_.emplace_back(PlayerSaved{.player = bookmark, .games = count});
    try {
        store_.value().commit(in_doubt_);
    } catch (const Failure&) {
        if (disk_.dead()) throw Crash{};
        expect(disk_.fault != Disk::Fault::None, invariant::kept, "a write failed on a sound disk");
        ++failed_commits_;
        throw;
    }
    if (disk_.dead()) throw Crash{};
    learn_until(count);
}

void Machine::learn_until(int count) {
    for (std::size_t i = 0; stored_ < count; ++i, ++stored_) {
        if (trace_.wanted) trace_("stored {}", encode(in_doubt_.at(i)));
        if (running()) on_stored(in_doubt_.at(i));
        model_.add(in_doubt_.at(i));
    }
    in_doubt_.clear();
}

}  // namespace goldstone::simulation
