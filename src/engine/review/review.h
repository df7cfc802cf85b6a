// Game review: the best move in each position, and how much the move that was played lost.
#pragma once

#include "engine/engine.h"
#include "gomoku/record.h"

namespace goldstone::engine {

enum class Verdict : std::uint8_t { Fine, Mistake, Blunder, MissedWin };

// Classifies a move from its score and the best move's. Both scores are for the player who moved.
Verdict classify_move(Score best, Score played);

// Both lines start from the position before the move. Unless the move was fine, a forced win runs to the five.
struct MoveReview {
    SearchResult best;
    SearchResult played;
    Verdict verdict = Verdict::Fine;
};

// Plays as much of the line as is legal.
gomoku::Game play_line(gomoku::Game game, std::span<const gomoku::Point> line);

// Reviews the moves from last to first, so that wins proved in later positions are known in earlier ones. `nodes` is
// the budget of one search. Moves count from 0. The stones of an opening rule are meant to be balanced, and are always
// fine.
void review_game(Engine& engine, const gomoku::Record& record, std::uint64_t nodes, const std::stop_token& stop,
                 const std::function<void(std::size_t move, const MoveReview&)>& on_move);

}  // namespace goldstone::engine
