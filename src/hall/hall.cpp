#include "hall/hall.h"

#include "protocol/codec.h"

namespace goldstone::hall {

using namespace protocol;

namespace {

Effects refuse(ConnectionId connection, const Request& request, Refusal refusal) {
    return sending({connection}, error_for(refusal, type_of(request)));
}

bool is_upload(const Request& request) {
    return std::holds_alternative<ImportMembers>(request) || std::holds_alternative<PlanPiece>(request);
}

// Of two who are merged, a member is the one who stays.
bool drops_an_entrant(const MergePlayers& merge, const People& people, const Tournaments& tournaments) {
    const Player* merged = people.find(merge.player);
    const PlayerId gone = merged != nullptr && merged->saved.is_on_list() ? merge.into : merge.player;
    return tournaments.is_open() && tournaments.newest()->entrant(gone) != nullptr;
}

bool starts_gomoku(const Request& request) {
    const auto is_rematch = [](std::optional<OfferKind> kind) { return kind == OfferKind::Rematch; };
    const Overloaded starts{[](const OpenTable&) { return true; },
                            [](const Challenge&) { return true; },
                            [](const QuickMatch&) { return true; },
                            [](const OpenTournament&) { return true; },
                            [](const PairRound&) { return true; },
                            [](const JoinTable& join) { return !join.watch; },
                            [&](const Offer& offer) { return is_rematch(offer.kind); },
                            [&](const Answer& answer) { return answer.accept && is_rematch(answer.kind); },
                            [](const auto&) { return false; }};
    return std::visit(starts, request);
}

}  // namespace

void Hall::replay(const Record& record) {
    const auto apply = [this]<class Fact>(const Fact& fact) {
        if constexpr (requires { fact.options; }) {
            if (const auto problem = check(fact.options)) throw broken_record(fact.game, *problem);
        }
        if constexpr (requires { fact.time; }) context_.time.restore(fact.time);
        // A record that has no branch here, and that Rooms does not take, fails to compile.
        if constexpr (std::is_same_v<Fact, HallSaved>) {
            context_.settings = fact;
        } else if constexpr (std::is_same_v<Fact, PlayerSaved>) {
            context_.people.apply(fact);
        } else if constexpr (std::is_same_v<Fact, GomokuSummary>) {
            context_.results.add(fact);
        } else if constexpr (std::is_base_of_v<TournamentRecord, Fact>) {
            tournaments_.apply(fact);
        } else if constexpr (!std::is_same_v<Fact, ClockSaved> && !std::is_same_v<Fact, PlayerRenamed> &&
                             !std::is_same_v<Fact, ResultChanged>) {
            rooms_.replay(fact);
        }
    };
    std::visit(apply, record);
    if (std::holds_alternative<RoundClosed>(record)) stored();
}

Effects Hall::open(Now now) {
    context_.time.start(now.time);
    Effects effects = rooms_.resume(context_.time.advance_to(now));
    context_.people.take_changed();
    if (context_.presence.anyone_away()) context_.time.hold().begin_until_all_are_back(now.time);
    if (context_.settings.id.empty()) context_.settings.id = context_.setup.new_secret();
    return std::move(effects) + storing(context_.settings);
}

void Hall::stored() {
    if (!context_.setup.recall) return;
    for (auto& [id, room] : rooms_.class_rooms()) room.release_old_rounds();
}

void Hall::connect(ConnectionId connection, Now now, std::uint32_t address) {
    connections_.add(connection, address, now.time);
}

Effects Hall::disconnect(ConnectionId connection, Now now) {
    now = context_.time.advance_to(now);
    approvals_.forget(connection);
    const auto player = connections_.remove(connection);
    if (!player) return {};
    Effects effects = rooms_.make_away(*player, now);
    return std::move(effects) + settle(now);
}

Effects Hall::take_goodbye(ConnectionId connection, Now now) {
    now = context_.time.advance_to(now);
    approvals_.forget(connection);
    const auto player = connections_.remove(connection);
    if (!player) return {};
    Effects effects = rooms_.make_absent(*player, now);
    return std::move(effects) + settle(now);
}

void Hall::set_silent(ConnectionId connection, bool silent, Now now) {
    const Connection* from = connections_.find(connection);
    if (from != nullptr && from->player) context_.presence.set_silent(*from->player, silent, now.time);
}

Effects Hall::receive(ConnectionId connection, std::string_view text, Now now) {
    const auto request = decode_request(text);
    if (request) return handle(connection, *request, now);
    Connection* from = connections_.find(connection);
    if (from == nullptr) return {};
    if (connections_.take_request(*from, nullptr, now.time)) return sending({connection}, request.error());
    return sending({connection}, error_for(Refusal::RateLimited, request.error().request));
}

Effects Hall::handle(ConnectionId connection, const Request& request, Now now) {
    const Time uptime = now.time;
    now = context_.time.advance_to(now);
    Connection* from = connections_.find(connection);
    if (from == nullptr) return {};
    const std::optional<PlayerId> player = from->player;
    // A request that a game is waiting for is never limited, and neither is a goodbye or a host's class list or plan.
    const Room* room = player ? rooms_.room_of(*player) : nullptr;
    const bool unlimited =
        (room != nullptr && room->awaits(*player, request)) ||
        (player && (std::holds_alternative<Goodbye>(request) || std::holds_alternative<SignOut>(request))) ||
        (player && is_upload(request) && context_.people.at(*player).is_host);
    if (!unlimited && !connections_.take_request(*from, &request, uptime))
        return refuse(connection, request, Refusal::RateLimited);
    if (!player) {
        if (std::holds_alternative<Ping>(request) && approvals_.is_waiting(connection))
            return sending({connection}, Pong{});
        const auto* hello = std::get_if<Hello>(&request);
        return hello != nullptr ? greet(connection, *hello, now) : refuse(connection, request, Refusal::HelloFirst);
    }
    const bool throttled = is_throttled(request);
    if (throttled && !connections_.throttled().free_at(uptime)) {
        return connections_.throttled().keep({connection, request}) ? Effects{}
                                                                    : refuse(connection, request, Refusal::RateLimited);
    }
    // A deadline that has passed is dealt with before the request, however late the tick.
    Effects effects = rooms_.advance_around(*player, now);
    if (throttled) {
        effects += run_throttled(connection, request, now);
    } else {
        auto outcome = route(*player, request, now);
        effects += outcome ? *std::move(outcome) : refuse(connection, request, outcome.error());
        effects += rooms_.advance_around(*player, now);
    }
    return std::move(effects) + settle(now);
}

Effects Hall::greet(ConnectionId connection, const Hello& hello, Now now) {
    auto effects = admission_.answer(connection, hello, now);
    if (!effects) {
        Error error = error_for(effects.error(), Hello::type);
        if (effects.is(Refusal::OtherHall)) error.hall = context_.settings.id;
        return sending({connection}, std::move(error));
    }
    *effects += bring_up_to_date(connection, now);
    return *std::move(effects) + settle(now);
}

Effects Hall::bring_up_to_date(ConnectionId connection, Now now) {
    const auto player = connections_.find(connection)->player;
    if (!player) return {};
    Effects effects = publisher_.greet(*player) + board_show_.greet(*player);
    return std::move(effects) + rooms_.greet(*player, now);
}

Result<Effects> Hall::let_in(const LetIn& answer, Now now) {
    const std::vector<Approvals::Waiting> answered = approvals_.take(answer.request);
    if (answered.empty() && answer.request) return Refusal::NoSuchOffer;
    Effects effects;
    for (const Approvals::Waiting& waiting : answered) {
        auto admitted = answer.accept ? admission_.admit_approved(waiting, now) : Refusal::Declined;
        if (admitted) *admitted += bring_up_to_date(waiting.connection, now);
        effects +=
            admitted ? *std::move(admitted) : connections_.reject(waiting.connection, admitted.error(), Hello::type);
    }
    return effects;
}

Effects Hall::run_throttled(ConnectionId connection, const Request& request, Now now) {
    try {
        auto outcome = route(*connections_.find(connection)->player, request, now);
        if (!outcome) return refuse(connection, request, outcome.error());
        connections_.throttled().charge(*outcome, context_.time.uptime());
        return *std::move(outcome);
    } catch (const Failure&) {
        // An old round that cannot be recalled is no reason to stop the game.
        return refuse(connection, request, Refusal::NoSuchRound);
    }
}

Result<Effects> Hall::route(PlayerId player, const Request& request, Now now) {
    if (context_.settings.gomoku == false && starts_gomoku(request)) return Refusal::GameOff;
    const auto by_kind = [&]<class Kind>(const Kind& kind) -> Result<Effects> {
        if (std::is_base_of_v<HostOnly, Kind> && !context_.people.at(player).is_host) return Refusal::NotHost;
        if (std::is_same_v<Kind, OpenRoom> && context_.settings.rooms == false) return Refusal::GameOff;
        if constexpr (std::is_same_v<Kind, MergePlayers>) {
            if (drops_an_entrant(kind, context_.people, tournaments_)) return Refusal::TournamentOpen;
        }
        if constexpr (Handles<Admission, Kind>) {
            return admission_.handle(player, kind, now);
        } else if constexpr (Handles<Moderation, Kind>) {
            return moderation_.handle(player, kind, now);
        } else if constexpr (Handles<ListUpload, Kind>) {
            return list_upload_.handle(player, kind, now);
        } else if constexpr (Handles<Tournaments, Kind>) {
            return tournaments_.handle(player, kind, now);
        } else if constexpr (Handles<TournamentPages, Kind>) {
            return tournament_pages_.handle(player, kind, now);
        } else if constexpr (Handles<ClubLadder, Kind>) {
            return ladder_.handle(player, kind, now);
        } else if constexpr (Handles<BoardShow, Kind>) {
            return board_show_.handle(player, kind, now);
        } else if constexpr (std::is_same_v<Kind, LetIn>) {
            return let_in(kind, now);
        } else if constexpr (Handles<Publisher, Kind>) {
            return publisher_.handle(player, kind, now);
        } else if constexpr (std::is_same_v<Kind, Configure>) {
            auto effects = configure(kind);
            if (effects && kind.gomoku == false) *effects += rooms_.stop_gomoku_pairing(now);
            return effects;
        } else if constexpr (std::is_same_v<Kind, Say>) {
            const Room* room = rooms_.room_of(player);
            const Now uptime{context_.time.uptime(), now.wall};
            return room != nullptr ? chat_.say(player, kind, room->audience(), uptime)
                                   : chat_.say(player, kind, {}, uptime);
        } else {
            return rooms_.route(player, kind, now);
        }
    };
    return std::visit(by_kind, request);
}

Result<Effects> Hall::configure(const Configure& change) {
    HallSaved& settings = context_.settings;
    const auto title = clean_line(change.title.value_or(settings.title), max_title_length);
    if (!title) return title.error();
    const auto pin = clean_line(change.pin.value_or(settings.pin), max_pin_length);
    if (!pin) return pin.error();
    const int return_seconds = change.return_seconds.value_or(usual_return_seconds);
    if (return_seconds < least_return_seconds || return_seconds > most_return_seconds) return Refusal::BadOptions;
    if (change.return_seconds) settings.return_seconds = return_seconds;
    settings.title = *title;
    settings.pin = *pin;
    settings.chat = change.chat.value_or(settings.chat);
    const auto only_if_off = [](bool on) { return on ? std::nullopt : std::optional{false}; };
    if (change.gomoku) settings.gomoku = only_if_off(*change.gomoku);
    if (change.rooms) settings.rooms = only_if_off(*change.rooms);
    return storing(settings) + publisher_.announce_settings();
}

Result<GameId> Hall::open_room(const OpenRoom& open, Effects& effects, Now now) {
    return rooms_.open(open, effects, now);
}

Result<Effects> Hall::edit_room(const EditRoom& edit, Now now) {
    return rooms_.route(PlayerId{}, edit, context_.time.advance_to(now));
}

Effects Hall::interrupt(Now now) {
    context_.time.hold().begin(now.time);
    context_.time.advance_to(now);
    connections_.restart_greetings(now.time);
    return publisher_.announce_settings();
}

Effects Hall::settle(Now now) {
    Effects effects = tournaments_.advance(now);
    effects += board_show_.follow_presenter();
    effects += publisher_.tell_changed();
    return tournament_pages_.has_untold_end() ? std::move(effects) + tournament_pages_.publish() : std::move(effects);
}

// Begins a hold if the network has gone out, and ends one whose time has come.
Effects Hall::follow_hold(Now now) {
    Hold& hold = context_.time.hold();
    const Time uptime = context_.time.uptime();
    const bool was_on = hold.is_on();
    context_.presence.forget_long_silences(uptime);
    hold.follow_network(uptime);
    Effects effects = hold.is_on() && !was_on ? publisher_.announce_settings() : Effects{};
    if (const auto end = hold.end(uptime); !end || uptime < *end) return effects;
    hold.release();
    return std::move(effects) + publisher_.announce_settings() + rooms_.announce(now);
}

Effects Hall::tick(Now now) {
    const Time uptime = now.time;
    now = context_.time.advance_to(now);
    Effects effects = follow_hold(now);
    while (const auto absent = holding() ? std::nullopt : context_.presence.take_overdue(now.time))
        effects += rooms_.drop(*absent, now);
    effects += connections_.reject_ungreeted(uptime);
    effects += rooms_.advance(now);
    while (const auto next = connections_.throttled().take_next(uptime))
        effects += run_throttled(next->connection, next->request, now);
    effects += settle(now);
    effects += publisher_.publish_due();
    if (now.time >= context_.time.next_save() && next_in_play()) effects += context_.time.save();
    return effects;
}

// The next deadline of a game, in play time. While any game is being timed, saving the clock is one too.
std::optional<Time> Hall::next_in_play() const {
    const std::optional<Time> next = earliest(rooms_.next_deadline(), tournaments_.next_deadline());
    return next || rooms_.any_round_running() ? earliest(next, context_.time.next_save()) : std::nullopt;
}

std::optional<Time> Hall::next_deadline() const {
    const PlayTime& time = context_.time;
    const std::optional<Time> in_play = earliest(next_in_play(), context_.presence.next_overdue());
    std::optional<Time> next = earliest(time.hold().end(time.uptime()), context_.presence.outage_deadline());
    if (!holding() && in_play) next = time.uptime_at(*in_play);
    return earliest(next, earliest(publisher_.next_deadline(), connections_.next_deadline()));
}

Effects Hall::wind_up(Now now) { return rooms_.wind_up(context_.time.advance_to(now)); }

Effects Hall::close() {
    Effects effects;
    for (auto& [id, room] : rooms_.class_rooms()) effects += room.archive();
    for (const ConnectionId connection : connections_.all()) approvals_.forget(connection);
    effects += connections_.reject_all(Refusal::HostClosed);
    return std::move(effects) + context_.time.save();
}

}  // namespace goldstone::hall
