// Working out from its first rows how a file of numbers is laid out: the delimiter, the header and the columns.
#pragma once

#include <array>

#include "core/sheet.h"
#include "games/golden/number_file.h"

namespace goldstone::golden {

enum class ColumnRole : std::uint8_t {
    Exact,
    Number,
    Player,
    Identity,  // stands in for a name if there is none
    Round,
    Slot,
    Game,
    IsBot,
    GoldenPoint,
    SubmittedAt,
    Response,
    Other,  // a known heading that does not hold the numbers
};

// The program whose layout a file has.
enum class Origin : std::uint8_t { Other, OTree, ZTree, AiEdu };

struct NumberColumn {
    std::size_t column = 0;
    int round = 0;                       // 0 if the rows say which
    std::optional<std::size_t> group{};  // a column that adds to the game's, in this round alone
};

struct SheetPlan {
    static constexpr std::size_t absent = std::string_view::npos;

    std::string_view delimiter;
    std::vector<std::string> headings;  // empty without a header
    int first_line = 1;                 // of the data
    std::size_t width = 1;              // a row with anything beyond this many cells is malformed
    std::size_t usual_size = 1;         // of a row of data, with its empty cells
    std::array<std::optional<std::size_t>, static_cast<std::size_t>(ColumnRole::Other)> columns;
    Origin origin = Origin::Other;
    // These two take the place of the roles Number and Game in `columns`, as each may have several.
    std::vector<NumberColumn> numbers;
    std::vector<std::size_t> games;
    std::size_t spare_name = absent;       // for a player whose own cell is empty
    std::vector<std::size_t> ignored;      // by the user
    std::size_t visited = absent;          // oTree has rows for participants who never came
    std::vector<std::size_t> filled_down;  // written only where they change, as merged cells are
    bool rounds_have_names = false;        // such as dates, which are numbered as they first appear
    std::vector<FileNote> notes;
    std::vector<ColumnChoice> if_split;  // the columns that there would be if a decimal comma were a delimiter

    std::size_t column(ColumnRole role) const { return columns[static_cast<std::size_t>(role)].value_or(absent); }
    ColumnUse use_of(std::size_t position) const;
    bool has(ColumnRole role) const { return column(role) != absent; }
    void set(ColumnRole role, std::optional<std::size_t> position) {
        columns[static_cast<std::size_t>(role)] = position;
    }
};

struct PlannedSheet {
    SheetPlan plan;  // as far as it got
    std::optional<FileProblem> problem;
    FilePreview preview;
};

// The delimiter is worked out unless it is `known`.
PlannedSheet plan_sheet(std::string_view text, std::optional<std::string_view> known_delimiter, Origin origin,
                        const FileSettings& settings);

}  // namespace goldstone::golden
