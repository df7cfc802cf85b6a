#include "engine/review/puzzle.h"

#include <algorithm>

#include "engine/analysis.h"

namespace goldstone::engine {
namespace {

// A move is searched with this many times the nodes before the solver is told that it fails.
constexpr std::uint64_t failure_node_factor = 8;

}  // namespace

std::vector<Puzzle> find_puzzles(Engine& engine, const gomoku::Record& record, std::optional<gomoku::Stone> whose,
                                 std::uint64_t nodes, const std::stop_token& stop) {
    std::vector<Puzzle> puzzles;
    review_game(engine, record, nodes, stop, [&](std::size_t move, const MoveReview& review) {
        const gomoku::Stone mover = record.game.stone_of_move(move);
        if (review.verdict != Verdict::MissedWin || whose.value_or(mover) != mover) return;
        // The moves come from last to first.
        std::erase_if(puzzles, [&](const Puzzle& later) { return later.win.line.front() == review.best.line.front(); });
        puzzles.push_back({record, move, review.best});
    });
    std::ranges::reverse(puzzles);
    return puzzles;
}

Defence defend(Engine& engine, const gomoku::Game& position, gomoku::Point move, const SearchResult& win,
               std::uint64_t nodes, const std::stop_token& stop) {
    const gomoku::Game tried = *position.play(move);
    if (tried.outcome()) return {std::nullopt, tried.outcome()->winner != position.next_stone()};

    const SearchResult reply = engine.think(BoardState::of(tried), {.nodes = nodes}, stop);
    if (reply.line.empty()) return {std::nullopt, true};
    const gomoku::Game defended = *tried.play(reply.line.front());
    if (defended.outcome()) return {reply.line.front(), true};

    SearchResult rest = engine.think(BoardState::of(defended), {.nodes = nodes * failure_node_factor}, stop);
    if (rest.score.wins_in()) {
        complete_line(engine, BoardState::of(defended), rest, nodes, stop);
        return {reply.line.front(), false, rest};
    }
    // The known win is proven, so its own line stands if the search does not see that far.
    if (win.line.size() < 3 || win.line.front() != move) return {reply.line.front(), true};
    return {win.line[1], false, {{win.line.begin() + 2, win.line.end()}, {win.score.value + 2}}};
}

}  // namespace goldstone::engine
