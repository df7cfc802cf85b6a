// The gomoku engine at full strength: a position goes in, the best move and its score come out.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/time.h"
#include "engine/board_state.h"
#include "engine/config.h"
#include "engine/score.h"

namespace goldstone::engine {

// The search ends at the first limit that it reaches, or once a win or a loss is proven.
struct Limits {
    // The hard time limit. It is never exceeded by more than a few milliseconds of processor time.
    std::optional<Millis> time;
    // The soft time limit: about when to stop starting deeper iterations. Without it, all of `time` is used.
    std::optional<Millis> soft_time;
    std::optional<std::uint64_t> nodes;
    std::optional<int> depth;
    // If not empty, only these root moves are searched. A lone legal move is then searched like any other.
    std::vector<gomoku::Point> allowed_moves;
};

struct SearchResult {
    // The principal variation, starting with the best move. It is empty only if there is no legal move.
    std::vector<gomoku::Point> line;
    Score score;  // for the side to move
    int depth = 0;
    std::uint64_t nodes = 0;
    Millis time{};
};

struct Resources {
    // Half is for the transposition table, and half for the threads' caches.
    std::size_t table_bytes = std::size_t{16} << 20;
    int threads = 1;
};

// An Engine is not thread-safe. With one thread and no time limit, the same calls always give the same results.
class Engine {
public:
    explicit Engine(Resources resources = {}, const EngineConfig& config = {});
    ~Engine();
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;

    // A stop returns the best move so far. `on_depth` is called on the caller's thread after each depth.
    SearchResult think(const BoardState& state, const Limits& limits, const std::stop_token& stop = {},
                       const std::function<void(const SearchResult&)>& on_depth = {});

    // Looks only for a win in which every move is a threat, deeper and deeper. The line is empty if it finds none.
    SearchResult find_threat_win(const BoardState& state, Millis time, const std::stop_token& stop = {});

    // Empties the transposition table, as for a new game.
    void clear_table();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace goldstone::engine
