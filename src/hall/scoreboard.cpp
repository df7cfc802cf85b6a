#include "hall/scoreboard.h"

#include <algorithm>
#include <set>

#include "hall/commons.h"

namespace goldstone::hall {

using namespace protocol;

namespace {

constexpr std::size_t closest_shown = 8;
constexpr std::size_t farthest_shown = 3;
constexpr std::size_t data_page_lines = 2000;

golden::Rational rounded(const golden::Rational& value) { return golden::Rational::parse(value.digits()).value_or(0); }

std::optional<golden::Rational> rounded(const std::optional<golden::Rational>& value) {
    return value ? std::optional{rounded(*value)} : std::nullopt;
}

}  // namespace

void Scoreboard::tally(const Seat& seat, int weight) {
    if (seat.removed) return;
    count_.seats += weight;
    count_.present += seat.present ? weight : 0;
    count_.ready += seat.present && seat.ready ? weight : 0;
    count_.submitted += seat.submitted() ? weight : 0;
    count_.awaited += seat.present && !seat.submitted() ? weight : 0;
}

template <class Change>
void Scoreboard::change_seat(PlayerId player, const Change& change) {
    const auto seat = std::ranges::lower_bound(seats_, player, {}, &Seat::player);
    if (seat == seats_.end() || seat->player() != player) return;
    tally(*seat, -1);
    change(*seat);
    tally(*seat, 1);
}

void Scoreboard::apply(const SeatChanged& change) {
    const auto place = std::ranges::lower_bound(seats_, change.player, {}, &Seat::player);
    if (place == seats_.end() || place->player() != change.player) {
        seats_.insert(place, Seat{.entry = {.player = change.player}, .removed = true});
    }
    change_seat(change.player, [&](Seat& seat) {
        seat.name = change.name;
        seat.is_bot = change.is_bot;
        seat.removed = change.seating == Seating::Gone;
        seat.present = change.seating == Seating::In;
        seat.ready = false;
    });
    standings_.clear();
}

void Scoreboard::apply(const Submitted& submitted) {
    change_seat(submitted.player, [&](Seat& seat) {
        seat.entry.numbers = submitted.numbers;
        seat.entry.submitted_at = submitted.at;
        seat.entry.response = submitted.response_ms;
    });
}

void Scoreboard::set_present(PlayerId player, bool present) {
    change_seat(player, [&](Seat& seat) { seat.present = present; });
}

void Scoreboard::set_ready(PlayerId player, bool ready) {
    change_seat(player, [&](Seat& seat) { seat.ready = ready; });
}

void Scoreboard::add(std::shared_ptr<const golden::Round> round) {
    std::vector<std::int64_t> totals;
    auto line = round->lines.begin();
    count_ = {};
    for (Seat& seat : seats_) {
        seat.entry = {.player = seat.player(), .total = seat.entry.total};
        seat.ready = false;
        tally(seat, 1);

        if (line == round->lines.end() || line->player != seat.player()) continue;
        seat.entry.total = totals.emplace_back(line->total);
        while (line != round->lines.end() && line->player == seat.player()) ++line;
    }
    if (line != round->lines.end()) throw std::out_of_range{"a round has a line for a player without a seat"};
    if (totals.empty()) totals.push_back(0);
    const auto middle = totals.begin() + std::ssize(totals) / 2;
    std::ranges::nth_element(totals, middle);
    const auto golden_point = rounded(round->golden_point);
    rounds_.push_back({std::move(round), golden_point, std::ranges::max(totals), *middle});
    standings_.clear();
}

const Seat* Scoreboard::seat_of(PlayerId player) const {
    const auto seat = std::ranges::lower_bound(seats_, player, {}, &Seat::player);
    return seat == seats_.end() || seat->player() != player || seat->removed ? nullptr : &*seat;
}

const Seat& Scoreboard::any_seat(PlayerId player) const {
    return seats_.at(
        static_cast<std::size_t>(std::ranges::lower_bound(seats_, player, {}, &Seat::player) - seats_.begin()));
}

std::vector<golden::Entry> Scoreboard::entries() const {
    std::vector<golden::Entry> entries;
    for (const Seat& seat : seats_) {
        if (!seat.removed) entries.push_back(seat.entry);
    }
    return entries;
}

const std::vector<const Seat*>& Scoreboard::standings() const {
    if (standings_.empty()) {
        for (const Seat& seat : seats_) {
            if (!seat.removed) standings_.push_back(&seat);
        }
        std::ranges::stable_sort(standings_, std::greater{}, [](const Seat* seat) { return seat->entry.total; });
    }
    return standings_;
}

int Scoreboard::rank_of(const Seat& seat) const {
    const auto ahead = [&](const Seat* other) { return other->entry.total > seat.entry.total; };
    const auto& order = standings();
    return static_cast<int>(std::ranges::partition_point(order, ahead) - order.begin()) + 1;
}

SeatState Scoreboard::seat_state(PlayerId player) const {
    const Seat* seat = seat_of(player);
    if (seat == nullptr) return {};
    return {true, seat->ready, seat->entry.numbers, seat->entry.total, rank_of(*seat)};
}

Roster Scoreboard::roster(int page) const {
    std::vector<const Seat*> order = standings();
    if (anonymous_) std::ranges::sort(order, {}, &Seat::player);
    const Page shown{page, order.size()};
    const Headcount heads = count();
    Roster roster{.seats = heads.seats,
                  .present = heads.present,
                  .ready = heads.ready,
                  .submitted = heads.submitted,
                  .awaited = heads.awaited,
                  .page = shown.number};
    for (std::size_t i = shown.begin; i < shown.end; ++i) {
        const Seat& seat = *order[i];
        Standing& row = roster.standings.emplace_back(
            Standing{seat.player(), seat.name, seat.is_bot, seat.present, seat.ready, seat.submitted()});
        if (anonymous_) continue;
        row.total = seat.entry.total;
        row.rank = rank_of(seat);
    }
    return roster;
}

ResultLine Scoreboard::describe(const golden::Round& round, const golden::Line& line, PlayerId reader) const {
    ResultLine described{.slot = line.slot,
                         .number = *line.number,
                         .distance = rounded(round.distance(line)),
                         .rank = line.rank,
                         .points = line.points};
    if (!anonymous_ || line.player == reader) {
        described.player = line.player;
        described.name = any_seat(line.player).name;
    }
    return described;
}

const Scoreboard::Ranked& Scoreboard::ranked(int number) const {
    if (last_ranked_.result.round == number) return last_ranked_;
    const golden::Round& round = *closed(number).round;
    RoundResult result{.round = number, .golden_point = closed(number).golden_point, .summary = summarise(round)};
    std::vector<const golden::Line*> lines;
    for (const golden::Line& line : round.lines) {
        if (!line.number) continue;
        lines.push_back(&line);
        result.players += line.slot == 1;
        result.winners += line.points > 0;
    }
    // Within a rank, not by seat, which would give an anonymous player away.
    std::ranges::stable_sort(lines, [](const golden::Line* a, const golden::Line* b) {
        return a->rank != b->rank       ? a->rank < b->rank
               : a->points != b->points ? a->points > b->points
                                        : a->number < b->number;
    });
    for (const golden::Line* line : lines) {
        if (result.closest.size() < closest_shown) result.closest.push_back(describe(round, *line, {}));
        if (line->points < 0 && result.farthest.size() < farthest_shown) {
            result.farthest.push_back(describe(round, *line, {}));
        }
    }
    return last_ranked_ = {std::move(result), std::move(lines)};
}

YourRound Scoreboard::your_round(PlayerId player, int number) const {
    const Closed& record = closed(number);
    const golden::Round& round = *record.round;
    YourRound yours{.round = number,
                    .golden_point = record.golden_point,
                    .best_total = record.best_total,
                    .median_total = record.median_total};
    const auto first = std::ranges::lower_bound(round.lines, player, {}, &golden::Line::player);
    const auto last = std::ranges::upper_bound(round.lines, player, {}, &golden::Line::player);
    for (const golden::Line& line : std::span{first, last}) {
        yours.total = line.total;
        if (line.number) yours.lines.push_back(describe(round, line, player));
    }
    return yours;
}

RoundPage Scoreboard::round_page(PlayerId reader, int number, int page) const {
    const Ranked& all = ranked(number);
    const Page shown{page, all.lines.size(), round_page_size};
    RoundPage reply{.result = all.result, .page = shown.number};
    for (std::size_t i = shown.begin; i < shown.end; ++i) {
        reply.lines.push_back(describe(*closed(number).round, *all.lines[i], reader));
    }
    return reply;
}

DataPage Scoreboard::data_page(int from_round) const {
    DataPage page{.round_count = closed_rounds()};
    std::set<PlayerId> players;
    std::size_t lines = 0;
    for (int number = std::max(from_round, 1); number <= closed_rounds() && lines < data_page_lines; ++number) {
        const golden::Round& round = page.rounds.emplace_back(*closed(number).round);
        lines += round.lines.size() + 1;
        for (const golden::Line& line : round.lines) players.insert(line.player);
    }
    for (const PlayerId player : players)
        page.players.push_back({player, any_seat(player).name, any_seat(player).is_bot});
    return page;
}

}  // namespace goldstone::hall
