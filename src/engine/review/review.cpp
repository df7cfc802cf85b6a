#include "engine/review/review.h"

#include <algorithm>
#include <numeric>

#include "engine/analysis.h"

namespace goldstone::engine {
namespace {

using gomoku::Game;
using gomoku::Point;

// How much of the expected result, from 0 to 1, a move must lose to get each verdict.
constexpr double mistake_loss = 0.15;
constexpr double blunder_loss = 0.35;
// A move into a forced loss is a mistake, unless the expected result was already below this.
constexpr double lost_chance = 0.05;
// A move is searched with this many times the nodes before it is said to have missed a win.
constexpr std::uint64_t missed_win_node_factor = 4;
constexpr std::ptrdiff_t averaged_depths = 4;

// The result of `move`, from a proven result of the position that it leads to.
SearchResult backed_up(Point move, SearchResult next) {
    next.line.insert(next.line.begin(), move);
    next.score = {next.score.wins_in() ? -next.score.value + 1 : -next.score.value - 1};
    return next;
}

class Reviewer {
public:
    Reviewer(Engine& engine, std::uint64_t nodes, const std::stop_token& stop)
        : engine_{engine}, nodes_{nodes}, stop_{stop} {}

    MoveReview review(const Game& before, Point move, const std::optional<SearchResult>& next) {
        MoveReview review{.best = think(before, nodes_)};
        const bool played_best = !review.best.line.empty() && review.best.line.front() == move;
        if (const auto outcome = before.play(move)->outcome()) {
            const int sign = outcome->winner == before.next_stone() ? 1 : -1;
            review.played = {{move}, {outcome->winner ? sign * (win_value - 1) : 0}};
        } else if (move == gomoku::pass) {
            review.played = {{move}, next ? -next->score : Score{}};
        } else if (next && next->score.is_proven()) {
            review.played = backed_up(move, *next);
        } else if (played_best) {
            review.played = review.best;
        } else {
            review.played = think(before, nodes_ * (review.best.score.wins_in() ? missed_win_node_factor : 1), {move});
        }
        // Two estimates of one move differ by chance, so the player is given the higher.
        if (next && !next->score.is_proven() && !review.played.score.is_proven()) {
            review.played.score = std::max(review.played.score, -next->score);
        }
        if (played_best && review.played.score < review.best.score)
            review.best = best_without(before, move, review.played);
        if (review.played.score >= review.best.score) review.best = review.played;

        review.verdict = classify_move(review.best.score, review.played.score);
        const bool is_fine = review.verdict == Verdict::Fine;
        const auto nodes_for = [&](const SearchResult& line) {
            return !is_fine && line.score.is_proven() ? nodes_ : nodes_ / 30 + 100;
        };
        complete_line(engine_, BoardState::of(before), review.best, nodes_for(review.best), stop_);
        if (!is_fine) complete_line(engine_, BoardState::of(before), review.played, nodes_for(review.played), stop_);
        return review;
    }

private:
    // An estimate swings from one depth to the next, most of all in the opening, so it is averaged over the last few.
    SearchResult think(const Game& game, std::uint64_t nodes, std::vector<Point> allowed_moves = {}) {
        std::vector<int> estimates;
        SearchResult result =
            engine_.think(BoardState::of(game), {.nodes = nodes, .allowed_moves = std::move(allowed_moves)}, stop_,
                          [&](const SearchResult& so_far) {
                              if (!so_far.score.is_proven()) estimates.push_back(so_far.score.value);
                          });
        if (result.score.is_proven()) return result;
        estimates.push_back(result.score.value);
        const auto count = std::min(std::ssize(estimates), averaged_depths);
        result.score = {static_cast<int>(std::reduce(estimates.end() - count, estimates.end()) / count)};
        return result;
    }

    // The best alternative to a move that the search chose, but that the review of later positions has refuted.
    SearchResult best_without(const Game& game, Point move, const SearchResult& otherwise) {
        if (!otherwise.score.loses_in()) return otherwise;
        std::vector<Point> others = game.board().free_points();
        std::erase_if(others, [&](Point point) { return point == move || !game.is_sound(point); });
        return others.empty() ? otherwise : think(game, nodes_, std::move(others));
    }

    Engine& engine_;
    std::uint64_t nodes_;
    const std::stop_token& stop_;
};

}  // namespace

Verdict classify_move(Score best, Score played) {
    if (best.wins_in()) return played.wins_in() ? Verdict::Fine : Verdict::MissedWin;
    const double loss = best.chance() - played.chance();
    if (loss >= blunder_loss) return Verdict::Blunder;
    return loss >= mistake_loss || (played.loses_in() && best.chance() > lost_chance) ? Verdict::Mistake
                                                                                      : Verdict::Fine;
}

Game play_line(Game game, std::span<const Point> line) {
    for (const Point point : line) {
        auto next = game.play(point);
        if (!next) break;
        game = *std::move(next);
    }
    return game;
}

void review_game(Engine& engine, const gomoku::Record& record, std::uint64_t nodes, const std::stop_token& stop,
                 const std::function<void(std::size_t, const MoveReview&)>& on_move) {
    const Game& game = record.game;
    Reviewer reviewer{engine, nodes, stop};
    std::optional<SearchResult> next;
    for (std::size_t move = game.moves().size(); move-- > 0;) {
        MoveReview review = reviewer.review(game.after_moves(move), game.moves()[move], next);
        if (stop.stop_requested()) return;
        if (move < opening_stones_of(record)) review.verdict = Verdict::Fine;
        next = review.best;
        on_move(move, review);
    }
}

}  // namespace goldstone::engine
