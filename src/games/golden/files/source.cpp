#include "games/golden/files/source.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/encoding.h"
#include "core/text.h"
#include "games/golden/files/cells.h"
#include "games/golden/files/layout.h"
#include "workbook/workbook.h"

namespace goldstone::golden {
namespace {

class TabbedText {
public:
    void add(int line, std::span<const std::string> cells, std::size_t width) {
        constexpr int most_lines = 1 << 21;
        for (; line_ < std::min(line, most_lines); ++line_) text += '\n';
        for (std::size_t i = 0; i < width; ++i) {
            if (i > 0) text += '\t';
            if (i < cells.size()) append_cell(cells[i]);
        }
        text += '\n';
        ++line_;
    }

    bool is_too_large() const { return text.size() > max_number_file_mib << 20; }

    std::string text;

private:
    void append_cell(std::string_view cell) {
        const bool quoted = cell.starts_with('"');
        if (quoted) text += '"';
        for (const char c : cell)
            text.append(quoted && c == '"' ? 2 : 1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
        if (quoted) text += '"';
    }

    int line_ = 1;
};

FileProblem table_too_large() {
    return {.message = Phrase("The table is larger than the limit of {0} MiB.", max_number_file_mib)};
}

Result<SourceText, FileProblem> text_of_workbook(std::string_view bytes, const std::string& wanted,
                                                 FilePreview& preview) {
    const auto sheets = workbook::read(bytes);
    if (!sheets) return FileProblem{.message = sheets.error()};
    std::vector<std::size_t> likely;
    for (const workbook::Worksheet& sheet : *sheets) {
        const bool is_wanted =
            wanted.empty() ? std::ranges::any_of(sheet.rows, is_data) : fold(sheet.name) == fold(wanted);
        if (is_wanted) likely.push_back(preview.sheets.size());
        preview.sheets.push_back(printable(sheet.name));
    }
    const auto position = read_whole(std::string_view{wanted}.substr(wanted.starts_with('#') ? 1 : 0)).value_or(0);
    if (likely.empty() && position >= 1 && position <= std::ssize(*sheets))
        likely = {static_cast<std::size_t>(position - 1)};
    if (likely.empty() && wanted.empty()) return FileProblem{.message = Phrase("The file has no numbers in it.")};
    if (likely.size() != 1)
        return FileProblem{FileProblem::Kind::ChooseSheet, likely.empty()
                                                               ? Phrase("There is no sheet “{0}”.", printable(wanted))
                                                               : Phrase("More than one sheet has numbers.")};

    preview.sheet = likely.front();
    const std::vector<SheetRow>& rows = (*sheets)[likely.front()].rows;
    const std::size_t width = size_of(std::ranges::max(rows, {}, size_of));
    TabbedText table;
    for (const SheetRow& row : rows) {
        table.add(row.line, row.cells, width);
        if (table.is_too_large()) return table_too_large();
    }
    return SourceText{std::move(table.text), "\t"};
}

// z-Tree begins each row with the session, the treatment and the name of a table. The tables take turns, each under a
// header that is repeated every period.
constexpr std::size_t ztree_prefix = 3;

bool is_ztree_header(const SheetRow& row) { return row.cell(2) == "subjects" && row.cell(ztree_prefix) == "Period"; }

// The subjects tables of all periods as one table, with every column that any treatment has.
Result<SourceText, FileProblem> text_of_ztree(std::string_view text, std::string_view delimiter) {
    std::vector<std::string> headings{"Session", "Treatment"};
    std::map<std::string, std::size_t> places;
    SheetRow row;
    for (SheetReader reader{text, delimiter}; reader.read(row);) {
        for (std::size_t i = ztree_prefix; is_ztree_header(row) && i < used_width(row); ++i) {
            if (places.try_emplace(row.cells[i], headings.size()).second) headings.push_back(row.cells[i]);
        }
    }
    TabbedText table;
    table.add(1, headings, headings.size());
    std::vector<std::size_t> order;
    for (SheetReader reader{text, delimiter}; reader.read(row);) {
        if (row.cell(2) != "subjects") continue;
        if (is_ztree_header(row)) {
            order.clear();
            for (std::size_t i = ztree_prefix; i < used_width(row); ++i) order.push_back(places.at(row.cells[i]));
            continue;
        }
        if (row.cells.size() < ztree_prefix + order.size())
            return FileProblem{.message = Phrase("Line {0}: {1}", row.line, Phrase("The row is cut short.")),
                               .line = row.line};
        std::vector<std::string> cells{row.cells[0], row.cells[1]};
        cells.resize(headings.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (row.cells[ztree_prefix + i] != "-") cells[order[i]] = row.cells[ztree_prefix + i];
        }
        table.add(row.line, cells, cells.size());
        if (table.is_too_large()) return table_too_large();
    }
    return SourceText{std::move(table.text), "\t", Origin::ZTree};
}

}  // namespace

Result<SourceText, FileProblem> read_source(std::string bytes, const FileSettings& settings, FilePreview& preview) {
    SourceText source;
    if (workbook::is_workbook(bytes)) {
        auto sheet = text_of_workbook(bytes, settings.sheet, preview);
        if (!sheet) return sheet;
        source = *std::move(sheet);
    } else {
        preview.encoding = settings.encoding;
        auto decoded = decode_with_name(std::move(bytes), settings.encoding);
        if (!decoded && !settings.encoding.empty()) return FileProblem{.message = decoded.error()};
        if (!decoded)
            return FileProblem{.message = Phrase("This is not a text file. Save the numbers as CSV and open that.")};
        preview.encoding = decoded->encoding;
        preview.encoding_assumed = decoded->assumed;
        source.text = std::move(decoded->text);
    }
    for (const std::string_view delimiter : {"\t", ",", ";"}) {
        if (std::ranges::any_of(sample_of(source.text, delimiter), is_ztree_header))
            return text_of_ztree(source.text, delimiter);
    }
    return source;
}

}  // namespace goldstone::golden
