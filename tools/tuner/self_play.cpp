#include "self_play.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/opening.h"
#include "engine/policy_sampling.h"

namespace goldstone::tuner {
namespace {

// A game is cut off at this many stones: by then it is heading for a draw, and adds little to the training data.
constexpr std::size_t max_self_play_length = 76;
constexpr double exploration_chance = 0.08;

int random_size(Random& random) {
    const double draw = random.unit();
    return draw < 0.82 ? 15 : draw < 0.94 ? 20 : random.between(gomoku::min_size, 19);
}

// An opening as people play one: a stone near the centre, and a few likely moves. It is seldom balanced.
std::vector<gomoku::Point> casual_opening(const engine::Evaluator& evaluator, int size, gomoku::Rule rule,
                                          Random& random) {
    const int spread = random.between(0, 3);
    const auto near_centre = [&] { return size / 2 + random.between(-spread, spread); };
    std::vector<gomoku::Point> moves{{near_centre(), near_centre()}};
    engine::BoardState state{gomoku::Board{size}, rule};
    for (int left = random.between(0, 5); left > 0; --left) {
        state = state.after(moves.back());
        moves.push_back(*sample_policy_move(evaluator, state, {.temperature = 2}, random));
    }
    return moves;
}

}  // namespace

SelfPlayGame self_play(engine::Engine& engine, const engine::Evaluator& evaluator, std::uint64_t nodes,
                       Random& random) {
    SelfPlayGame record{gomoku::all_rules[random.below(gomoku::all_rules.size())], random_size(random)};
    engine.clear_table();
    record.opening = random.chance(0.15) ? casual_opening(evaluator, record.size, record.rule, random)
                                         : engine::balanced_opening(engine, record.size, record.rule,
                                                                    random.between(3, 8), nodes, random);
    gomoku::Game game = *gomoku::Game::replay({record.size, record.rule}, record.opening);
    while (!game.outcome() && game.moves().size() < max_self_play_length) {
        const auto state = engine::BoardState::of(game);
        const engine::SearchResult searched = engine.think(state, {.soft_time = std::chrono::hours{1}, .nodes = nodes});
        Turn turn{searched.line.at(0), searched.line.at(0), searched.score.value};
        if (random.chance(exploration_chance))
            turn.played = *sample_policy_move(evaluator, state, {.temperature = 1.2}, random);
        record.turns.push_back(turn);
        game = *game.play(turn.played);
    }
    return record;
}

std::string to_line(const SelfPlayGame& record) {
    std::string line = fmt::format("{} {} {}", name_of(record.rule), record.size, to_pos(record.opening));
    for (const Turn& turn : record.turns)
        line += fmt::format(" {}:{}:{}", to_text(turn.played), to_text(turn.best), turn.value);
    return line;
}

std::optional<SelfPlayGame> parse_self_play(const std::string& line) {
    std::string words = line;
    std::ranges::replace(words, ':', ' ');
    std::istringstream in{words};
    SelfPlayGame record;
    std::string rule_name;
    std::string pos;
    in >> rule_name >> record.size >> pos;
    const auto rule = gomoku::parse_rule(rule_name);
    const auto opening = gomoku::parse_pos(pos);
    if (!in || !rule || !opening) return std::nullopt;
    record.rule = *rule;
    record.opening = *opening;

    std::vector<gomoku::Point> moves = record.opening;
    for (std::string played, best; in >> played;) {
        int value = 0;
        in >> best >> value;
        const auto played_point = gomoku::parse_point(played);
        const auto best_point = gomoku::parse_point(best);
        if (!in || !played_point || !best_point) return std::nullopt;
        record.turns.push_back({*played_point, *best_point, value});
        moves.push_back(*played_point);
    }
    if (!gomoku::Game::replay({record.size, record.rule}, moves)) return std::nullopt;
    return record;
}

}  // namespace goldstone::tuner
