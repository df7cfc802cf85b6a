#include "client/table.h"

#include <algorithm>

namespace goldstone::client {

using namespace protocol;
using gomoku::Side;

namespace {

std::optional<Millis> run_down(std::optional<Millis> left, Millis elapsed) {
    if (!left) return left;
    return std::max(*left - std::max(elapsed, Millis{}), Millis{});
}

// Nearly every state is the last one and a move, so that is tried before playing the game from the start.
Result<gomoku::Game> catch_up(const gomoku::Game& known, const TableState& next,
                              const std::vector<gomoku::Point>& moves) {
    const bool follows = known.options() == next.options && known.choices() == next.choices &&
                         moves.size() == known.moves().size() + 1 && !known.outcome() &&
                         std::equal(known.moves().begin(), known.moves().end(), moves.begin());
    return follows ? known.play(moves.back()) : gomoku::Game::replay(next.options, moves, next.choices);
}

}  // namespace

std::optional<Side> Table::side_of(PlayerId player) const {
    for (std::size_t i = 0; i < state.seats.size(); ++i) {
        const TableSeat& seat = state.seats[i];
        if (seat.person.player == player && seat.present) return i == 0 ? Side::First : Side::Second;
    }
    return std::nullopt;
}

std::optional<Millis> Table::clock(Side side, Time now) const {
    if (index(side) >= state.seats.size()) return std::nullopt;
    const TableSeat& seat = state.seats[index(side)];
    return state.to_act == seat.person.player ? run_down(seat.clock_ms, now - state_at) : seat.clock_ms;
}

std::optional<Millis> Table::time_to_return(Side side, Time now) const {
    if (index(side) >= state.seats.size()) return std::nullopt;
    return run_down(state.seats[index(side)].return_ms, now - state_at);
}

bool Table::apply(const TableState& next, Time now) {
    if (next.seats.size() != (next.phase == TablePhase::Waiting ? 1 : 2)) return false;
    const auto moves = next.moves.empty() ? std::vector<gomoku::Point>{} : gomoku::parse_pos(next.moves);
    if (!moves) return false;
    const auto played = catch_up(game, next, *moves);
    if (!played) return false;
    game = next.outcome ? played->ended(*next.outcome) : *played;
    state = next;
    state_at = now;
    return true;
}

}  // namespace goldstone::client
