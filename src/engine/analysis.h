// Analysis of one position: its best few lines, and whether it is won by force.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/engine.h"

namespace goldstone::engine {

// Only the first moves of a line that proves nothing are reliable.
inline constexpr std::size_t unproven_line_length = 7;

// A principal variation ends wherever the transposition table had the answer. This carries it on, by a search of
// `nodes` for each move: a proven line to the five, and any other to unproven_line_length.
void complete_line(Engine& engine, const BoardState& state, SearchResult& result, std::uint64_t nodes,
                   const std::stop_token& stop);

struct LineRequest {
    std::size_t count = 1;
    Limits limits{};  // for all the lines together; its depth and soft time are not used
    std::vector<gomoku::Point> excluded{};
};

using Lines = std::vector<SearchResult>;

// The best lines that start with different moves, the best first. `on_progress` gets them each time they are better
// known.
Lines best_lines(Engine& engine, const BoardState& state, const LineRequest& request, const std::stop_token& stop,
                 const std::function<void(const Lines&)>& on_progress = {});

// A forced win for the side to move, to the five. The line is empty if none is found in the time.
SearchResult find_forced_win(Engine& engine, const BoardState& state, Millis time, const std::stop_token& stop);

}  // namespace goldstone::engine
