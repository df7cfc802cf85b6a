// Threat-space search: wins in which every attacking move forces the reply. A win that it reports is proven.
#pragma once

#include "engine/network/accumulator.h"
#include "engine/search_budget.h"
#include "engine/tactics.h"
#include "engine/transposition_table.h"

namespace goldstone::engine {

class ThreatSearch {
public:
    ThreatSearch(Position& position, Accumulator& accumulator, TranspositionTable& table, SearchBudget& budget)
        : position_{position}, accumulator_{accumulator}, table_{table}, budget_{budget} {}

    // VCF (victory by continuous fours): the mover's win by fours alone, if one is found in about `nodes` nodes.
    Win find_vcf(std::uint64_t nodes);
    // VCT (victory by continuous threats): a win by fours and up to `threats` threes or other threats of a four-three,
    // against every defence.
    Win find_vct(int threats, std::uint64_t nodes);

private:
    Win fours_after(Cell last);
    int four_wins_in(Cell cell);
    bool four_has_follow_up(Cell cell) const;
    Win attack(int threats, Cell last, Cell before_last);
    void list_attacks(Cell last, Cell before_last, Cells& cells);
    int longest_defence(int threats, Cell last, Cell before_last);
    void play(Cell cell);
    bool limit_reached(std::uint64_t node_limit) const;

    Position& position_;
    Accumulator& accumulator_;
    TranspositionTable& table_;
    SearchBudget& budget_;
    std::uint64_t vcf_node_limit_ = 0;
    std::uint64_t vct_node_limit_ = 0;
};

}  // namespace goldstone::engine
