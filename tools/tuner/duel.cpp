#include "duel.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/opening.h"
#include "gomoku/rating.h"

namespace goldstone::tuner {
namespace {

// A game that reaches this many stones counts as drawn, since nearly all such games end in a draw.
constexpr std::size_t max_game_length = 90;

engine::Limits in_nodes(std::uint64_t nodes) { return {.soft_time = std::chrono::hours{1}, .nodes = nodes}; }

engine::Limits limits_of(const EngineSpec& side) {
    return side.move_time ? engine::Limits{.time = side.move_time, .soft_time = std::chrono::hours{1}}
                          : in_nodes(side.nodes);
}

engine::Engine engine_of(const EngineSpec& side) {
    constexpr std::uint64_t nodes_per_ms = 1000;
    constexpr std::uint64_t most_bytes = 1 << 28;
    const std::uint64_t nodes =
        side.move_time ? static_cast<std::uint64_t>(side.move_time->count()) * nodes_per_ms : side.nodes;
    return engine::Engine{{.table_bytes = std::min(nodes * 32, most_bytes), .threads = side.threads}, side.config};
}

gomoku::Game duel_opening(Random& random) {
    constexpr int balanced_margin = 130;
    engine::Engine engine{{.table_bytes = 1 << 18}};
    const gomoku::Rule rule = gomoku::all_rules[random.below(gomoku::all_rules.size())];
    while (true) {
        gomoku::Game game =
            *gomoku::Game::replay({15, rule}, balanced_opening(engine, 15, rule, random.between(4, 9), 4000, random));
        if (std::abs(engine.think(engine::BoardState::of(game), in_nodes(4000)).score.value) < balanced_margin)
            return game;
    }
}

// Plays one game, and returns the score of the side that moves first: 1, 0.5 or 0.
double share_of(gomoku::Game game, const std::array<const EngineSpec*, 2>& sides, const GameSink& sink) {
    std::array engines{engine_of(*sides[0]), engine_of(*sides[1])};
    SelfPlayGame record{game.options().rule, game.options().size, game.moves()};
    double share = 0.5;
    for (std::size_t side = 0; share == 0.5 && !game.outcome() && game.moves().size() < max_game_length; side ^= 1) {
        const engine::SearchResult searched =
            engines[side].think(engine::BoardState::of(game), limits_of(*sides[side]));
        if (searched.score.wins_in()) share = side == 0 ? 1 : 0;
        const gomoku::Point move = searched.line.at(0);
        record.turns.push_back({move, move, searched.score.value});
        game = *game.play(move);
    }
    sink(record);
    return share;
}

}  // namespace

double play_pair(const EngineSpec& first, const EngineSpec& second, Random& random, const GameSink& sink) {
    const gomoku::Game opening = duel_opening(random);
    const double moving_first = share_of(opening, {&first, &second}, sink);
    return (moving_first + 1 - share_of(opening, {&second, &first}, sink)) / 2;
}

void DuelScore::add_pair(double share) {
    ++pairs_;
    sum_ += share;
    squares_ += share * share;
}

std::string DuelScore::text() const {
    if (pairs_ < 2) return "Too few games.";
    const double error = 1.96 * std::sqrt(std::max(variance(), 0.0) / pairs_);
    const auto lead = [](double share) { return gomoku::rating_lead(std::clamp(share, 0.001, 0.999)); };
    return fmt::format("{:.1f}% of {} games: {:+.0f} Elo (95%: {:+.0f} to {:+.0f})", 100 * mean(), 2 * pairs_,
                       lead(mean()), lead(mean() - error), lead(mean() + error));
}

// The log-likelihood ratio is that of normal distributions with the measured variance, which a few pairs cannot give.
std::optional<bool> DuelScore::shows_gain(int elo) const {
    constexpr int fewest_pairs = 30;
    constexpr double least_variance = 0.001;
    if (pairs_ < fewest_pairs) return std::nullopt;
    const double with_gain = 1 / (1 + std::pow(10, -elo / 400.0));
    const double ratio =
        pairs_ * (with_gain - 0.5) * (2 * mean() - with_gain - 0.5) / (2 * std::max(variance(), least_variance));
    if (std::abs(ratio) < std::log(0.95 / 0.05)) return std::nullopt;
    return ratio > 0;
}

}  // namespace goldstone::tuner
