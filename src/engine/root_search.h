// One thread's search of the root position: the list of root moves, aspiration windows and the principal variation.
#pragma once

#include "engine/search.h"

namespace goldstone::engine {

struct RootMove {
    Cell cell = no_cell;
    int shortfall = 0;  // how far its policy score is below the highest
    int value = -win_value;
    std::vector<Cell> pv;  // after the move
};

class RootSearch {
public:
    RootSearch(TranspositionTable& table, std::size_t cache_bytes, const EngineConfig& config)
        : search_{table, cache_bytes, config}, root_breadth_{config.margins.root_breadth} {}

    // Fills moves() with the legal candidate moves, in policy order.
    void start(const BoardState& state, std::span<const gomoku::Point> allowed_moves, SearchBudget budget);
    // One iteration of iterative deepening. The best move, or the best so far if the budget runs out, comes first.
    void deepen(int depth);
    // Looks for a VCT win, and puts its first move first.
    void find_forced_win(int threats);

    void clear_cache() { search_.clear_cache(); }

    const std::vector<RootMove>& moves() const { return root_; }
    const SearchBudget& budget() const { return budget_; }
    std::vector<gomoku::Point> principal_variation();

private:
    int search_window(int alpha, int beta, float depth);
    Cell proven_move();

    Search search_;
    Position& position_ = search_.position();
    SearchBudget& budget_ = search_.budget();
    float root_breadth_;
    std::vector<RootMove> root_;
};

}  // namespace goldstone::engine
