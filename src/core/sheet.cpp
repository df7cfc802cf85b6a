#include "core/sheet.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace goldstone {
namespace {

// A limit on memory for a file that is one long line. Excel has as many columns.
constexpr std::size_t max_cells = 16'384;

// Whether a spreadsheet would run the text as a formula. Leading apostrophes are skipped, so that the name '=1 gets one
// more and reads back as itself.
bool needs_guard(std::string_view text) {
    constexpr std::array<std::string_view, 10> signs{"=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠"};
    text.remove_prefix(std::min(text.find_first_not_of("' "), text.size()));
    return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

// Whether the row is a comment, or the fence or rule of a Markdown table pasted from a chat.
bool is_decoration(const SheetRow& row) {
    const std::string& first = row.cells.front();
    if (row.cells.size() == 1 && (first.starts_with("# ") || first.starts_with("```"))) return true;
    return std::ranges::all_of(row.cells, [](const std::string& cell) {
        return cell.empty() || (cell.size() >= 3 && cell.find_first_not_of("-=:") == std::string::npos);
    });
}

}  // namespace

std::string_view SheetRow::cell(std::size_t column) const {
    return column < cells.size() ? std::string_view{cells[column]} : std::string_view{};
}

std::size_t SheetRow::filled() const {
    return static_cast<std::size_t>(std::ranges::count_if(cells, [](const std::string& c) { return !c.empty(); }));
}

bool SheetReader::read(SheetRow& row) {
    while (!rest_.empty()) {
        const std::size_t empty_lines = std::min(rest_.find_first_not_of('\n'), rest_.size());
        line_ += static_cast<int>(empty_lines);
        rest_.remove_prefix(empty_lines);
        read_cells(row);
        if (row.filled() > 0 && !is_decoration(row)) return true;
    }
    return false;
}

void SheetReader::read_cells(SheetRow& row) {
    row.line = line_;
    row.cells.clear();
    // Joined files carry a byte-order mark in the middle, and old ones end in Ctrl-Z.
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    if (rest_ == "\x1A") rest_ = {};
    while (true) {
        if (delimiter_ == " ") rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        std::string& cell = row.cells.size() < max_cells ? row.cells.emplace_back() : row.cells.back();
        if (!read_quoted(cell)) {
            std::size_t end = 0;
            while (!ends_cell(rest_.substr(end))) ++end;
            cell = trim(rest_.substr(0, end));
            rest_.remove_prefix(end);
        }
        if (delimiter_.empty() || !rest_.starts_with(delimiter_)) break;
        rest_.remove_prefix(delimiter_.size());
    }
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\r\n") ? 3 : rest_.starts_with("\r\n") ? 2 : 1);
    ++line_;
}

bool SheetReader::read_quoted(std::string& cell) {
    std::string_view text = after_padding(rest_);
    if (!text.starts_with('"')) return false;
    std::string content;
    do {
        const auto quote = text.find('"', 1);
        if (quote == std::string_view::npos) return false;
        content += text.substr(1, quote);
        text.remove_prefix(quote + 1);
    } while (text.starts_with('"'));
    content.pop_back();
    text = after_padding(text);
    if (!ends_cell(text)) return false;
    line_ += static_cast<int>(std::ranges::count(content, '\n'));
    cell = trim(content);
    rest_ = text;
    return true;
}

bool SheetReader::ends_cell(std::string_view text) const {
    if (text.empty() || text.front() == '\n' || text.front() == '\r') return true;
    return !delimiter_.empty() && text.front() == delimiter_.front() && text.starts_with(delimiter_);
}

std::string_view SheetReader::after_padding(std::string_view text) const {
    return delimiter_ == " " ? text : text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

std::string text_cell(std::string_view text) {
    const std::string guarded = (needs_guard(text) ? "'" : "") + std::string{text};
    if (guarded.find_first_of(",;\"\t\r\n") == std::string::npos) return guarded;
    std::string quoted = "\"";
    for (const char c : guarded) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string_view unguarded(std::string_view cell) {
    return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace goldstone
