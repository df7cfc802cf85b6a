// One thread's alpha-beta search of the tree below the root. RootSearch drives it.
#pragma once

#include "engine/config.h"
#include "engine/move_picker.h"
#include "engine/node_cache.h"
#include "engine/score.h"
#include "engine/threat_search.h"

namespace goldstone::engine {

class Search {
public:
    // The state of the loop over one position's moves.
    struct Node {
        int alpha;
        int beta;
        float depth;
        bool cut_node;  // expected to fail high
        bool is_pv = beta - alpha > 1;
        int static_eval = 0;
        Cell table_move = no_cell;
        MoveContext context = MoveContext::Free;
        int best = -win_value;
        Cell best_move = no_cell;
        int tried = 0;
    };

    Search(TranspositionTable& table, std::size_t cache_bytes, const EngineConfig& config);

    // Sets up the root position, and clears the killer, counter-move and history tables.
    void start(const BoardState& state, SearchBudget budget);
    void clear_cache() { cache_.clear(); }

    // Late move pruning. A move's `shortfall` is how far its score is below that of the node's highest-scoring move.
    bool worth_trying(const Node& node, float depth, int shortfall) const;
    // The late move reduction for the node's next move, in plies.
    float reduction(const Node& node, Cell cell, int shortfall) const;
    // Plays the move, values it by principal variation search, and takes it back.
    int search_move(Cell cell, const Node& node, float reduction);
    // The principal variation after the move that was searched last.
    std::span<const std::int16_t> child_pv() const {
        const Ply& child = plies_[position_.ply() + 1];
        return std::span{child.pv}.first(static_cast<std::size_t>(child.pv_length));
    }

    int evaluate();
    int won_in(int plies) const { return win_value - position_.ply() - plies; }
    std::optional<TableEntry> probe_table() const;
    // A threat-space search of the current position, which counts its nodes in `budget`.
    ThreatSearch threat_search(SearchBudget& budget) { return {position_, accumulator_, table_, budget}; }
    Policy policy(MoveContext context, const Cells& cells) { return accumulator_.policy(context, cells); }
    Position& position() { return position_; }
    SearchBudget& budget() { return budget_; }

private:
    struct Ply {
        Cell killer = no_cell;
        int pv_length = 0;
        std::array<std::int16_t, max_ply> pv{};
    };

    int search(int alpha, int beta, float depth, bool cut_node);
    std::optional<int> prune_node(Node& node);
    CachedNode& cached_node();
    Shortlist shortlist(MoveContext context, Cells& cells);
    void search_moves(Node& node, Cells& cells);
    bool try_move(Node& node, Cell cell, float reduction);
    void update_history(const Node& node, const Cells& tried);
    void store_in_table(TableEntry entry, float depth);
    void play(Cell cell);
    void update_pv(Cell cell);
    Ply& ply() { return plies_[position_.ply()]; }

    TranspositionTable& table_;
    NodeCache cache_;
    EngineConfig config_;
    const Margins& margins_ = config_.margins;
    Position position_;
    Accumulator accumulator_;
    SearchBudget budget_;
    std::vector<Ply> plies_{max_ply + 2};
    std::array<std::array<float, cell_count>, 2> history_{};
    std::array<std::array<std::int16_t, cell_count>, 2> counter_moves_{};
};

}  // namespace goldstone::engine
