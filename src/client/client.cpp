#include "client/client.h"

#include <algorithm>

#include "core/base64.h"

namespace goldstone::client {

using namespace protocol;

namespace {

constexpr Millis retry_delay{500};
constexpr std::size_t most_early_chat = 100;
constexpr std::size_t most_finished_tables = 100;

// Whether we show a room or a table that the host has yet to put us back in.
bool is_returning(const State& state) {
    return state.settled && !state.you.room && !state.you.table && (state.room || state.table);
}

}  // namespace

Client::Client(Hello hello) : hello_{std::move(hello)} {
    hello_.version = current_version;
    hello_.progress = hello_.forms = true;
    hello_.club = hello_.club.value_or(true);
}

void Client::send(Request request) {
    if (const auto* submit = std::get_if<Submit>(&request); submit != nullptr && state_.room) {
        state_.room->unconfirmed = *submit;
        state_.room->late.reset();
    }
    if (const auto* browse = std::get_if<Browse>(&request)) state_.browsing = *browse;
    if (const auto* follow = std::get_if<FollowTournament>(&request);
        follow != nullptr && follow->tournament == GameId{})
        state_.club.page.reset();
    if (state_.link != Link::Online) return;
    if (auto* open = std::get_if<OpenRoom>(&request); open != nullptr && open->plan) send_plan_pieces(*open);
    outbox_.push_back(std::move(request));
}

// Sends all but the end of a long plan ahead. JSON may double the text.
void Client::send_plan_pieces(OpenRoom& open) {
    constexpr std::size_t most_bytes = max_request_bytes / 2 - 1024;
    std::string_view rest = *open.plan;
    int offset = 0;
    while (rest.size() > most_bytes) {
        std::size_t size = most_bytes;
        while (size > 1 && (static_cast<unsigned char>(rest[size]) & 0xC0) == 0x80) --size;
        outbox_.emplace_back(PlanPiece{{}, std::string{rest.substr(0, size)}, offset});
        rest.remove_prefix(size);
        offset += static_cast<int>(size);
    }
    if (offset == 0) return;
    open.plan = std::string{rest};
    open.plan_offset = offset;
}

void Client::start_download() {
    if (!state_.room) return;
    state_.room->download.emplace();
    send(GetData{});
}

std::optional<golden::Archive> Client::take_download() {
    if (!state_.room || !state_.room->download || !state_.room->download->complete) return std::nullopt;
    return std::exchange(state_.room->download, std::nullopt)->archive;
}

void Client::send_list(std::span<const Member> members, bool keep_others, bool preview) {
    // JSON may double the text, and adds this much for each member.
    constexpr std::size_t member_overhead = 32;
    constexpr std::size_t most_bytes = max_request_bytes - 256;
    state_.imported.reset();
    ImportMembers piece{.more = true, .keep_others = keep_others, .preview = preview};
    std::size_t bytes = 0;
    for (const Member& member : members) {
        const std::size_t size = 2 * (member.number.size() + member.name.size()) + member_overhead;
        if (bytes + size > most_bytes) {
            send(piece);
            piece.offset += static_cast<int>(std::exchange(piece.members, {}).size());
            bytes = 0;
        }
        piece.members.push_back(member);
        bytes += size;
    }
    piece.more = false;
    send(std::move(piece));
}

void Client::start_copy() {
    state_.copy.emplace();
    send(GetCopy{});
}

std::optional<std::string> Client::take_copy() {
    if (!state_.copy || !state_.copy->complete()) return std::nullopt;
    return std::exchange(state_.copy, std::nullopt)->bytes;
}

void Client::connected() {
    outbox_ = {hello_};
    retry_at_.reset();
}

void Client::lost() {
    outbox_.clear();
    early_chat_.clear();
    if (state_.link != Link::Online) return;
    state_.link = Link::Reconnecting;
    // Nobody knows what the host's clocks are doing, and they may well have stopped.
    state_.frozen_at = state_.game_time(now_);
}

void Client::end(Refusal cause) {
    outbox_.clear();
    state_.link = Link::Ended;
    state_.cause = cause;
}

void Client::receive(const Message& message, Time now) {
    now_ = now;
    const auto by_kind = [&](const auto& kind) {
        if constexpr (requires { fold(kind, now); }) {
            fold(kind, now);
        } else if (state_.room) {
            fold(*state_.room, kind, now);
        }
    };
    if (state_.link != Link::Ended) std::visit(by_kind, message);
}

void Client::tick(Time now) {
    now_ = now;
    if (!retry_at_ || now < *retry_at_) return;
    retry_at_.reset();
    if (state_.link != Link::Online) return connected();
    ++state_.epoch;
    catch_up();
}

// Asks again for whatever a lost link, a full disk or the request limit cut short.
void Client::catch_up() {
    if (state_.copy && !state_.copy->complete()) send(GetCopy{{}, std::ssize(state_.copy->bytes)});
    if (is_returning(state_) && state_.table) send(JoinTable{state_.table->state.table, true});
    if (!state_.room) return;
    ClassRoom& room = *state_.room;
    if (is_returning(state_)) send(JoinRoom{room.state.room, room.state.pin, !room.seat.seated});
    if (room.unconfirmed) send(*room.unconfirmed);
    if (room.download && !room.download->complete) send(GetData{static_cast<int>(room.download->rounds.size()) + 1});
    fetching_history_ = false;
    fetch_history(room);
}

// A bot has no use for the rounds that it missed.
void Client::fetch_history(const ClassRoom& room) {
    if (hello_.is_bot || fetching_history_ || room.history_known == room.history.size()) return;
    fetching_history_ = true;
    send(GetHistory{static_cast<int>(room.history_known) + 1});
}

void Client::fold(const Welcome& welcome, Time) {
    returned_ = welcome.hall == state_.me.hall && welcome.player == state_.me.player;
    if (!returned_) state_ = State{.epoch = state_.epoch};
    state_.link = Link::Online;
    state_.cause.reset();
    state_.me = welcome;
    state_.browsing = {};
    hello_.token = welcome.token;
    hello_.name = welcome.name;
    if (hello_.hall) hello_.hall = welcome.hall;
    hello_.member = hello_.code = hello_.attempt = std::nullopt;
    hello_.newcomer = hello_.ask_host = std::nullopt;
    state_.waiting.reset();
    state_.entry_requests = {};
    state_.shown_board.reset();
    state_.settled = false;
    ++state_.epoch;
    for (const protocol::Chat& chat : std::exchange(early_chat_, {})) state_.chat.hear(chat, welcome.player, returned_);
}

void Client::fold(const Error& error, Time now) {
    const Refusal refusal = refusal_from_code(error.code).value_or(Refusal::BadRequest);
    if (refusal == Refusal::Replaced || refusal == Refusal::Removed || refusal == Refusal::SignedOut)
        return end(refusal);
    if (refusal == Refusal::OtherHall) state_.other_hall = error.hall;
    if (refusal == Refusal::HostClosed && state_.link != Link::Connecting) {
        state_.cause = refusal;
        state_.frozen_at = state_.game_time(now);
        return lost();
    }
    if (refusal == Refusal::StorageFailed) {
        if (state_.link == Link::Connecting) return end(refusal);
        state_.storage_failed = true;
        state_.frozen_at = state_.game_time(now);
        if (error.request == Hello::type) retry_at_ = now + retry_delay;
        return;
    }
    if (error.request == Hello::type) return end(refusal);

    const bool joining = error.request == JoinRoom::type || error.request == JoinTable::type;
    const bool retried = error.request == Submit::type || error.request == GetHistory::type ||
                         error.request == GetData::type || error.request == GetCopy::type ||
                         (joining && is_returning(state_));
    if (refusal == Refusal::RateLimited) {
        retry_at_ = retry_at_.value_or(now + retry_delay);
        if (retried) return;
    }
    if (state_.room && error.request == Submit::type) {
        auto refused = std::exchange(state_.room->unconfirmed, std::nullopt);
        if (refused && refusal == Refusal::RoundClosed) state_.room->late = std::move(refused);
        if (state_.room->late) return;
    }
    if (state_.room && error.request == GetData::type) state_.room->download.reset();
    if (error.request == GetCopy::type) state_.copy.reset();
    if (joining) forget_places_left();
    state_.notice = Notice{refusal, error.request, now, state_.notice ? state_.notice->serial + 1 : 1};
}

void Client::fold(const WaitingForHost& waiting, Time) {
    state_.waiting = waiting.request;
    hello_.hall = waiting.hall;
}

void Client::fold(const HallState& hall, Time now) {
    state_.hall = hall;
    state_.frozen_at = hall.holding ? std::optional{state_.game_time(now)} : std::nullopt;
    if (!std::exchange(state_.storage_failed, false) || !state_.settled) return;
    ++state_.epoch;
    catch_up();
}

void Client::fold(const You& you, Time) {
    state_.you = you;
    decline_muted_challengers();
    if (std::exchange(state_.settled, true)) return forget_places_left();
    // A host keeps the places of those who have a game to come back to. Others ask for theirs again.
    if (you.room || you.table || you.closed_room) forget_places_left();
    catch_up();
}

void Client::mute(PlayerId player, bool muted) {
    state_.chat.mute(player, muted);
    decline_muted_challengers();
}

void Client::decline_muted_challengers() {
    std::erase_if(state_.you.challenges, [this](const ChallengeInfo& challenge) {
        const bool muted = state_.chat.is_muted(challenge.other.player);
        if (muted) send(AnswerChallenge{challenge.other.player, false});
        return muted;
    });
}

void Client::forget_places_left() {
    if (state_.room && state_.you.room != state_.room->state.room) state_.room.reset();
    if (state_.table && state_.you.table != state_.table->state.table) {
        state_.chat.forget({ChatScope::Table, number_of(state_.table->state.table)});
        state_.table.reset();
    }
}

void Client::fold(const Renamed& renamed, Time) {
    const auto& [player, name] = renamed;
    if (player == state_.me.player) hello_.name = state_.me.name = name;
    ++state_.renamings;
    state_.last_renamed = player;
    state_.chat.rename(player, name);
    if (state_.room) state_.room->rename(player, name);
    for (ChallengeInfo& challenge : state_.you.challenges) {
        if (challenge.other.player == player) challenge.other.name = name;
    }
    if (auto& made = state_.you.challenging; made && made->other.player == player) made->other.name = name;
}

void Client::fold(const CopyPiece& piece, Time) {
    if (!state_.copy) return;
    Copy& copy = *state_.copy;
    if (piece.offset == 0) copy = {piece.copy, {}, piece.size};
    // A piece that was asked for twice comes twice.
    if (piece.copy == copy.serial && piece.offset != std::ssize(copy.bytes)) return;
    if (piece.copy != copy.serial) return start_copy();
    for (const std::string& part : piece.parts) copy.bytes += from_base64(part).value_or("");
    if (!copy.complete() && std::ssize(copy.bytes) > piece.offset) send(GetCopy{{}, std::ssize(copy.bytes)});
}

void Client::fold(const TournamentList& list, Time) {
    state_.club.tournaments = list.tournaments;
    std::erase_if(state_.club.tournaments,
                  [](const TournamentInfo& info) { return check(info.rules.options).has_value(); });
}

std::optional<gomoku::Record> Client::take_record() {
    const auto told = std::exchange(state_.club.record, std::nullopt);
    const auto game = told ? replay_told(told->options, told->moves, told->choices, told->fifths) : std::nullopt;
    if (!told || !game) return std::nullopt;
    return gomoku::Record{
        told->outcome ? game->judged(*told->outcome) : *game, told->black, told->white, {}, told->started_at};
}

void Client::fold(const Lobby& lobby, Time) { state_.lobby = lobby; }

void Client::fold(const protocol::Chat& chat, Time) {
    if (state_.link == Link::Online) return state_.chat.hear(chat, state_.me.player, returned_);
    if (early_chat_.size() < most_early_chat) early_chat_.push_back(chat);
}

void Client::fold(const RoomState& room, Time now) {
    if (check(room.options)) return;
    if (!state_.room || state_.room->state.room != room.room) {
        state_.room.emplace();
        returned_ = false;
        fetching_history_ = false;
    }
    // Only those in a room are sent it, and the `you` that says so may still be on its way.
    state_.you.room = room.room;
    state_.room->apply(room, now);
}

void Client::fold(const TableState& table, Time now) {
    const bool arriving = !state_.table;
    if (arriving) state_.table.emplace();
    if (arriving || state_.table->state.table != table.table) returned_ = false;
    const bool is_news = state_.table->state.game != table.game || state_.table->state.outcome != table.outcome;
    if (!state_.table->apply(table, now)) {
        if (arriving) state_.table.reset();
    } else if (is_news && table.outcome && !hello_.is_bot && state_.table->side_of(state_.me.player) &&
               finished_tables_.size() < most_finished_tables) {
        finished_tables_.push_back(*state_.table);
    }
}

void Client::fold(ClassRoom& room, const SeatState& seat, Time) { room.seat = seat; }

void Client::fold(ClassRoom& room, const Accepted& accepted, Time) {
    if (!room.has_forms() || (accepted.round == room.state.round && room.is_open()))
        room.seat.numbers = accepted.numbers;
    // Otherwise a change of mind may still be on its way.
    if (!room.unconfirmed || room.unconfirmed->round != accepted.round) return;
    if (accepted.typed == room.unconfirmed->numbers || is_same(*room.unconfirmed, accepted.round, accepted.numbers))
        room.unconfirmed.reset();
}

void Client::fold(ClassRoom& room, const Roster& roster, Time) { room.roster = roster; }

void Client::fold(ClassRoom& room, const Progress& progress, Time) {
    Roster& roster = room.roster;
    if (progress.round != roster.round) return;
    roster.submitted = progress.submitted;
    roster.awaited = progress.awaited;
    for (const PlayerId player : progress.players) {
        const auto row = std::ranges::find(roster.standings, player, &Standing::player);
        if (row != roster.standings.end()) row->submitted = true;
    }
}

void Client::fold(ClassRoom& room, const RoundResult& result, Time now) {
    if (!room.result || room.result->round != result.round) room.result_at = now;
    room.result = result;
}

void Client::fold(ClassRoom& room, const YourRound& round, Time) {
    room.apply(round);
    room.confirm_if_counted();
    if (state_.settled) fetch_history(room);
}

void Client::fold(ClassRoom& room, const HistoryPage& page, Time) {
    if (page.room != room.state.room) return;
    const std::size_t known = room.history_known;
    for (const YourRound& round : page.rounds) room.apply(round);
    fetching_history_ = false;
    if (room.history_known > known) fetch_history(room);
}

void Client::fold(ClassRoom& room, const RoundPage& page, Time) {
    if (page.room == room.state.room) room.page = page;
}

void Client::fold(ClassRoom& room, const DataPage& page, Time) {
    if (page.room != room.state.room || !room.download) return;
    const std::size_t had = room.download->rounds.size();
    room.apply(page);
    const std::size_t has = room.download->rounds.size();
    if (!room.download->complete && has > had) send(GetData{static_cast<int>(has) + 1});
}

void Client::fold(ClassRoom& room, const GameForm& form, Time) {
    if (form.room == room.state.room) room.apply(form);
}

void Client::fold(ClassRoom& room, const Outcomes& outcomes, Time now) {
    if (outcomes.room == room.state.room) room.apply(outcomes, now);
}

void Client::fold(ClassRoom& room, const Corrections& corrections, Time) { room.corrections = corrections; }

void Client::fold(ClassRoom& room, const Desk& desk, Time) {
    if (desk.room == room.state.room) room.desk = desk;
}

void Client::fold(ClassRoom& room, const StageResult& result, Time) {
    if (result.room == room.state.room) room.results[result.summary.stage] = result.summary;
}

}  // namespace goldstone::client
