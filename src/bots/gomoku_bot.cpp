#include "bots/gomoku_bot.h"

#include <algorithm>

#include "gomoku/pattern_player.h"

namespace goldstone::bots {

using namespace protocol;

namespace {

// Long enough for a person to see the result and ask for a rematch.
constexpr Millis courtesy{8000};
// Between bots, only long enough to stay within the limit on requests.
constexpr Millis breather{25};
// How long the last bot with games to play waits for an outsider before a finished one stands in.
constexpr Millis stand_in_after{300};

}  // namespace

std::optional<Time> GomokuBot::act(client::Client& client, const Company& company, Time now) {
    const client::State& state = client.state();
    const bool playing =
        state.table && state.table->state.phase == TablePhase::Playing && state.table->side_of(state.me.player);
    finished_ = !playing && plan_.games > 0 && state.you.games >= plan_.games;
    std::optional<Time> wake;
    if (state.table && state.table->state.offer && state.table->state.offer->from != state.me.player) {
        const TableState& table = state.table->state;
        const OfferKind kind = table.offer->kind;
        const bool accept = kind == OfferKind::Takeback || (kind == OfferKind::Rematch && !finished_);
        if (answer_.due({table.step, static_cast<int>(kind)}, state, plan_.think, now, wake))
            client.send(Answer{kind, accept});
        return wake;
    }
    answer_.forget();
    playing ? play(client, now, wake) : seek(client, company, now, wake);
    return wake;
}

void GomokuBot::play(client::Client& client, Time now, std::optional<Time>& wake) {
    const client::State& state = client.state();
    const client::Table& table = *state.table;
    const std::pair turn{number_of(table.state.game.value_or(GameId{})), table.state.step};
    if (table.state.to_act != state.me.player || !move_.due(turn, state, plan_.think, now, wake)) return;
    if (table.game.must_choose()) {
        client.send(Choose{gomoku::pick_choice(table.game, random_)});
    } else {
        client.send(Move{gomoku::pick_move(table.game, plan_.level, random_), table.state.step});
    }
}

void GomokuBot::seek(client::Client& client, const Company& company, Time now, std::optional<Time>& wake) {
    const client::State& state = client.state();
    const You& you = state.you;
    if (!you.challenges.empty()) {
        const PlayerId challenger = you.challenges.front().other.player;
        if (challenge_.due({number_of(challenger), you.games}, state, {}, now, wake))
            client.send(AnswerChallenge{challenger, !finished_});
        return;
    }
    challenge_.forget();

    const bool needed = !finished_ || (company.stand_in && company.unfinished == 1 && company.unfinished_seeking == 1);
    if (you.seeking || !needed) return seek_.forget();
    const auto is_person = [](const TableSeat& seat) { return seat.present && !seat.person.is_bot; };
    const bool with_person = state.table && std::ranges::any_of(state.table->state.seats, is_person);
    const Millis pause = with_person ? courtesy : finished_ ? stand_in_after : breather;
    if (seek_.due({you.games, with_person}, state, pause, now, wake)) client.send(QuickMatch{plan_.options});
}

}  // namespace goldstone::bots
