#include "examples.h"

#include <algorithm>

#include "engine/threat_search.h"

namespace goldstone::tuner {
namespace {

using engine::Cell;
using engine::Position;

// How much of a position's label comes from the labels after it, and not from its own search: the λ of TD(λ).
constexpr double td_lambda = 0.88;

std::vector<float> labels_of(const std::vector<Turn>& turns) {
    std::vector<float> labels(turns.size());
    for (std::size_t i = turns.size(); i-- > 0;) {
        const engine::Score score{turns[i].value};
        const bool follows =
            i + 1 < turns.size() && turns[i].played == turns[i].best && !score.wins_in() && !score.loses_in();
        labels[i] =
            static_cast<float>(follows ? std::lerp(score.chance(), 1.0 - labels[i + 1], td_lambda) : score.chance());
    }
    return labels;
}

struct Labels {
    float result = 0;
    engine::MoveContext context{};
    std::vector<Cell> candidates;  // the best first; empty if there is no move to learn
};

// Visits a game's positions, except those that the search values without the network: a win by fours or a forced block.
template <class Visitor>
void each_labelled_position(const SelfPlayGame& game, const engine::Evaluator& evaluator, Visitor visit) {
    constexpr std::uint64_t vcf_nodes = 60;
    if (game.opening.size() + game.turns.size() > engine::max_ply - 16) return;
    Position position{{gomoku::Board{game.size}, game.rule}};
    engine::Accumulator accumulator{evaluator, position};
    accumulator.start();
    engine::TranspositionTable table{1};
    engine::SearchBudget budget;
    engine::ThreatSearch threat_search{position, accumulator, table, budget};
    for (const gomoku::Point point : game.opening) position.play(engine::cell_of(point));

    const std::vector<float> results = labels_of(game.turns);
    for (std::size_t i = 0; i < game.turns.size(); position.play(engine::cell_of(game.turns[i++].played))) {
        if (must_block(position) || threat_search.find_vcf(vcf_nodes)) continue;
        Labels labels{results[i]};
        engine::Cells cells;
        if (list_defences(position, cells) > 0)
            labels.context = engine::MoveContext::Defending;
        else
            position.nearby(cells);
        drop_fouls(position, cells);
        const auto best = std::ranges::find(cells, engine::cell_of(game.turns[i].best));
        if (best != cells.end() && cells.size() > 1 && !engine::Score{game.turns[i].value}.loses_in()) {
            labels.candidates.assign(cells.begin(), cells.end());
            std::swap(labels.candidates.front(), labels.candidates[best - cells.begin()]);
        }
        visit(position, accumulator, labels);
    }
}

Example example_of(const Position& position, const Labels& labels) {
    const gomoku::Stone mover = position.mover();
    const std::array roles{position.role(mover), position.role(position.opponent())};
    std::array<bool, engine::cell_count> is_candidate{};
    engine::Cells cells;
    for (const Cell cell : labels.candidates) {
        is_candidate[cell] = true;
        cells.add(cell);
    }
    engine::Cells others;
    position.all_free(others);
    for (const Cell cell : others) {
        if (!is_candidate[cell] && std::ranges::any_of(position.state(cell).views, engine::has_stones)) cells.add(cell);
    }

    std::vector<Example::Point> points;
    points.reserve(cells.size());
    for (const Cell cell : cells) {
        const auto offset_class = [&](int moves_ago) {
            const gomoku::Point from = engine::point_of(position.moves_ago(moves_ago));
            const gomoku::Point to = engine::point_of(cell);
            return static_cast<std::uint8_t>(engine::offset_class_of(to.x - from.x, to.y - from.y));
        };
        Position::CellState state = position.state(cell);
        if (mover == gomoku::Stone::White) {
            state.shapes = state.shapes.with_colours_swapped();
            for (engine::LineView& view : state.views) view = engine::with_colours_swapped(view);
        }
        points.push_back(
            {state.views, state.shapes, static_cast<std::int16_t>(cell), {offset_class(0), offset_class(1)}});
    }
    return {std::move(points), labels.candidates.size(), roles,        engine::setting_of(position.rule(), mover),
            position.size(),   labels.context,           labels.result};
}

double log_loss(double label, double prediction) {
    prediction = std::clamp(prediction, 1e-7, 1 - 1e-7);
    return -label * std::log(prediction) - (1 - label) * std::log(1 - prediction);
}

double move_loss(engine::Accumulator& accumulator, const Labels& labels) {
    engine::Cells cells;
    for (const Cell cell : labels.candidates) cells.add(cell);
    const engine::Policy policy = accumulator.policy(labels.context, cells);
    double odds = 0;
    for (const Cell cell : cells)
        odds +=
            std::exp(static_cast<double>(policy.of(cell) - policy.of(labels.candidates[0])) / engine::policy_per_logit);
    return std::log(odds);
}

}  // namespace

void add_examples(const SelfPlayGame& game, std::vector<Example>& examples) {
    each_labelled_position(game, engine::Evaluator::tuned(),
                           [&](const Position& position, auto&, const Labels& labels) {
                               examples.push_back(example_of(position, labels));
                           });
}

Losses losses(const engine::Evaluator& evaluator, std::span<const SelfPlayGame> games) {
    Losses total;
    std::size_t moves = 0;
    for (const SelfPlayGame& game : games) {
        each_labelled_position(game, evaluator, [&](auto&, engine::Accumulator& accumulator, const Labels& labels) {
            ++total.positions;
            total.value += log_loss(labels.result, engine::Score{accumulator.value()}.chance()) -
                           log_loss(labels.result, labels.result);
            if (labels.candidates.empty()) return;
            ++moves;
            total.move += move_loss(accumulator, labels);
        });
    }
    return {total.positions, total.value / static_cast<double>(std::max<std::size_t>(total.positions, 1)),
            total.move / static_cast<double>(std::max<std::size_t>(moves, 1))};
}

}  // namespace goldstone::tuner
