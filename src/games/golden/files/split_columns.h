// Noticing an unused column that could be the round or the game, since it divides a round's rows into groups.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "games/golden/sheet_plan.h"

namespace goldstone::golden {

class SplitColumns {
public:
    explicit SplitColumns(const SheetPlan& plan);

    // `round` counts the file's rounds from 0, in the order in which they were met. The first few are looked at.
    void add(std::size_t round, const SheetRow& row);

    std::vector<std::size_t> found() const;

private:
    // One column's values in one round.
    struct Values {
        void add(std::string_view value);
        bool divides(int rows, bool players_repeat, bool is_named_so) const;

        struct Seen {
            std::size_t order = 0;
            int count = 0;
        };
        std::unordered_map<std::string, Seen> seen;  // up to a limit
        std::string last;
        int runs = 0;
        int blanks = 0;
        std::size_t last_order = 0;
        bool cycles = true;  // as a b c a b c
        bool has_wrapped = false;
    };

    struct WatchedRound {
        int rows = 0;
        int repeats = 0;  // rows of a player who has one already
        std::unordered_set<std::size_t> players;
        std::vector<Values> columns;
    };

    const SheetPlan& plan_;
    std::vector<std::size_t> columns_;
    std::vector<WatchedRound> rounds_;
};

}  // namespace goldstone::golden
