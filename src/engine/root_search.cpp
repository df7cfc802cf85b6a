#include "engine/root_search.h"

#include <algorithm>
#include <cstdlib>

#include "engine/move_picker.h"

namespace goldstone::engine {
namespace {

void list_root_moves(const Position& position, std::span<const gomoku::Point> allowed_moves, Cells& cells) {
    if (!allowed_moves.empty()) {
        position.all_free(cells);
        cells.keep_if([&](Cell cell) { return std::ranges::count(allowed_moves, point_of(cell)) > 0; });
        drop_fouls(position, cells);
        return;
    }
    if (const Win win = quick_win(position); win && win.plies <= 3) {
        cells.add(win.first);
    } else if (must_block(position)) {
        position.each(position.opponent(), Threat::Five, [&](Cell cell) { cells.add(cell); });
    }
    list_legal_or_any(position, cells);
}

}  // namespace

void RootSearch::start(const BoardState& state, std::span<const gomoku::Point> allowed_moves, SearchBudget budget) {
    search_.start(state, std::move(budget));

    Cells cells;
    list_root_moves(position_, allowed_moves, cells);
    Cells defences;
    const bool defending = !quick_win(position_) && !must_block(position_) && list_defences(position_, defences) > 0;
    const auto policy = search_.policy(defending ? MoveContext::Defending : MoveContext::Free, cells);
    const auto score_of = [&](Cell cell) {
        const bool loses = defending && std::ranges::count(defences, cell) == 0;
        // Only a list of allowed moves has others beside a five, or beside the block of one.
        const int urgency = allowed_moves.empty()                                          ? 0
                            : position_.threat(position_.mover(), cell) == Threat::Five    ? 200
                            : position_.threat(position_.opponent(), cell) == Threat::Five ? 100
                                                                                           : 0;
        return policy.of(cell) + urgency * policy_per_logit - (loses ? 10 * policy_per_logit : 0);
    };
    root_.clear();
    for (MovePicker moves{cells, score_of}; moves.more();) {
        const Move move = moves.next();
        root_.push_back({move.cell, moves.top_score() - move.score});
    }
    if (root_.empty()) return;
    const bool five = position_.threat(position_.mover(), root_[0].cell) == Threat::Five;
    root_[0].value = five ? search_.won_in(1) : search_.evaluate();
}

void RootSearch::find_forced_win(int threats) {
    const Win win = search_.threat_search(budget_).find_vct(threats, SearchBudget::unlimited / 2);
    const auto move = std::ranges::find(root_, win.first, &RootMove::cell);
    if (!win || move == root_.end()) return;
    move->value = search_.won_in(win.plies);
    move->pv.clear();
    std::rotate(root_.begin(), move, move + 1);
}

int RootSearch::search_window(int alpha, int beta, float depth) {
    Search::Node node{alpha, beta, depth, false, true};
    for (auto move = root_.begin(); move != root_.end(); ++move) {
        const bool five = position_.threat(position_.mover(), move->cell) == Threat::Five;
        // A move that has been the best at some depth is not pruned or reduced for its policy score.
        const int shortfall = move->value == -win_value ? move->shortfall : 0;
        if (!search_.worth_trying(node, depth + root_breadth_, shortfall)) continue;
        const int value = five ? search_.won_in(1)
                               : search_.search_move(move->cell, node, search_.reduction(node, move->cell, shortfall));
        if (budget_.exhausted()) {
            // The budget ran out and every finished move loses, so prefer this one, which is not known to lose.
            if (node.tried > 0 && node.best < -max_estimate && alpha < max_estimate) {
                move->value = -max_estimate / 2;
                move->pv.clear();
                std::rotate(root_.begin(), move, move + 1);
            }
            break;
        }
        node.best = std::max(node.best, value);
        if (node.tried++ == 0) move->value = value;
        if (value <= node.alpha) continue;

        node.alpha = move->value = value;
        const auto rest = search_.child_pv();
        move->pv.assign(rest.begin(), five ? rest.begin() : rest.end());
        std::rotate(root_.begin(), move, move + 1);
        if (value >= beta) break;
    }
    return node.best;
}

void RootSearch::deepen(int depth) {
    const RootMove before = root_[0];
    const bool proven = std::abs(before.value) > max_estimate;
    int margin = depth < 5 || proven ? 2 * win_value : 30;
    int alpha = std::max(before.value - margin, -win_value);
    int beta = std::min(before.value + margin, win_value);
    if (before.value > max_estimate) alpha = before.value;
    while (true) {
        const int value = search_window(alpha, beta, static_cast<float>(depth));
        // A win once found stands, even if this depth is too shallow to find it again.
        if (before.value > max_estimate) {
            if (root_[0].value <= before.value) root_[0] = before;
            return;
        }
        if (budget_.exhausted() && before.value < -max_estimate && root_[0].value <= -max_estimate / 2) {
            const auto earlier = std::ranges::find(root_, before.cell, &RootMove::cell);
            *earlier = before;
            std::rotate(root_.begin(), earlier, earlier + 1);
        }
        if (budget_.exhausted() || (alpha < value && value < beta)) return;
        margin = std::abs(value) > max_estimate ? 2 * win_value : 2 * margin;
        if (value <= alpha)
            alpha = std::max(value - margin, -win_value);
        else
            beta = std::min(value + margin, win_value);
    }
}

// The search's principal variation ends where the result is proven. The rest, up to the five, is filled in here.
std::vector<gomoku::Point> RootSearch::principal_variation() {
    if (root_.empty()) return {};
    std::vector<gomoku::Point> pv;
    const auto follow = [&](Cell cell) {
        if (cell == no_cell || position_.ply() >= max_ply - 16 || position_.is_foul(position_.mover(), cell))
            return false;
        pv.push_back(point_of(cell));
        if (position_.threat(position_.mover(), cell) == Threat::Five) return false;
        position_.play(cell);
        return true;
    };
    bool more = follow(root_[0].cell);
    for (const Cell cell : root_[0].pv) more = more && follow(cell);
    if (std::abs(root_[0].value) > max_estimate) {
        while (more) more = follow(proven_move());
    }
    while (position_.ply() > 0) position_.undo();
    return pv;
}

Cell RootSearch::proven_move() {
    if (const Win win = quick_win(position_)) return win.first;
    const Stone mover = position_.mover();
    if (must_block(position_) && !position_.is_foul(mover, five_to_block(position_))) return five_to_block(position_);

    Cells cells;
    if ((position_.ply() % 2 == 0) == (root_[0].value > 0)) {
        if (const auto cached = search_.probe_table(); cached && cached->value > max_estimate && cached->at_least())
            return cached->move;
        SearchBudget unlimited_budget;
        const Win win = search_.threat_search(unlimited_budget).find_vct(3, 1000);
        return win ? win.first : no_cell;
    }
    if (!must_block(position_) && list_defences(position_, cells) > 0) {
        cells.keep_if([&](Cell cell) { return position_.threat(mover, cell) < Threat::Four; });
    }
    list_legal_or_any(position_, cells);
    const auto policy = search_.policy(MoveContext::Free, cells);
    return cells.empty() ? no_cell : MovePicker{cells, [&](Cell cell) { return policy.of(cell); }}.next().cell;
}

}  // namespace goldstone::engine
