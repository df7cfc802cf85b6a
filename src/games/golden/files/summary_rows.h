// Telling the players' rows from a summary that somebody has put under them, such as the mean and the target.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "games/golden/sheet_plan.h"

namespace goldstone::golden {

// A summary is known by its arithmetic, in any language: its numbers follow from those above it. The last rows of each
// round are held back until the round ends, and the others go straight on.
class SummaryRows {
public:
    struct Handlers {
        std::function<void(const SheetRow&)> keep;
        std::function<void(const SheetRow&)> leave_out;
        std::function<void(const SheetRow&)> doubt;  // of a row that is kept, though it just might be a summary
        std::function<void(std::vector<SheetRow>)> ask;
        std::function<bool(std::string_view name)> has_played;
    };

    SummaryRows(const SheetPlan& plan, const FileSettings& settings, Handlers handlers);

    void add(SheetRow row);
    void end_round();

private:
    struct HeldRow {
        SheetRow row;
        bool is_labelled = false;  // as Total or Average
        bool is_player = false;    // as the user has said
        bool is_apart = false;     // by an empty line above it, or by empty cells that the rows before it fill
    };

    // One column's numbers so far in the round.
    struct Numbers {
        std::vector<double> values;
        double sum = 0;
    };

    bool starts_round(const SheetRow& row);
    bool is_labelled(const SheetRow& row) const;
    void pass_on_first();
    void leave_out(const SheetRow& row);
    void check_first_row();
    // How strongly the held rows look like a summary of those passed on: 2 is enough, and 0 means that they are none.
    double evidence() const;
    double evidence_in(const HeldRow& held) const;
    double evidence_of_statistics() const;
    bool follows_from_above(std::size_t held) const;

    const SheetPlan& plan_;
    const FileSettings& settings_;
    std::vector<double> factors_;
    bool infers_;
    Handlers handlers_;

    std::set<std::string, std::less<>> summary_names_;  // of the rows that were left out, which later rounds may repeat
    std::optional<HeldRow> first_row_;                  // of the file, until its round ends
    bool has_begun_ = false;
    std::string round_key_;
    std::deque<HeldRow> held_;
    std::vector<Numbers> above_;
    int last_line_ = 0;
    int gaps_ = 0;
    std::size_t least_filled_ = std::string::npos;
};

}  // namespace goldstone::golden
