#include "engine/policy_sampling.h"

#include <algorithm>
#include <cmath>

#include "engine/tactics.h"

namespace goldstone::engine {
namespace {

// Whether the opponent's threat at `cell` lies along a diagonal, or has a gap.
bool is_hard_to_see(const BoardState& state, const Position& position, Cell cell) {
    int direction = 0;
    const LineShapes line_shapes = position.line_shapes(position.opponent(), cell);
    for (int other = 1; other < 4; ++other) {
        if (line_shapes.along(other) > line_shapes.along(direction)) direction = other;
    }
    const auto own = [&](int steps) {
        return state.board.has(step(point_of(cell), gomoku::directions[direction], steps), position.opponent());
    };
    return direction >= 2 || (own(-1) && own(1));
}

bool overlooks(const BoardState& state, const Position& position, PolicySampling sampling, Random& random) {
    const Threat threat = must_block(position) ? Threat::Five : Threat::OpenFour;
    if (position.count(position.opponent(), threat) == 0) return false;
    const bool hard_to_see = is_hard_to_see(state, position, position.find(position.opponent(), threat));
    return random.chance((threat == Threat::Five ? sampling.misses_four : sampling.misses_three) *
                         (hard_to_see ? 2 : 1));
}

}  // namespace

std::optional<gomoku::Point> sample_policy_move(const Evaluator& evaluator, const BoardState& state,
                                                PolicySampling sampling, Random& random) {
    Position position{state};
    const Stone mover = position.mover();
    if (const Win win = quick_win(position); win && win.plies <= 3) return point_of(win.first);

    const bool overlooked = overlooks(state, position, sampling, random);
    Cells cells;
    MoveContext context = MoveContext::Free;
    if (overlooked) {
        // The threat was overlooked, so the moves that would block it are left out.
        position.nearby(cells);
        cells.keep_if([&](Cell cell) { return position.threat(position.opponent(), cell) < Threat::Four; });
    } else if (must_block(position)) {
        cells.add(five_to_block(position));
    } else if (position.count(position.opponent(), Threat::OpenFour) > 0 && list_defences(position, cells) > 0) {
        context = MoveContext::Defending;
    }
    list_legal_or_any(position, cells);
    if (cells.empty()) return std::nullopt;

    // Adding Gumbel noise to each score and taking the highest samples the moves by their probability.
    Accumulator accumulator{evaluator, position};
    accumulator.start();
    const Policy policy = accumulator.policy(context, cells);
    Cell best = no_cell;
    double best_score = 0;
    for (const Cell cell : cells) {
        const double noise = -std::log(-std::log(std::max(random.unit(), 1e-12))) * sampling.temperature;
        const double score = static_cast<double>(policy.of(cell)) / policy_per_logit + noise +
                             (overlooked && position.threat(mover, cell) >= Threat::Two ? 2 : 0);
        if (best == no_cell || score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    return point_of(best);
}

}  // namespace goldstone::engine
