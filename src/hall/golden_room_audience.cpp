// The room's people: coming, going, and what they are shown.
#include "core/text.h"
#include "hall/disguise.h"
#include "hall/golden_room.h"

namespace goldstone::hall {

using namespace protocol;

namespace {

constexpr int history_page_rounds = 500;

}  // namespace

void GoldenRoom::admit(PlayerId player) {
    audience_.insert(player);
    commons_.people.change(player).place = {.room = id(), .activity = Activity::GoldenPoint};
}

void GoldenRoom::dismiss(PlayerId player) {
    if (audience_.erase(player) > 0) commons_.people.change(player).place = {};
}

void GoldenRoom::apply(const SeatChanged& change) {
    board_.apply(change);
    if (change.seating == Seating::In) {
        admit(change.player);
    } else {
        dismiss(change.player);
    }
}

Effects GoldenRoom::change_seat(PlayerId player, Seating seating) {
    const PlayerSaved& who = commons_.people.at(player).saved;
    // A seat keeps the name that it was taken under, so that a game's data has one name for each player.
    const Seat* seat = board_.seat_of(player);
    return record(SeatChanged{{id()}, player, seat != nullptr ? seat->name : who.name, who.is_bot, seating});
}

std::optional<Refusal> GoldenRoom::refusal_for(PlayerId player, const JoinRoom& join) const {
    if (board_.seat_of(player) != nullptr) return std::nullopt;
    const bool trusted = commons_.people.at(player).is_host || audience_.contains(player);
    if (!trusted && !saved_.pin.empty() && fold(join.pin) != fold(saved_.pin)) {
        return join.pin.empty() ? Refusal::PinNeeded : Refusal::WrongPin;
    }
    if (join.watch) return std::nullopt;
    if (finished()) return Refusal::GameOver;
    if (round_ > 0 && !options().late_joining) return Refusal::NoLateJoining;
    if (board_.count().seats >= golden::max_players) return Refusal::HostFull;
    return std::nullopt;
}

Effects GoldenRoom::enter(PlayerId player, bool watch, Now now) {
    Effects effects;
    const bool seated = board_.seat_of(player) != nullptr;
    if (!watch && !(seated && audience_.contains(player))) effects += change_seat(player, Seating::In);
    if (watch && seated) effects += change_seat(player, round_ == 0 ? Seating::Gone : Seating::In);
    admit(player);
    return std::move(effects) + greet(player, now);
}

Effects GoldenRoom::greet(PlayerId player, Now now) {
    board_.set_present(player, true);
    roster_changed_ = true;
    const People& people = commons_.people;
    Effects effects =
        people.tell(player, state(now)) + people.tell(player, board_.seat_state(player)) + roster_for(player);
    if (const int last = board_.closed_rounds(); last > 0) {
        effects += people.tell(player, board_.result(last));
        effects += people.tell(player, board_.your_round(player, last));
    }
    return effects;
}

void GoldenRoom::drop(PlayerId player) {
    if (board_.seat_of(player) == nullptr) return dismiss(player);
    board_.set_present(player, false);
    roster_changed_ = commons_.lobby_changed = true;
}

Effects GoldenRoom::leave(PlayerId player) {
    if (board_.seat_of(player) != nullptr) return change_seat(player, round_ == 0 ? Seating::Gone : Seating::Away);
    dismiss(player);
    return {};
}

Effects GoldenRoom::vacate_if_unstarted() {
    Effects effects;
    if (round_ > 0 || finished()) return effects;
    for (const golden::Entry& entry : board_.entries()) effects += change_seat(entry.player, Seating::Gone);
    return effects;
}

Effects GoldenRoom::remove(PlayerId player) {
    if (!holds_seat(player)) return audience_.contains(player) ? leave(player) : Effects{};
    Effects effects = change_seat(player, Seating::Gone);
    // Everyone who was behind them moves up.
    if (board_.closed_rounds() > 0) {
        for (const PlayerId other : audience_) effects += commons_.people.tell(other, board_.seat_state(other));
    }
    return effects;
}

Result<Effects> GoldenRoom::handle(PlayerId player, const GetRound& get, Now) const {
    if (get.round < 1 || get.round > board_.closed_rounds()) return Refusal::NoSuchRound;
    RoundPage page = board_.round_page(player, get.round, get.page);
    page.room = id();
    return commons_.people.tell(player, std::move(page));
}

Result<Effects> GoldenRoom::handle(PlayerId player, const GetHistory& get, Now) const {
    HistoryPage page{.room = id()};
    for (int round = std::max(get.from_round, 1);
         round <= board_.closed_rounds() && std::ssize(page.rounds) < history_page_rounds; ++round) {
        page.rounds.push_back(board_.your_round(player, round));
    }
    return commons_.people.tell(player, std::move(page));
}

Result<Effects> GoldenRoom::handle(PlayerId player, const GetData& get, Now) const {
    const bool is_host = commons_.people.at(player).is_host;
    if (!is_published(options(), finished()) && !is_host) return Refusal::NotPublished;
    DataPage page = board_.data_page(get.from_round);
    page.room = id();
    page.started_at = started_at_;
    return commons_.people.tell(player, options().anonymous ? disguise(std::move(page), secret_) : std::move(page));
}

RoomState GoldenRoom::state(Now now) const {
    RoomState state{id(), saved_.title, options(), saved_.pin, phase_, round_, paused_at_.has_value()};
    if (phase_length_) state.left_ms = std::max(Millis{}, phase_began_ + *phase_length_ - clock(now));
    state.length_ms = phase_length_;
    return state;
}

Effects GoldenRoom::announce(Now now) const { return commons_.people.tell(audience_, state(now)); }

Roster GoldenRoom::roster(int page) const {
    Roster roster = board_.roster(page);
    roster.round = round_;
    return roster;
}

Effects GoldenRoom::roster_for(PlayerId player) const {
    return commons_.people.tell(player, roster(commons_.people.at(player).browsing.seats_page));
}

std::map<int, GoldenRoom::Readers> GoldenRoom::readers_by_page() const {
    std::map<int, Readers> pages;
    for (const PlayerId player : audience_) {
        const Player& who = commons_.people.at(player);
        if (!who.connection) continue;
        Readers& readers = pages[Page{who.browsing.seats_page, static_cast<std::size_t>(board_.count().seats)}.number];
        (who.takes_progress ? readers.of_progress : readers.of_rosters).push_back(*who.connection);
    }
    return pages;
}

Effects GoldenRoom::publish_roster() {
    roster_changed_ = false;
    just_submitted_.clear();
    Effects effects;
    for (auto& [page, readers] : readers_by_page()) {
        readers.of_rosters.insert(readers.of_rosters.end(), readers.of_progress.begin(), readers.of_progress.end());
        effects += sending(std::move(readers.of_rosters), roster(page));
    }
    return effects;
}

Effects GoldenRoom::publish_progress() {
    std::ranges::sort(just_submitted_);
    Effects effects;
    for (auto& [page, readers] : readers_by_page()) {
        Roster whole = roster(page);
        Progress progress{round_, whole.submitted, whole.awaited};
        for (const Standing& row : whole.standings) {
            if (std::ranges::binary_search(just_submitted_, row.player)) progress.players.push_back(row.player);
        }
        effects += sending(std::move(readers.of_progress), std::move(progress));
        effects += sending(std::move(readers.of_rosters), std::move(whole));
    }
    just_submitted_.clear();
    return effects;
}

RoomInfo GoldenRoom::info() const {
    return {.room = id(),
            .title = saved_.title,
            .options = options(),
            .phase = phase_,
            .round = round_,
            .players = board_.count().present,
            .has_pin = !saved_.pin.empty(),
            .joinable = !finished() && (round_ == 0 || options().late_joining)};
}

}  // namespace goldstone::hall
