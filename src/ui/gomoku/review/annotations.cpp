#include "ui/gomoku/review/annotations.h"

#include <algorithm>
#include <cmath>

#include "ui/kit/chart.h"
#include "ui/kit/tr.h"

namespace goldstone::ui {
namespace {

using engine::Verdict;
using gomoku::Stone;

// Converts plies to the number of the winner's own moves, including the one that makes five.
int moves_in(int plies) { return (plies + 1) / 2; }

std::optional<chart::Colour> dot_for(Verdict verdict) {
    if (verdict == Verdict::Fine) return std::nullopt;
    if (verdict == Verdict::MissedWin) return chart::Colour::Violet;
    return verdict == Verdict::Blunder ? chart::Colour::Red : chart::Colour::Orange;
}

chart::Symbol symbol_for(Verdict verdict) {
    if (verdict == Verdict::MissedWin) return chart::Symbol::Diamond;
    return verdict == Verdict::Blunder ? chart::Symbol::Square : chart::Symbol::Circle;
}

// The score of a move, seen from the position after it.
engine::Score score_after_move(engine::Score score) {
    return {score.value + (score.wins_in() ? 1 : 0) - (score.loses_in() ? 1 : 0)};
}

}  // namespace

MoveMark mark_for(Verdict verdict) {
    const Colour tint = dot_for(verdict) ? mix(colour_of(*dot_for(verdict)), colour::text, 0.25F) : colour::text;
    switch (verdict) {
        case Verdict::Mistake: return {"?", tint, tr("Mistake")};
        case Verdict::Blunder: return {"??", tint, tr("Blunder")};
        case Verdict::MissedWin: return {"★", tint, tr("Missed win")};
        default: return {};
    }
}

std::string describe_score(engine::Score score, Stone whose) {
    const Phrase leader = describe(score.value >= 0 ? whose : opposite(whose));
    score = std::max(score, -score);
    if (const auto plies = score.wins_in()) {
        if (*plies == 0) return tr("{0} wins", leader);
        return moves_in(*plies) == 1 ? tr("{0} wins with the next stone", leader)
                                     : tr("{0} wins by force in {1} moves", leader, moves_in(*plies));
    }
    const auto percent = std::min(std::lround(100 * score.chance()), 99L);
    return percent <= 52 ? tr("An even game") : tr("{0} leads, {1}%", leader, percent);
}

std::string describe_mistake(const engine::MoveReview& review, Stone mover) {
    if (review.verdict == Verdict::Fine) return {};
    const std::string played = to_text(review.played.line.front());
    const std::string best = to_text(review.best.line.front());
    if (const auto plies = review.best.score.wins_in()) {
        // The winning move is not named, so that the player can try again.
        return *plies == 1 ? tr("{0} misses a five.", played)
                           : tr("{0} misses a forced win in {1} moves.", played, moves_in(*plies));
    }
    if (review.played.score.loses_in()) {
        return tr("{0} gives {1} a forced win. {2} was better.", played, describe(opposite(mover)), best);
    }
    return review.verdict == Verdict::Blunder ? tr("{0} is a blunder. {1} was better.", played, best)
                                              : tr("{0} is a mistake. {1} was better.", played, best);
}

chart::BalanceChart balance_of(const gomoku::Game& game, const Reviews& reviews, std::size_t shown) {
    chart::BalanceChart balance{.shown = shown, .upper = tr("Black"), .lower = tr("White")};
    for (std::size_t i = 0; i < reviews.size(); ++i) {
        chart::BalanceChart::Move& move = balance.moves.emplace_back();
        move.hover = std::to_string(i + 1) + ". " + to_text(game.moves()[i]);
        const std::optional<engine::MoveReview>& review = reviews[i];
        if (!review) continue;
        const Stone mover = game.stone_of_move(i);
        // Prefer the next position's own search, so that the graph agrees with the score shown for that position.
        const bool next_known = i + 1 < reviews.size() && reviews[i + 1];
        const engine::Score score = next_known ? -reviews[i + 1]->best.score : score_after_move(review->played.score);
        move.share = (mover == Stone::Black ? score : -score).chance();
        move.mark = dot_for(review->verdict);
        move.symbol = symbol_for(review->verdict);
        move.sign = mark_for(review->verdict).sign;
        if (move.mark) move.hover += " · " + mark_for(review->verdict).meaning;
        move.hover += "\n" + describe_score(score, mover);
    }
    return balance;
}

}  // namespace goldstone::ui
