#include "engine/player.h"

#include <algorithm>

#include "engine/opening.h"
#include "engine/policy_sampling.h"
#include "engine/renju_opening.h"

namespace goldstone::engine {
namespace {

struct Level {
    std::optional<PolicySampling> sampling;
    std::optional<std::uint64_t> nodes;
    std::optional<int> depth;
    int eval_noise = 0;
    bool fours = true;
};

// docs/engine.md describes these, and docs/performance.md has their scores against those of the first release.
constexpr std::array<Level, gomoku::max_level> levels{{
    {.sampling = PolicySampling{.misses_four = 0.1, .misses_three = 0.35, .temperature = 1.75}, .nodes = 100},
    {.sampling = PolicySampling{.misses_three = 0.1, .temperature = 1.57}, .nodes = 100},
    {.nodes = 200, .depth = 1, .eval_noise = 470, .fours = false},
    {.nodes = 300, .depth = 2, .eval_noise = 355},
    {.nodes = 300, .eval_noise = 180},
    {.nodes = 750, .eval_noise = 165},
    {.nodes = 2'800, .eval_noise = 155},
    {},
}};

constexpr Millis default_move_time{2000};
// Time reserved for starting and ending the search, and for a machine that is busy with something else.
constexpr Millis min_reserve{30};

const Level& level_at(int level) { return levels[static_cast<std::size_t>(level - gomoku::min_level)]; }

Engine engine_for(const Level& level, std::uint64_t seed, Resources resources) {
    if (level.nodes) resources = {.table_bytes = std::min<std::size_t>(resources.table_bytes, *level.nodes * 32)};
    return Engine{resources, {.techniques = {.fours = level.fours}, .eval_noise = level.eval_noise, .seed = seed}};
}

Millis minus_reserve(Millis time, Millis lag) {
    return std::max(time - lag - min_reserve - std::min(time / 25, Millis{400}), Millis{0});
}

}  // namespace

Limits allocate_time(const TimeLeft& time, const BoardState& state) {
    if (!time.move && !time.game) return {.time = default_move_time * 3 / 2, .soft_time = default_move_time / 2};
    Millis most = time.move ? minus_reserve(*time.move, time.lag) : Millis::max();
    Millis soft_time = most;
    if (time.game) {
        // Most games are decided within 20 more moves, but the board may fill, and each move costs the lag.
        const auto moves_at_most = std::ssize(state.board.free_points()) / 2 + 1;
        const Millis overhead = std::max(time.lag + Millis{2} - time.increment, Millis{0}) * moves_at_most;
        const Millis left = minus_reserve(*time.game - std::min(overhead, *time.game), time.lag);
        const Millis share = left / std::min<std::int64_t>(moves_at_most + 2, 20) + time.increment * 3 / 4;
        most = std::min({most, share * 3, left / 3});
        soft_time = share * 2 / 3;
    }
    // Unused time is lost under a per-move limit, so the soft limit applies only when there is a game clock.
    return {.time = most, .soft_time = soft_time >= most && !time.game ? most * 2 : std::min(soft_time, most * 2)};
}

Phrase level_name(int level) {
    const std::array names{Phrase("Beginner"), Phrase("Novice"),   Phrase("Casual"), Phrase("Club player"),
                           Phrase("Skilled"),  Phrase("Advanced"), Phrase("Expert"), Phrase("Full strength")};
    return names[static_cast<std::size_t>(std::clamp(level, gomoku::min_level, gomoku::max_level) - gomoku::min_level)];
}

Player::Player(int level, std::uint64_t seed, Resources resources)
    : level_{std::clamp(level, gomoku::min_level, gomoku::max_level)},
      random_{seed},
      engine_{engine_for(level_at(level_), random_.next(), resources)} {}

Limits Player::limits(const TimeLeft& time, const BoardState& state) const {
    Limits result = allocate_time(time, state);
    result.nodes = level_at(level_).nodes;
    result.depth = level_at(level_).depth;
    return result;
}

SearchResult Player::move(const BoardState& state, const TimeLeft& time, const std::stop_token& stop,
                          const std::function<void(const SearchResult&)>& on_depth) {
    const auto& sampling = level_at(level_).sampling;
    if (!sampling) return engine_.think(state, limits(time, state), stop, on_depth);
    const auto point = sample_policy_move(Evaluator::tuned(), state, *sampling, random_);
    return point ? SearchResult{{*point}} : SearchResult{};
}

gomoku::Point Player::move(const gomoku::Game& game, const TimeLeft& time, const std::stop_token& stop) {
    const BoardState state = BoardState::of(game);
    if (game.opening().step()) return renju_opening_move(engine_, game, limits(time, state), random_, stop);
    if (game.colour_of(gomoku::Side::First)) {
        const SearchResult best = move(state, time, stop);
        // With only fouls left, the rules may still allow a pass, or the foul.
        return best.line.empty() ? pick_move(game, level_, random_) : best.line.front();
    }
    const bool last_before_choice = game.moves().size() == (game.choices().empty() ? 2 : 4);
    return last_before_choice ? balancing_move(engine_, state, limits(time, state), random_, stop)
                              : random_move(state, random_);
}

Lines Player::lines(const BoardState& state, const TimeLeft& time, LineRequest request, const std::stop_token& stop) {
    const Limits own = limits(time, state);
    request.limits.time = own.time;
    if (own.nodes) request.limits.nodes = std::min(*own.nodes, request.limits.nodes.value_or(*own.nodes));
    return best_lines(engine_, state, request, stop);
}

gomoku::Point Player::balance(const BoardState& state, const TimeLeft& time, const std::stop_token& stop) {
    return balancing_move(engine_, state, limits(time, state), random_, stop);
}

gomoku::Choice Player::choose(const gomoku::Game& game, const TimeLeft& time, const std::stop_token& stop) {
    constexpr int balanced_margin = 15;
    const BoardState state = BoardState::of(game);
    if (game.opening().step()) return renju_opening_choice(engine_, game, limits(time, state), stop);
    const int value = engine_.think(state, limits(time, state), stop).score.value;
    // An opening that looks even may be one that the opponent has studied.
    if (game.may_place_two() && std::abs(value) < balanced_margin) return gomoku::Choice::PlaceTwo;
    return (value >= 0) == (state.to_move == Stone::Black) ? gomoku::Choice::Black : gomoku::Choice::White;
}

}  // namespace goldstone::engine
