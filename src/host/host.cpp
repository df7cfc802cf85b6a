#include "host/host.h"

#include <fmt/core.h>

#include <csignal>
#include <mutex>

#include "core/log.h"
#include "core/secret.h"
#include "hall/hall.h"
#include "host/commit_loop.h"
#include "host/host_key.h"
#include "host/send_effects.h"
#include "host/store_copier.h"
#include "host/web_transport.h"
#include "net/discovery.h"
#include "store/history.h"
#include "store/store.h"

namespace goldstone::host {

using hall::Effects;
using protocol::RoomInfo;
using protocol::RoomPhase;

namespace {

constexpr Millis idle_before_checkpoint{1000};
constexpr Millis max_drain_time{2000};
constexpr Millis drain_poll_interval{10};

Now read_clocks() { return {steady_now(), wall_now()}; }

void log_wrong_pin(std::uint32_t address, bool used_up) {
    log_info(fmt::format("A wrong PIN, number or code came from {}.{}", to_text(net::Ip{address}),
                         used_up ? " That address has used up its guesses, and must wait." : ""));
}

auto logging_failure(const auto& action) {
    try {
        return action();
    } catch (const Failure& failure) {
        log_error(failure.what());
        throw;
    }
}

std::optional<std::string> class_name_in(const Options& options) {
    return options.hosted_class ? std::optional{options.hosted_class->name} : std::nullopt;
}

DataSource data_source(const Options& options, std::string host_key) {
    // A game that is resumed is played under this host, so it is not an earlier one.
    return {options.folder(), std::move(host_key), class_name_in(options),
            store::History{options.folder()}.ids(options.resume)};
}

template <class T>
T or_fail(Result<T> result) {
    if (!result) throw Failure{explain(result.error())};
    return *std::move(result);
}

}  // namespace

class Host::Loop {
public:
    explicit Loop(const Options& options);
    void run(const std::function<bool()>& should_stop);

private:
    friend class Host;

    void choose_game(const Options& options, Now now);
    void commit(std::span<const protocol::Record> records);
    void checkpoint_if_due(Time now);
    void update_outage();
    void wait();
    void announce_web();
    std::vector<net::Event> take_events();
    void report(const std::optional<Phrase>& error);
    bool done() const;
    void drain();

    store::Store store_;
    StoreCopier copier_;
    std::string key_;
    std::shared_ptr<GuessLimiter> guesses_ = std::make_shared<GuessLimiter>(log_wrong_pin);
    hall::Hall hall_;
    net::Transport transport_;
    std::optional<net::Advertiser> advertiser_;
    net::Waker waker_;
    WebTransport web_;
    std::string hall_id_;
    bool exit_when_done_;
    bool runs_tournament_;
    std::optional<GameId> game_;
    bool outage_ = false;
    std::optional<Time> checkpoint_at_;

    Effects pending_;  // the effects of opening the hall, until they are committed
    mutable std::mutex storage_error_mutex_;
    std::optional<Phrase> storage_error_;
    CommitLoop commit_loop_{
        hall_,
        {[this](std::span<const protocol::Record> records) { commit(records); },
         [this](const Effects& effects, EncodedMessages messages) {
             send_effects(effects, std::move(messages), transport_, web_);
         },
         [this](const std::optional<Phrase>& error) { report(error); }, [this] { transport_.receive(); }}};
};

Host::Loop::Loop(const Options& options)
    : store_{options.folder()},
      copier_{options.folder()},
      key_{host_key(options.data)},
      hall_{{key_, new_secret, new_seed(), options.max_players,
             [this](GameId game, int round, std::optional<PlayerId> only) {
                 return logging_failure([&] { return store_.recall(game, round, only); });
             },
             options.grace, guesses_, class_name_in(options), options.web.public_url,
             [this](std::int64_t offset) { return logging_failure([&] { return copier_.read(offset); }); },
             [folder = options.folder()](GameId game) { return store::History{folder}.gomoku(game); }}},
      transport_{
          net::Transport::Role::Listen, options.bind, net::max_peers, {.buffer_bytes = options.socket_buffer_bytes}},
      web_{options.web,
           {options.bind.ip, transport_.port()},
           options.bind.port == 0,
           data_source(options, key_),
           guesses_,
           [this] { waker_.wake(); }},
      exit_when_done_{options.exit_when_done},
      runs_tournament_{options.tournament.has_value()} {
#ifdef SIGXFSZ
    // A limit on file size should be an error from a write, like a full disk, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    store_.replay([this](const protocol::Record& record) { hall_.replay(record); }, store::Rounds::Abridged);
    const Now now = read_clocks();
    pending_ = hall_.open(now);
    if (!options.resume) pending_ += hall_.wind_up(now);
    protocol::Configure settings = options.settings;
    if (!settings.title) settings.title = class_name_in(options);
    pending_ += or_fail(hall_.configure(settings));
    choose_game(options, now);
    if (options.tournament && hall_.has_open_tournament()) {
        log_info("Resuming the open tournament, with the rules that it was opened with.");
    } else if (options.tournament) {
        pending_ += or_fail(hall_.open_tournament(*options.tournament, now));
    }
    commit(std::exchange(pending_, {}).records);
    hall_id_ = hall_.advert().hall;
    try {
        if (options.discoverable) advertiser_.emplace(net::Endpoint{options.bind.ip, transport_.port()});
    } catch (const Failure& failure) {
        log_error(fmt::format("Players will have to type the address: port {} is not free. {}", net::discovery_port,
                              failure.what()));
    }
}

void Host::Loop::choose_game(const Options& options, Now now) {
    if (!options.room) return;
    std::vector<RoomInfo> rooms = hall_.rooms();
    // Only a room with the game that was asked for is resumed in its place.
    const auto& setup = options.room->setup;
    const std::string title = setup ? games::find_game(setup->game)->about().title.english() : "";
    const auto has_the_game = [&](const RoomInfo& room) {
        if (room.position && room.position->stages > 0) return options.room->plan.has_value();
        return !options.room->plan && room.game_title.value_or(Translated{}).en == title;
    };
    for (const RoomInfo& room : rooms) {
        if (room.phase != RoomPhase::Finished && !has_the_game(room))
            log_info(fmt::format("Room {} is still open from before, with another game.", number_of(room.room)));
    }
    std::erase_if(rooms, std::not_fn(has_the_game));
    auto resumed = std::ranges::find_if(rooms, [](const RoomInfo& room) { return room.phase != RoomPhase::Finished; });
    // The hall keeps a finished room after a restart only if its players may have missed the end.
    if (resumed == rooms.end() && exit_when_done_) resumed = rooms.begin();
    if (resumed == rooms.end()) {
        game_ = or_fail(hall_.open_room(*options.room, pending_, now));
        return;
    }
    game_ = resumed->room;
    if (resumed->phase == RoomPhase::Waiting && resumed->round == 0) {
        // The resumed room has played no round, so the options given for this run replace its old ones.
        const protocol::OpenRoom& room = *options.room;
        pending_ +=
            or_fail(hall_.edit_room({{{}, *game_}, room.title, room.options, room.pin, room.setup, room.plan}, now));
        return;
    }
    log_info(fmt::format("Resuming game {} at round {}, with the options that it was opened with.", number_of(*game_),
                         resumed->position ? resumed->position->round : resumed->round));
}

void Host::Loop::run(const std::function<bool()>& should_stop) {
    while (!should_stop() && !done()) {
        wait();
        announce_web();
        transport_.receive();
        const Now now = read_clocks();
        commit_loop_.pass(take_events(), now);
        update_outage();
        checkpoint_if_due(now.time);
        if (advertiser_) advertiser_->answer([this] { return hall_.advert(); });
    }
    // Players must have received the results before close() stores that they were delivered.
    drain();
    commit_loop_.close(read_clocks());
    drain();
}

void Host::Loop::update_outage() {
    const bool out = hall_.network_is_out();
    if (std::exchange(outage_, out) == out) return;
    if (out) log_info("Most players cannot be heard. The clocks are stopped until the network is back.");
    transport_.set_outage(out);
    web_.set_outage(out);
}

// A WAL checkpoint is due once the host has been idle for a while. ClockSaved, which is written every second of a
// round, neither schedules nor postpones one.
void Host::Loop::commit(std::span<const protocol::Record> records) {
    store_.commit(records);
    const auto is_clock = [](const protocol::Record& record) {
        return std::holds_alternative<protocol::ClockSaved>(record);
    };
    if (!std::ranges::all_of(records, is_clock)) checkpoint_at_ = steady_now() + idle_before_checkpoint;
}

void Host::Loop::checkpoint_if_due(Time now) {
    const bool due =
        (checkpoint_at_ && now >= *checkpoint_at_ && !commit_loop_.batch_deadline()) || store_.has_lost_log();
    if (!due || commit_loop_.storage_is_failing()) return;
    checkpoint_at_ = store_.checkpoint() ? std::nullopt : std::optional{now + idle_before_checkpoint};
}

void Host::Loop::wait() {
    Millis longest = transport_.longest_wait();
    if (const auto deadline = earliest(hall_.next_deadline(), commit_loop_.batch_deadline());
        deadline && !storage_error_)
        longest = std::min(longest, *deadline - steady_now());
    std::vector<net::SocketHandle> sockets{transport_.handle()};
    if (advertiser_) sockets.push_back(advertiser_->handle());
    waker_.wait(sockets, longest);
}

void Host::Loop::announce_web() {
    // The announcement repeats the hall's settings, which must not be sent while they may be unsaved.
    if (commit_loop_.storage_is_failing()) return;
    const WebStatus web = web_.status();
    if (const Effects effects = hall_.announce_web(web.port, web.port && web.publishing); !effects.outgoing.empty())
        send_effects(effects, encode_messages(effects), transport_, web_);
}

std::vector<net::Event> Host::Loop::take_events() {
    std::vector<net::Event> events = transport_.take_events();
    web_.add_events_to(events);
    return events;
}

void Host::Loop::report(const std::optional<Phrase>& error) {
    error ? log_error(error->english() + " Play is paused until it can be saved.") : log_info("Saving works again.");
    const std::scoped_lock lock{storage_error_mutex_};
    storage_error_ = error;
}

bool Host::Loop::done() const {
    if (!exit_when_done_ || storage_error_ || hall_.anyone_away_from_a_room()) return false;
    if (runs_tournament_) return !hall_.has_open_tournament();
    const std::vector<RoomInfo> rooms = hall_.rooms();
    const auto unfinished = [&](const RoomInfo& room) {
        return room.phase != RoomPhase::Finished && room.room == game_.value_or(room.room);
    };
    return (game_ || !rooms.empty()) && std::ranges::none_of(rooms, unfinished);
}

void Host::Loop::drain() {
    const Time until = steady_now() + max_drain_time;
    const net::SocketHandle socket = transport_.handle();
    for (transport_.pump(); (transport_.busy() || web_.busy()) && steady_now() < until; transport_.pump())
        waker_.wait({&socket, 1}, drain_poll_interval);
}

Host::Host(const Options& options) : loop_{std::make_unique<Loop>(options)} {}

Host::~Host() = default;

void Host::run(const std::function<bool()>& should_stop) { loop_->run(should_stop); }

std::uint16_t Host::port() const { return loop_->transport_.port(); }

const std::string& Host::key() const { return loop_->key_; }

const std::string& Host::hall_id() const { return loop_->hall_id_; }

bool Host::discoverable() const { return loop_->advertiser_.has_value(); }

std::optional<Phrase> Host::storage_error() const {
    const std::scoped_lock lock{loop_->storage_error_mutex_};
    return loop_->storage_error_;
}

WebStatus Host::web() const { return loop_->web_.status(); }

void Host::set_web_switches(const WebSwitches& switches) const { loop_->web_.set_switches(switches); }

void Host::wake() const { loop_->waker_.wake(); }

HostThread::HostThread(const Options& options)
    : host_{options}, thread_{[this](const std::stop_token& stop) {
          try {
              host_.run([&] { return stop.stop_requested(); });
          } catch (const Failure& failure) {
              log_error(failure.what());
          }
      }} {}

HostThread::~HostThread() {
    thread_.request_stop();
    host_.wake();
}

}  // namespace goldstone::host
