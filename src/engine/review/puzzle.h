// Puzzles: positions in which a player missed a forced win, to be tried again against the best defence.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/review/review.h"

namespace goldstone::engine {

struct Puzzle {
    gomoku::Record record;  // of the whole game
    std::size_t move = 0;   // the one that missed the win, from 0
    SearchResult win;

    gomoku::Game position() const { return record.game.after_moves(move); }
};

// The missed wins of one colour, or of both, in the order of the game. A win that is missed move after move is one
// puzzle.
std::vector<Puzzle> find_puzzles(Engine& engine, const gomoku::Record& record, std::optional<gomoku::Stone> whose,
                                 std::uint64_t nodes, const std::stop_token& stop);

struct Defence {
    std::optional<gomoku::Point> move;  // none if the game is over
    bool escapes = false;               // no win is found after it
    SearchResult win{};                 // otherwise, the win that is left
};

// Answers the solver's move in `position`, where `win` is the win that is known. A win by any other way is as good.
Defence defend(Engine& engine, const gomoku::Game& position, gomoku::Point move, const SearchResult& win,
               std::uint64_t nodes, const std::stop_token& stop);

}  // namespace goldstone::engine
