// The seats and closed rounds of one game of Golden Point, and the messages that show them.
#pragma once

#include <memory>
#include <span>

#include "protocol/golden_messages.h"
#include "protocol/records.h"

namespace goldstone::hall {

struct Seat {
    golden::Entry entry;  // the open round's numbers, and the total so far
    std::string name;
    bool is_bot = false;
    bool removed = false;
    bool present = false;
    bool ready = false;

    PlayerId player() const { return entry.player; }
    bool submitted() const { return !entry.numbers.empty(); }
};

struct Headcount {
    int seats = 0;
    int present = 0;
    int ready = 0;
    int submitted = 0;
    int awaited = 0;
};

class Scoreboard {
public:
    void set_anonymous(bool anonymous) { anonymous_ = anonymous; }

    void apply(const protocol::SeatChanged& change);
    void add(std::shared_ptr<const golden::Round> round);
    // These do nothing for a player without a seat.
    void apply(const protocol::Submitted& submitted);
    void set_present(PlayerId player, bool present);
    void set_ready(PlayerId player, bool ready);

    // Null for anyone who has no seat, or was removed.
    const Seat* seat_of(PlayerId player) const;
    const Headcount& count() const { return count_; }
    std::vector<golden::Entry> entries() const;
    int closed_rounds() const { return static_cast<int>(rounds_.size()); }

    protocol::SeatState seat_state(PlayerId player) const;
    protocol::Roster roster(int page) const;
    // These take the number of a closed round.
    const protocol::RoundResult& result(int round) const { return ranked(round).result; }
    protocol::YourRound your_round(PlayerId player, int round) const;
    protocol::RoundPage round_page(PlayerId reader, int round, int page) const;
    protocol::DataPage data_page(int from_round) const;

private:
    struct Closed {
        std::shared_ptr<const golden::Round> round;
        std::optional<golden::Rational> golden_point;  // rounded, as it is sent
        std::int64_t best_total = 0;
        std::int64_t median_total = 0;
    };
    struct Ranked {
        protocol::RoundResult result;
        std::vector<const golden::Line*> lines;
    };

    template <class Change>
    void change_seat(PlayerId player, const Change& change);
    void tally(const Seat& seat, int weight);
    const Closed& closed(int round) const { return rounds_.at(static_cast<std::size_t>(round - 1)); }
    const Seat& any_seat(PlayerId player) const;
    const std::vector<const Seat*>& standings() const;
    int rank_of(const Seat& seat) const;
    const Ranked& ranked(int round) const;
    protocol::ResultLine describe(const golden::Round& round, const golden::Line& line, PlayerId reader) const;

    bool anonymous_ = false;
    std::vector<Seat> seats_;  // by player id, as are a round's lines; removed seats stay, for their names
    std::vector<Closed> rounds_;
    Headcount count_;                             // kept up as seats change, since every submission asks for it
    mutable std::vector<const Seat*> standings_;  // empty when out of date
    mutable Ranked last_ranked_;
};

}  // namespace goldstone::hall
