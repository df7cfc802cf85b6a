#include "hall/hall.h"

#include "core/text.h"
#include "hall/disguise.h"
#include "protocol/codec.h"

namespace goldstone::hall {

using namespace protocol;

namespace {

// A crash can hand back up to this much time; it never takes any away.
constexpr std::chrono::seconds heartbeat_interval{1};

template <class Handler, class Request>
concept Handles = requires(Handler& handler, const Request& request) {
    handler.handle(PlayerId{}, request, Now{});
};

}  // namespace

Hall::Hall(Setup setup) : setup_{std::move(setup)} { commons_.random = Random{setup_.seed}; }

GoldenRoom& Hall::room_for_record(GameId game) {
    if (const auto found = rooms_.find(game); found != rooms_.end()) return found->second;
    const auto recall = [this, game](int round, std::optional<PlayerId> only) {
        return setup_.recall(game, round, only);
    };
    return rooms_.try_emplace(game, commons_, disguise_secret(setup_.host_key, game), recall).first->second;
}

void Hall::stored() {
    if (!setup_.recall) return;
    for (auto& [id, room] : rooms_) room.let_go_of_old_rounds();
}

void Hall::replay(const Record& record) {
    const auto apply = [this]<class Fact>(const Fact& fact) {
        if constexpr (requires { fact.options; }) {
            if (const auto problem = check(fact.options)) {
                throw Failure{Phrase("Stored game {0} breaks the rules: {1}", number_of(fact.game), *problem)};
            }
        }
        if constexpr (requires { fact.time; }) play_time_ = std::max(play_time_, fact.time);
        if constexpr (std::is_same_v<Fact, HallSaved>) commons_.settings = fact;
        if constexpr (std::is_same_v<Fact, PlayerSaved>) commons_.people.apply(fact);
        if constexpr (std::is_base_of_v<RoomRecord, Fact>) room_for_record(fact.game).apply(fact);
        if constexpr (std::is_same_v<Fact, GomokuStarted>) replayed_tables_[fact.game] = &club_.restore_table(fact);
        if constexpr (std::is_base_of_v<TableRecord, Fact>) replayed_tables_.at(fact.game)->apply(fact);
    };
    std::visit(apply, record);
    if (std::holds_alternative<RoundClosed>(record)) stored();
}

Effects Hall::open(Now now) {
    uptime_ = now.time;
    play_time_saved_ = play_time_;
    replayed_tables_.clear();
    commons_.people.take_changed();
    for (const PlayerId player : commons_.people.outside_lobby()) expected_.insert(player);
    if (!expected_.empty()) hold_until_ = now.time + longest_hold;
    hold_ends_when_all_back_ = true;
    if (commons_.settings.id.empty()) commons_.settings.id = setup_.new_secret();
    return storing(commons_.settings);
}

Now Hall::catch_up(Now now) {
    if (!holding()) play_time_ += now.time - uptime_;
    uptime_ = now.time;
    return {play_time_, now.wall};
}

Effects Hall::interrupt(Now now) {
    hold_until_ = now.time + longest_hold;
    hold_ends_when_all_back_ = false;
    catch_up(now);
    for (auto& [connection, deadline] : greet_by_) deadline = now.time + time_to_greet;
    return announce_settings();
}

Effects Hall::end_hold(Now now) {
    hold_until_.reset();
    Effects effects = announce_settings();
    for (const PlayerId player : std::exchange(expected_, {})) effects += depart(player, now);
    for (const auto& [id, room] : rooms_) effects += room.announce(now);
    for (const auto& [id, table] : club_.tables()) effects += table.announce(now);
    return effects;
}

// The next deadline of a game, in play time. While any game is being timed, saving the clock is one too.
std::optional<Time> Hall::next_in_play() const {
    std::optional<Time> next = club_.next_deadline();
    bool timing = false;
    for (const auto& [id, room] : rooms_) {
        next = earliest(next, room.next_deadline());
        timing = timing || room.running();
    }
    return next || timing ? earliest(next, play_time_saved_ + heartbeat_interval) : std::nullopt;
}

Effects Hall::tick(Now now) {
    now = catch_up(now);
    Effects effects;
    if (holding() && (uptime_ >= *hold_until_ || (hold_ends_when_all_back_ && expected_.empty()))) {
        effects += end_hold(now);
    }
    while (!greet_by_.empty() && uptime_ >= greet_by_.begin()->second) {
        effects += show_out(greet_by_.begin()->first, Refusal::HelloFirst);
    }
    for (auto& [id, room] : rooms_) effects += room.advance(now);
    effects += club_.advance(now);
    while (const auto errand = errands_.take_next(uptime_))
        effects += run_errand(errand->connection, errand->request, now);
    effects += tell_changed();
    if (uptime_ >= next_presence_ && presence_changed()) effects += publish_presence();
    if (uptime_ >= next_progress_ && progress_made()) effects += publish_progress();
    if (play_time_ >= play_time_saved_ + heartbeat_interval && next_in_play()) {
        play_time_saved_ = play_time_;
        effects += storing(ClockSaved{play_time_});
    }
    return effects;
}

std::optional<Time> Hall::next_deadline() const {
    const std::optional<Time> in_play = next_in_play();
    std::optional<Time> next = hold_until_;
    if (!holding() && in_play) next = uptime_ + (*in_play - play_time_);
    if (presence_changed()) next = earliest(next, std::max(next_presence_, uptime_));
    if (progress_made()) next = earliest(next, std::max(next_progress_, uptime_));
    next = earliest(next, errands_.next_deadline());
    // Connections are numbered in order of arrival, so the first is the first due.
    if (!greet_by_.empty()) next = earliest(next, greet_by_.begin()->second);
    return next;
}

Effects Hall::receive(ConnectionId connection, std::string_view text, Now now) {
    const auto request = decode_request(text);
    if (request) return handle(connection, *request, now);
    const auto visit = visits_.find(connection);
    if (visit == visits_.end()) return {};
    if (visit->second.allowance.take(now.time)) return sending({connection}, request.error());
    return sending({connection}, error_for(Refusal::RateLimited, request.error().request));
}

Effects Hall::handle(ConnectionId connection, const Request& request, Now now) {
    now = catch_up(now);
    const auto visit = visits_.find(connection);
    if (visit == visits_.end()) return {};
    const auto refuse = [&](Refusal refusal) { return sending({connection}, error_for(refusal, type_of(request))); };
    const std::optional<PlayerId> player = visit->second.player;
    if (!(player && is_due(*player, request)) && !visit->second.allowance.take(uptime_)) {
        return refuse(Refusal::RateLimited);
    }

    const auto* hello = std::get_if<Hello>(&request);
    if (!player && hello == nullptr) return refuse(Refusal::HelloFirst);
    const bool errand = player && is_errand(request);
    if (errand && !errands_.free_at(uptime_)) {
        return errands_.keep({connection, request}) ? Effects{} : refuse(Refusal::RateLimited);
    }
    // A deadline that has passed is dealt with before the request, however late the tick.
    Effects effects = player ? advance_around(*player, now) : Effects{};
    if (errand) return std::move(effects) + run_errand(connection, request, now) + tell_changed();
    auto outcome = player ? route(*player, request, now) : admit(connection, *hello, now);
    effects += outcome ? *std::move(outcome) : refuse(outcome.error());
    if (player) effects += advance_around(*player, now);
    return std::move(effects) + tell_changed();
}

Effects Hall::run_errand(ConnectionId connection, const Request& request, Now now) {
    const auto refuse = [&](Refusal refusal) { return sending({connection}, error_for(refusal, type_of(request))); };
    try {
        auto outcome = route(*visits_.at(connection).player, request, now);
        if (!outcome) return refuse(outcome.error());
        errands_.charge(*outcome, uptime_);
        return *std::move(outcome);
    } catch (const Failure&) {
        // An old round that cannot be recalled is no reason to stop the game.
        return refuse(Refusal::NoSuchRound);
    }
}

// A first submission in a round, or a move in turn.
bool Hall::is_due(PlayerId player, const Request& request) {
    if (const auto* submit = std::get_if<Submit>(&request)) {
        return room_of(player) != nullptr && room_of(player)->awaits(player, *submit);
    }
    const bool turn = std::holds_alternative<Move>(request) || std::holds_alternative<Choose>(request);
    return turn && club_.table_of(player) != nullptr && club_.table_of(player)->is_turn_of(player);
}

Effects Hall::advance_around(PlayerId player, Now now) {
    if (GoldenRoom* room = room_of(player)) return room->advance(now);
    if (const Table* table = club_.table_of(player)) return club_.advance(table->id(), now);
    return {};
}

GoldenRoom* Hall::room_of(PlayerId player) {
    const auto room = commons_.people.at(player).place.room;
    return room ? &rooms_.at(*room) : nullptr;
}

Result<Effects> Hall::route(PlayerId player, const Request& request, Now now) {
    const auto by_kind = [&]<class Kind>(const Kind& kind) -> Result<Effects> {
        if (std::is_base_of_v<HostOnly, Kind> && !commons_.people.at(player).is_host) return Refusal::NotHost;
        if constexpr (Handles<GoldenRoom, Kind>) {
            GoldenRoom* room = room_of(player);
            return room != nullptr ? room->handle(player, kind, now) : Refusal::NotInRoom;
        } else if constexpr (Handles<Table, Kind>) {
            return club_.at_table(player, kind, now);
        } else if constexpr (Handles<Club, Kind>) {
            return club_.handle(player, kind, now);
        } else if constexpr (std::is_base_of_v<RoomCommand, Kind> && !std::is_same_v<Kind, CloseRoom>) {
            const auto room = rooms_.find(kind.room);
            return room != rooms_.end() ? room->second.command(kind, now) : Refusal::NoSuchRoom;
        } else {
            return serve(player, kind, now);
        }
    };
    return std::visit(by_kind, request);
}

Result<Effects> Hall::serve(PlayerId, const Hello&, Now) { return Refusal::AlreadyGreeted; }

Result<Effects> Hall::serve(PlayerId player, const Leave&, Now now) { return leave(player, now); }

Result<Effects> Hall::serve(PlayerId, const Configure& change, Now) { return configure(change); }

Effects Hall::leave(PlayerId player, Now now) {
    GoldenRoom* room = room_of(player);
    if (room == nullptr) return club_.leave(player, now);
    Effects effects = room->leave(player);
    return std::move(effects) + room->advance(now);
}

Result<Effects> Hall::serve(PlayerId player, const JoinRoom& join, Now now) {
    const auto room = rooms_.find(join.room);
    if (room == rooms_.end()) return Refusal::NoSuchRoom;
    if (commons_.people.at(player).place.activity == Activity::Playing) return Refusal::Busy;
    if (const auto refusal = room->second.refusal_for(player, join)) return *refusal;

    Effects effects = club_.withdraw(player, Refusal::PlayerBusy, now);
    if (room_of(player) != &room->second) effects += leave(player, now);
    return std::move(effects) + room->second.enter(player, join.watch, now);
}

Result<GameId> Hall::open_room(const OpenRoom& open, Effects& effects, Now now) {
    auto saved = describe_room(open.title, open.options, open.pin);
    if (!saved) return saved.error();
    if (rooms_.size() >= max_rooms) return Refusal::TooManyRooms;
    saved->game = commons_.new_game(effects);
    saved->at = now.wall;
    room_for_record(saved->game).apply(*saved);
    effects += storing(*saved);
    return saved->game;
}

Result<Effects> Hall::edit_room(const EditRoom& edit, Now now) {
    const auto room = rooms_.find(edit.room);
    return room != rooms_.end() ? room->second.command(edit, catch_up(now)) : Refusal::NoSuchRoom;
}

Result<Effects> Hall::serve(PlayerId host, const OpenRoom& open, Now now) {
    if (commons_.people.at(host).place.activity == Activity::Playing) return Refusal::Busy;
    Effects effects;
    const auto room = open_room(open, effects, now);
    if (!room) return room.error();
    return std::move(effects) + *serve(host, JoinRoom{.room = *room, .watch = open.watch}, now);
}

Result<Effects> Hall::serve(PlayerId, const CloseRoom& close, Now now) {
    const auto room = rooms_.find(close.room);
    if (room == rooms_.end()) return Refusal::NoSuchRoom;
    Effects effects = room->second.close(now);
    rooms_.erase(room);
    commons_.lobby_changed = true;
    return effects;
}

Result<Effects> Hall::serve(PlayerId player, const Say& say, Now now) {
    if (const GoldenRoom* room = room_of(player)) return chat_.say(player, say, room->audience(), now);
    if (const Table* table = club_.table_of(player)) return chat_.say(player, say, table->audience(), now);
    return chat_.say(player, say, {}, now);
}

Result<Effects> Hall::configure(const Configure& change) {
    HallSaved& settings = commons_.settings;
    const auto title = clean_line(change.title.value_or(settings.title), max_title_length);
    if (!title) return title.error();
    const auto pin = clean_line(change.pin.value_or(settings.pin), max_pin_length);
    if (!pin) return pin.error();
    settings.title = *title;
    settings.pin = *pin;
    settings.chat = change.chat.value_or(settings.chat);
    return storing(settings) + announce_settings();
}

}  // namespace goldstone::hall
