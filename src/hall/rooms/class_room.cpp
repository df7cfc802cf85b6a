#include "hall/rooms/class_room.h"

#include "hall/pin_ticket.h"
#include "hall/rooms/describe_room.h"

namespace goldstone::hall {

using namespace protocol;
using std::chrono::seconds;

namespace {

// A finished room is archived after this long, by when the final result has reached everyone who is connected.
constexpr seconds archive_delay{3};

// A bot forfeits a round by stepping out until it is over. If all have, nobody is left to close it.
bool all_have_forfeited(const RoomData& room) {
    const auto stepped_out = [&](const Seat* seat) { return seat->is_bot && !room.audience.contains(seat->player); };
    return room.seats.count().seats > 0 && std::ranges::all_of(room.seats.by_player(), stepped_out);
}

}  // namespace

FormScoring& ClassRoom::forms() {
    if (forms_ == nullptr) throw std::logic_error{"a room without forms has a record of one with them"};
    return *forms_;
}

void ClassRoom::apply(const RoomSaved& saved) {
    // A lesson's scoring may hold stages that the host has skipped.
    const bool same_lesson = saved.plan && saved.plan == room_.saved.plan;
    room_.saved = saved;
    room_.context.lobby_changed = true;
    if (started() || same_lesson) return;
    if (!saved.has_forms()) {
        scoring_ = make_version_1_scoring(room_);
        return;
    }
    auto forms = std::make_unique<FormScoring>(room_);
    forms_ = forms.get();
    scoring_ = std::move(forms);
    game_title_ = saved.plan ? Translated::of(Phrase("Lesson")) : forms_->position().title;
}

void ClassRoom::apply(const SeatChanged& change) {
    if (change.ready) return room_.seats.set_ready(change.player, *change.ready);
    if (change.seating == Seating::Gone) scoring_->keep_total_of(change.player);
    room_.seats.apply(change);
    if (forms_ != nullptr && room_.clock.is_open())
        room_.seats.set_sitting_out(change.player, !forms_->is_asked(change.player));
    change.seating == Seating::In ? admit(change.player) : dismiss(change.player);
}

void ClassRoom::apply(const RoundOpened& opened) {
    const seconds length{scoring_->pacing().seconds};
    room_.clock.open(opened.round, opened.time, unless_zero<Millis>(length));
    if (forms_ != nullptr) forms_->apply(opened);
    if (!room_.started_at) room_.started_at = opened.at;
    room_.context.lobby_changed = true;
}

void ClassRoom::apply(const RoundClosed& closed) {
    scoring_->apply(closed);
    // Of the rounds that are replayed without their lines, only the first has anything to tell the seats.
    if (!closed.abridged || closed.round == 1) room_.seats.close_round();
    roster_.forget_submissions();
    const std::optional<int> break_seconds = scoring_->pacing().break_seconds;
    room_.clock.close(closed.time, break_seconds ? std::optional<Millis>{seconds{*break_seconds}} : std::nullopt);
}

void ClassRoom::apply(const RoomFinished& finished) {
    if (forms_ != nullptr) forms_->apply(finished);
    room_.clock.finish();
    room_.context.lobby_changed = true;
}

void ClassRoom::apply(const RoomArchived&) {
    archived_ = true;
    archive_at_.reset();
}

// Coming and going

void ClassRoom::admit(PlayerId player) {
    room_.audience.insert(player);
    people().move(player, {.room = id(), .activity = Activity::InRoom});
}

void ClassRoom::dismiss(PlayerId player) {
    if (room_.audience.erase(player) > 0) people().change(player).place = {};
}

Effects ClassRoom::change_seat(PlayerId player, Seating seating) {
    const PlayerSaved& who = people().at(player).saved;
    // A seat keeps the name that it was taken under, so that a game's data has one name for each player.
    const Seat* seat = room_.seats.find(player);
    return record(SeatChanged{{id()}, player, seat != nullptr ? seat->name : who.name, who.is_bot, seating});
}

std::string_view ClassRoom::pin_for(PlayerId player) const {
    const bool trusted =
        room_.seats.find(player) != nullptr || people().at(player).is_host || room_.audience.contains(player);
    return trusted ? std::string_view{} : room_.saved.pin;
}

std::optional<Refusal> ClassRoom::refusal_for(PlayerId player, const JoinRoom& join) const {
    if (!can_be_shown_to(player)) return Refusal::NeedsNewerApp;
    if (room_.seats.find(player) != nullptr || join.watch) return std::nullopt;
    if (finished()) return Refusal::GameOver;
    if (started() && !room_.options().late_joining) return Refusal::NoLateJoining;
    if (locked()) return Refusal::RoomLocked;
    if (room_.seats.count().seats >= room_.context.setup.max_players) return Refusal::HostFull;
    return std::nullopt;
}

Effects ClassRoom::enter(PlayerId player, bool watch, Now now) {
    Effects effects;
    const bool seated = room_.seats.find(player) != nullptr;
    if (!watch && !(seated && room_.audience.contains(player))) effects += change_seat(player, Seating::In);
    if (watch && seated) effects += change_seat(player, started() ? Seating::In : Seating::Gone);
    admit(player);
    return std::move(effects) + greet(player, now);
}

Effects ClassRoom::greet(PlayerId player, Now now) {
    room_.seats.set_attendance(player, Attendance::Present);
    roster_.mark_changed();
    return people().tell(player, state(now)) + people().tell(player, seat_state(player)) + roster_.send_to(player) +
           scoring_->greet(player);
}

Effects ClassRoom::drop(PlayerId player, Now now) {
    const Attendance attendance = room_.context.presence.of(player);
    // A seat in a game that never began is not kept from week to week.
    const bool left_over = !started() && !people().at(player).greeted;
    if (attendance == Attendance::Absent && (room_.seats.find(player) == nullptr || left_over))
        return leave(player, now);
    room_.seats.set_attendance(player, attendance);
    roster_.mark_changed();
    room_.context.lobby_changed = true;
    return {};
}

Effects ClassRoom::leave(PlayerId player, Now) {
    if (room_.seats.find(player) != nullptr) return change_seat(player, started() ? Seating::Away : Seating::Gone);
    dismiss(player);
    return {};
}

// When a seat has gone, everyone who was behind it moves up a rank, and is told so.
Effects ClassRoom::remove(PlayerId player, Now now) {
    if (!holds_seat(player)) return room_.audience.contains(player) ? leave(player, now) : Effects{};
    Effects effects = change_seat(player, Seating::Gone);
    return room_.clock.closed_rounds() > 0 ? std::move(effects) + tell_seats() : std::move(effects);
}

void ClassRoom::rename(PlayerId player, const std::string& name) {
    room_.seats.set_name(player, name);
    scoring_->forget_names();
    roster_.mark_changed();
}

Effects ClassRoom::close(Now now) {
    Effects effects;
    if (auto ended = command(EndGame{}, now)) effects += *std::move(ended);
    while (!room_.audience.empty()) {
        const PlayerId player = *room_.audience.begin();
        dismiss(player);
        if (!people().at(player).is_host) people().change(player).closed_room = ending_for(player);
    }
    return std::move(effects) + archive();
}

Effects ClassRoom::archive() { return finished() && !archived_ ? record(RoomArchived{{id()}}) : Effects{}; }

// The players' requests

Result<Effects> ClassRoom::handle(PlayerId player, const Ready& ready, Now) {
    if (finished()) return Refusal::GameOver;
    const Seat* seat = room_.seats.find(player);
    if (seat == nullptr) return Refusal::NotSeated;
    Effects effects;
    if (seat->ready != ready.ready)
        effects += record(SeatChanged{{id()}, player, seat->name, seat->is_bot, Seating::In, ready.ready});
    return std::move(effects) + people().tell(player, seat_state(player));
}

Result<Effects> ClassRoom::handle(PlayerId player, const Submit& submit, Now now) {
    if (!room_.clock.is_open() || submit.round != room_.clock.round()) {
        // A client that missed the answer asks again, perhaps after the round has closed.
        if (forms_ == nullptr || !forms_->run().counted(player, submit.round, submit.numbers))
            return Refusal::RoundClosed;
        return people().tell(player, Accepted{submit.round, {}, submit.numbers});
    }
    const Seat* seat = room_.seats.find(player);
    if (seat == nullptr) return Refusal::NotSeated;
    auto decision = scoring_->read_decision(*seat, submit.numbers);
    if (!decision) return decision.error();
    Effects effects = decision->answered ? record(*decision->answered) : Effects{};
    if (!decision->mistakes.empty()) {
        return std::move(effects) + people().tell(player, Corrections{submit.round, decision->mistakes}) +
               people().tell(player, error_for(Refusal::WrongAnswer, Submit::type));
    }
    std::vector<Rational>& numbers = decision->numbers;
    const bool has_texts = forms_ != nullptr && forms_->has_tried(player);
    if (has_texts) effects += people().tell(player, seat_state(player));
    effects += people().tell(player,
                             Accepted{submit.round, numbers, has_texts ? std::optional{submit.numbers} : std::nullopt});
    // The same again is one submission, with the time of the first.
    if (numbers == seat->numbers) return effects;

    if (!seat->submitted()) roster_.mark_submitted(player);
    Submitted submitted{{id()}, submit.round, player, std::move(numbers), now.wall, room_.clock.elapsed(now.time)};
    apply(submitted);
    effects.records.emplace_back(std::move(submitted));
    return effects;
}

Result<Effects> ClassRoom::handle(PlayerId player, const ResultsRequest& request, Now) const {
    auto page = scoring_->answer(player, request);
    if (!page) return page.error();
    return people().tell(player, *std::move(page));
}

bool ClassRoom::awaits(PlayerId player, const Request& request) const {
    const auto* submit = std::get_if<Submit>(&request);
    const Seat* seat = room_.seats.find(player);
    return submit != nullptr && room_.clock.is_open() && submit->round == room_.clock.round() && seat != nullptr &&
           !seat->submitted() && !seat->sits_out && (forms_ == nullptr || !forms_->has_tried(player));
}

std::optional<bool> ClassRoom::has_submitted(PlayerId player) const {
    const Seat* seat = room_.clock.is_open() ? room_.seats.find(player) : nullptr;
    return seat != nullptr && !seat->sits_out ? std::optional{seat->submitted()} : std::nullopt;
}

// The host's commands

Result<Effects> ClassRoom::command(const EditRoom& edit, Now now) {
    const RoomSaved& saved = room_.saved;
    if (edit.setup && (!saved.setup || edit.setup->game != saved.setup->game)) return Refusal::BadOptions;
    if (edit.plan && !saved.plan) return Refusal::BadOptions;
    auto edited = describe_room({{id()},
                                 edit.title,
                                 edit.options,
                                 edit.pin,
                                 saved.at,
                                 saved.locked,
                                 edit.setup ? edit.setup : saved.setup,
                                 edit.plan ? edit.plan : saved.plan,
                                 saved.seed});
    if (!edited) return edited.error();
    const bool same_setup = edited->setup == saved.setup && edited->plan == saved.plan;
    if ((started() || finished()) && (edited->options != saved.options || !same_setup)) return Refusal::GameStarted;
    Effects effects = record(*edited);
    effects += announce(now);
    if (same_setup) return effects;
    for (const PlayerId player : room_.audience) effects += scoring_->greet(player);
    return effects;
}

Result<Effects> ClassRoom::command(const StartRound&, Now now) {
    if (finished()) return Refusal::GameOver;
    if (room_.clock.is_open()) return Refusal::RoundOpen;
    if (!has_enough_players()) return Refusal::NotEnoughPlayers;
    Effects effects = open_round(now);
    return std::move(effects) + announce(now);
}

Result<Effects> ClassRoom::command(const Pause& pause, Now now) {
    if (finished()) return Refusal::GameOver;
    Effects effects = record(PauseChanged{{id()}, pause.paused, now.time});
    return std::move(effects) + announce(now);
}

Result<Effects> ClassRoom::command(const AddTime& add, Now now) {
    if (finished()) return Refusal::GameOver;
    if (!room_.clock.length()) return Refusal::Untimed;
    if (add.seconds <= 0 || add.seconds > games::max_seconds) return Refusal::BadOptions;
    Effects effects = record(TimeAdded{{id()}, seconds{add.seconds}});
    return std::move(effects) + announce(now);
}

Result<Effects> ClassRoom::command(const CloseRound& close, Now now) {
    if (!room_.clock.is_open() || close.round != room_.clock.round()) return Refusal::RoundClosed;
    Effects effects = close_round(now);
    return std::move(effects) + announce(now);
}

Result<Effects> ClassRoom::command(const EndGame&, Now now) {
    if (finished()) return Refusal::GameOver;
    Effects effects;
    if (forms_ != nullptr && forms_->has_decisions()) effects += cut_stage(forms_->run().now().stage, now);
    if (room_.clock.is_open() && room_.seats.count().submitted > 0) effects += close_round(now);
    if (!finished()) effects += finish(now);
    return std::move(effects) + announce(now);
}

Result<Effects> ClassRoom::command(const LockRoom& lock, Now now) {
    if (finished()) return Refusal::GameOver;
    RoomSaved saved = room_.saved;
    saved.locked = unless_zero(lock.locked);
    Effects effects = record(saved);
    return std::move(effects) + announce(now);
}

Result<Effects> ClassRoom::command(const ClearAbsent&, Now now) {
    if (finished()) return Refusal::GameOver;
    std::vector<PlayerId> absent;
    for (const Seat* seat : room_.seats.by_player()) {
        if (seat->attendance == Attendance::Absent) absent.push_back(seat->player);
    }
    Effects effects;
    for (const PlayerId player : absent) effects += change_seat(player, Seating::Gone);
    if (room_.clock.closed_rounds() > 0) effects += tell_seats();
    return std::move(effects) + advance(now);
}

// A stage can be extended until the next has opened, unless it has been cut short.
Result<Effects> ClassRoom::command(const ExtendStage& extend, Now now) {
    if (finished()) return Refusal::GameOver;
    if (!plan() || extend.stage > forms_->run().lesson().stage_count()) return Refusal::BadOptions;
    const lesson::Run& run = forms_->run();
    if (extend.stage < std::max(run.now().stage, 1)) return Refusal::StageOver;
    if (extend.stage == run.now().stage && run.schedule().is_cut()) return Refusal::StageOver;
    const int most = run.lesson().game(extend.stage).game->about().paid ? games::max_setup_rounds : 1;
    if (extend.rounds < run.schedule().rounds_of(extend.stage) || extend.rounds > most) return Refusal::BadOptions;
    Effects effects = record(StageChanged{{id()}, extend.stage, extend.rounds});
    return std::move(effects) + forms_->send_results() + announce(now);
}

Result<Effects> ClassRoom::command(const SkipStage& skip, Now now) {
    if (finished()) return Refusal::GameOver;
    if (!plan() || skip.stage > forms_->run().lesson().stage_count()) return Refusal::BadOptions;
    if (skip.stage < forms_->position().stage) return Refusal::StageOver;
    Effects effects = cut_stage(skip.stage, now);
    return std::move(effects) + announce(now);
}

// Rounds

bool ClassRoom::should_close(Now now) const {
    if (!running()) return false;
    if (room_.clock.has_run_out(now.time)) return true;
    const Headcount heads = room_.seats.count();
    return heads.present + heads.away > 0 ? heads.awaited == 0 : !room_.clock.length() && all_have_forfeited(room_);
}

bool ClassRoom::should_open(Now now) const {
    const RoundClock& clock = room_.clock;
    if (clock.paused() || clock.is_open() || finished()) return false;
    if (!has_enough_players() || room_.seats.count().only_bots_present() || scoring_->pacing().awaits_host)
        return false;
    return clock.phase() == RoomPhase::Break ? clock.has_run_out(now.time) : room_.seats.count().unready == 0;
}

Effects ClassRoom::advance(Now now) {
    Effects effects;
    if (should_close(now)) effects += close_round(now);
    while (should_open(now)) {
        effects += open_round(now);
        // In a step that asks only stand-ins, nobody is waited for.
        if (forms_ != nullptr && should_close(now)) effects += close_round(now);
    }
    if (!effects.records.empty()) effects += announce(now);
    if (finished() && !archived_ && !archive_at_ && !anyone_away()) archive_at_ = now.time + archive_delay;
    if (archive_at_ && now.time >= *archive_at_) effects += archive();
    return effects;
}

std::optional<Time> ClassRoom::next_deadline() const {
    const Headcount heads = room_.seats.count();
    const bool deserted = room_.clock.phase() == RoomPhase::Break &&
                          (heads.present == 0 || heads.only_bots_present() || scoring_->pacing().awaits_host);
    return room_.clock.deadline() && !deserted ? room_.clock.deadline() : archive_at_;
}

Effects ClassRoom::open_round(Now now) {
    Effects effects = record(RoundOpened{{id()}, room_.clock.round() + 1, now.time, now.wall});
    if (forms_ == nullptr) return effects;
    if (auto dealt = forms_->deal()) {
        effects += record(*std::move(dealt));
        effects += forms_->introduce();
    }
    return std::move(effects) + tell_seats();
}

Effects ClassRoom::close_round(Now now) {
    RoundClosed closed{{id()}, room_.clock.round(), now.time, now.wall};
    Effects effects;
    if (auto scored = scoring_->score(closed)) {
        auto* step = std::get_if<StepClosed>(&*scored);
        effects += step != nullptr ? record(std::move(*step)) : record(std::get<RoundSettled>(*std::move(scored)));
    }
    effects += record(closed);
    effects += tell_results();
    if (!scoring_->pacing().exists) effects += finish(now);
    return effects;
}

Effects ClassRoom::tell_results() const {
    Effects effects;
    // Two for each player, and room for the few that follow.
    effects.outgoing.reserve(2 * room_.audience.size() + 8);
    if (auto shared = scoring_->shared_result()) effects += people().tell(room_.audience, *std::move(shared));
    for (const PlayerId player : room_.audience) {
        const auto connection = people().at(player).connection;
        if (!connection) continue;
        if (auto result = scoring_->personal_result(player))
            effects.outgoing.push_back({{*connection}, *std::move(result)});
        effects.outgoing.push_back({{*connection}, seat_state(player)});
    }
    return forms_ != nullptr ? std::move(effects) + forms_->send_results() : std::move(effects);
}

// A round that is between its steps is settled as well.
Effects ClassRoom::cut_stage(int stage, Now now) {
    Effects effects = record(StageChanged{{id()}, stage});
    const bool is_present_stage = stage == forms_->run().now().stage;
    if (is_present_stage && room_.clock.is_open()) return std::move(effects) + close_round(now);
    const bool between_steps = is_present_stage && !forms_->run().open().plays().empty();
    if (between_steps) effects += record(forms_->settle());
    effects += between_steps ? tell_results() : forms_->send_results();
    if (!room_.clock.is_open() && !scoring_->pacing().exists) effects += finish(now);
    return effects;
}

// The last standings go out at once, ahead of the news that the game is over. A lesson's totals may have been held
// back.
Effects ClassRoom::finish(Now now) {
    Effects effects = record(RoomFinished{{id()}, now.wall});
    if (plan()) effects += tell_seats() + forms_->send_results();
    return std::move(effects) + roster_.publish();
}

// What people are shown

RoomState ClassRoom::state(Now now) const {
    const RoomSaved& saved = room_.saved;
    const RoundClock& clock = room_.clock;
    return {.room = id(),
            .title = saved.title,
            .options = saved.options,
            .pin = saved.pin,
            .phase = clock.phase(),
            .round = clock.round(),
            .paused = clock.paused(),
            .left_ms = clock.left(now.time),
            .length_ms = clock.length(),
            .locked = saved.locked,
            .ticket = ticket_if_needed(saved.pin, room_.context.setup.host_key),
            .setup = saved.setup,
            .game_title = game_title_,
            .position = forms_ != nullptr ? std::optional{forms_->position()} : std::nullopt,
            .awaits_host = unless_zero(!clock.is_open() && !finished() && scoring_->pacing().awaits_host)};
}

SeatState ClassRoom::seat_state(PlayerId player) const {
    const Seat* seat = room_.seats.find(player);
    if (seat == nullptr) return {};
    return {true,
            seat->ready,
            seat->numbers,
            seat->total.floor,
            room_.private_payoffs ? 0 : room_.seats.rank_of(*seat),
            seat->total.precise(),
            forms_ != nullptr ? forms_->part_of(player) : std::nullopt};
}

Effects ClassRoom::tell_seats() const {
    Effects effects;
    for (const PlayerId player : room_.audience) effects += people().tell(player, seat_state(player));
    return effects;
}

ClosedRoom ClassRoom::ending_for(PlayerId player) const {
    ClosedRoom ending{id(), room_.saved.title, room_.clock.closed_rounds(), room_.seats.count().seats};
    ending.game_title = game_title_;
    if (room_.shows_totals_to(people().at(player))) ending.leaders = room_.seats.leaders();
    if (const SeatState seat = seat_state(player); seat.seated && ending.rounds > 0) {
        ending.total = seat.total;
        ending.precise_total = seat.precise_total;
        ending.rank = unless_zero(seat.rank);
    }
    return ending;
}

RoomInfo ClassRoom::info() const {
    return {.room = id(),
            .title = room_.saved.title,
            .options = room_.options(),
            .phase = room_.clock.phase(),
            .round = room_.clock.round(),
            .players = room_.seats.count().present,
            .has_pin = !room_.saved.pin.empty(),
            .joinable = !finished() && !locked() && (!started() || room_.options().late_joining),
            .game_title = game_title_,
            .position = forms_ != nullptr ? std::optional{forms_->position()} : std::nullopt};
}

}  // namespace goldstone::hall
