#include "games/golden/files/preview.h"

#include <algorithm>

#include "games/golden/files/cells.h"
#include "games/golden/files/headings.h"

namespace goldstone::golden {
namespace {

constexpr std::size_t previewed_rows = 50;

std::vector<SheetRow> shown_rows(const Rows& rows) {
    std::vector<SheetRow> shown{rows.begin(),
                                rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), previewed_rows))};
    for (SheetRow& row : shown) {
        for (std::string& cell : row.cells) cell = printable(cell);
    }
    return shown;
}

// “Name”, column 3 and 2 more
std::optional<Phrase> columns_used_as(ColumnUse use, const FilePreview& preview) {
    constexpr std::size_t most_named = 6;
    std::optional<Phrase> list;
    std::size_t count = 0;
    for (const auto& [choice, its_use] : preview.columns) {
        if (its_use != use || (use == ColumnUse::Unused && choice.example.empty()) || ++count > most_named) continue;
        const Phrase name =
            choice.heading.empty() ? Phrase("column {0}", choice.position) : Phrase("“{0}”", choice.heading);
        list = list ? Phrase("{0}, {1}", *list, name) : name;
    }
    return list && count > most_named ? Phrase("{0} and {1} more", *list, count - most_named) : list;
}

std::vector<Phrase> roles_in_words(const FilePreview& preview, const SheetPlan& plan) {
    const auto used_as = [&](ColumnUse use) { return columns_used_as(use, preview); };
    const bool is_wide = !plan.numbers.empty() && plan.numbers.front().round > 0;
    std::vector<Phrase> roles;
    if (plan.origin != Origin::Other)
        roles.push_back(Phrase("Layout: {0}.", plan.origin == Origin::OTree ? "oTree" : "z-Tree"));
    if (const auto numbers = used_as(ColumnUse::Number)) roles.push_back(Phrase("Numbers: {0}.", *numbers));
    roles.push_back(
        Phrase("Players: {0}.", used_as(ColumnUse::Player).value_or(Phrase("no column, so they go by their order"))));
    roles.push_back(
        Phrase("Rounds: {0}.", is_wide ? Phrase("one for each column of numbers")
                                       : used_as(ColumnUse::Round).value_or(Phrase("no column, so there is one"))));
    roles.push_back(Phrase("Games: {0}.", used_as(ColumnUse::Game).value_or(Phrase("no column, so there is one"))));
    if (const auto slots = used_as(ColumnUse::Slot)) roles.push_back(Phrase("First or second number: {0}.", *slots));
    if (const auto unused = used_as(ColumnUse::Unused)) roles.push_back(Phrase("Not used: {0}.", *unused));
    return roles;
}

bool heading_says(std::string_view heading, ColumnUse use) {
    const auto role = role_of(heading);
    return (use == ColumnUse::Number && role == ColumnRole::Number) ||
           (use == ColumnUse::Player && role == ColumnRole::Player) ||
           (use == ColumnUse::Round && role == ColumnRole::Round) ||
           (use == ColumnUse::Game && role == ColumnRole::Game) || use >= ColumnUse::Slot;
}

}  // namespace

FilePreview preview_of(const Sample& sample, const SheetPlan& plan) {
    FilePreview preview{.rows = shown_rows(sample.rows)};
    for (ColumnChoice& choice : sample.choices(sample.all_columns())) {
        const auto column = static_cast<std::size_t>(choice.position - 1);
        const ColumnUse use = plan.use_of(column);
        const bool is_plain = sample.width == 1 || plan.has(ColumnRole::Exact) || choice.example.empty() ||
                              heading_says(sample.heading(column), use);
        preview.is_guessed = preview.is_guessed || !is_plain;
        preview.columns.push_back({std::move(choice), use});
    }
    preview.roles = roles_in_words(preview, plan);
    return preview;
}

FilePreview preview_of(const HistoryShape& history) {
    FilePreview preview{.rows = shown_rows(history.rows), .is_fixed = true};
    for (std::size_t i = 0; i < history.plan.width; ++i)
        preview.columns.push_back({{static_cast<int>(i) + 1}, history.plan.use_of(i)});
    preview.roles = {
        Phrase("Layout: {0}.", "ai-edu"),
        Phrase("Each row is a round: its golden point, and then two numbers for each player. 0 is no number.")};
    return preview;
}

}  // namespace goldstone::golden
