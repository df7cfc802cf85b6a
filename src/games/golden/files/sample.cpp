#include "games/golden/files/sample.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "games/golden/files/cells.h"
#include "games/golden/files/headings.h"

namespace goldstone::golden {

Sample::Sample(std::string_view text, std::string_view delimiter, const std::optional<std::string>& column)
    : rows{sample_of(text, delimiter)} {
    auto start = rows.begin();
    if (const auto header = find_header(rows, column)) {
        headings = rows[*header].cells;
        start += static_cast<std::ptrdiff_t>(*header) + 1;
        // Qualtrics follows its header with a row of questions and a row of import ids.
        if (rows.end() - start > 1 && start[1].cell(0).starts_with("{\"ImportId\"")) {
            questions = start->cells;
            start += 2;
        }
    } else {
        const std::size_t used = most_common(rows, used_width).first;
        start = std::ranges::find_if(rows,
                                     [&](const SheetRow& row) { return is_data(row) && 2 * used_width(row) >= used; });
    }
    rows.erase(rows.begin(), start);
    width = headings.empty() ? most_common(rows, size_of).first : headings.size();
}

std::string_view Sample::heading(std::size_t column) const {
    return column < headings.size() ? std::string_view{headings[column]} : std::string_view{};
}

std::string Sample::description(std::size_t column) const {
    const bool has_question =
        column < questions.size() && !questions[column].empty() && questions[column] != heading(column);
    return std::string{heading(column)} + (has_question ? " " + questions[column] : "");
}

Columns Sample::all_columns() const {
    return columns_where([](std::size_t) { return true; });
}

Columns Sample::with_heading(std::string_view name) const {
    const std::string key = key_of(name);
    return columns_where([&](std::size_t i) { return !key.empty() && key_of(heading(i)) == key; });
}

Columns Sample::named(std::string_view name) const {
    Columns found = name.starts_with('#') && is_numeric(name.substr(1)) ? Columns{} : with_heading(name);
    const std::string_view digits = name.substr(name.starts_with('#') ? 1 : 0);
    std::size_t position = 0;
    const bool whole =
        std::from_chars(digits.data(), digits.data() + digits.size(), position).ptr == digits.data() + digits.size();
    if (found.empty() && whole && position >= 1 && position <= width) return {position - 1};
    if (!found.empty() || name.empty()) return found;
    return columns_where([&](std::size_t i) { return i < questions.size() && key_of(questions[i]) == key_of(name); });
}

std::vector<ColumnChoice> Sample::choices(const Columns& columns) const {
    std::set<std::string> keys;
    for (const std::string& each : headings) keys.insert(key_of(each));
    std::vector<ColumnChoice> found;
    for (const std::size_t i : columns) {
        const auto filled = std::ranges::find_if(rows, [&](const SheetRow& row) { return !row.cell(i).empty(); });
        const std::string position = std::to_string(i + 1);
        const bool is_question = key_of(heading(i)).starts_with('q');
        found.push_back({static_cast<int>(i) + 1, printable(is_question ? description(i) : heading(i), 60),
                         filled == rows.end() ? "" : printable(filled->cell(i)),
                         keys.contains(position) ? "#" + position : position});
    }
    return found;
}

bool Sample::is_filled(std::size_t column) const {
    return std::ranges::any_of(rows, [&](const SheetRow& row) { return !row.cell(column).empty(); });
}

bool Sample::holds_valid_numbers(std::size_t column) const {
    int valid = 0;
    int filled = 0;
    for (const SheetRow& row : rows) {
        const auto value = read_cell(row.cell(column));
        valid += value && value->sign() >= 0 && *value <= 100 ? 1 : 0;
        filled += row.cell(column).empty() ? 0 : 1;
    }
    return valid > 0 && 2 * valid >= filled;
}

bool Sample::holds_only_counts(std::size_t column) const {
    constexpr std::size_t most_counted = 50;  // a large class may well guess every number up to 100
    std::set<std::int64_t> seen;
    for (const SheetRow& row : rows) {
        if (row.cell(column).empty()) continue;
        const auto whole = read_whole(row.cell(column));
        if (!whole) return false;
        seen.insert(*whole);
    }
    if (is_row_counter(rows, column)) return true;
    return rows.size() > 2 && !seen.empty() && seen.size() <= most_counted &&
           (*seen.begin() == 0 || *seen.begin() == 1) && *seen.rbegin() == *seen.begin() + std::ssize(seen) - 1;
}

std::vector<std::size_t> Sample::blocks_of(std::size_t column) const {
    std::vector<std::size_t> blocks;
    for (const SheetRow& row : rows) {
        if (!row.cell(column).empty()) blocks.push_back(0);
        if (blocks.empty()) break;
        ++blocks.back();
    }
    return blocks;
}

}  // namespace goldstone::golden
