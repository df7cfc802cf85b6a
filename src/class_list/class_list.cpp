#include "class_list/class_list.h"

#include "class_list/columns.h"
#include "class_list/member_rows.h"
#include "class_list/text_rows.h"
#include "core/encoding.h"
#include "core/text.h"
#include "workbook/workbook.h"

namespace goldstone::class_list {
namespace {

constexpr std::size_t most_problems_listed = 20;

Reading refused(Phrase problem, Reading reading = {}) {
    reading.add_problem(std::move(problem));
    return reading;
}

Reading read_text(std::string bytes, const Choices& choices) {
    const auto decoded = decode_with_name(std::move(bytes), choices.encoding);
    if (!decoded && !choices.encoding.empty()) return refused(decoded.error(), {.encoding = choices.encoding});
    if (!decoded || trim(decoded->text).starts_with('<'))
        return refused(Phrase("This is not an .xlsx workbook. Save the list as .xlsx or CSV."));
    Reading reading{.encoding = decoded->encoding};
    read_members(rows_of_text(decoded->text, most_rows), choices, reading);
    return reading;
}

Reading read_sheets(const std::vector<workbook::Worksheet>& sheets, const Choices& choices) {
    Reading blank;
    for (const workbook::Worksheet& sheet : sheets) {
        const auto name = clean_line(sheet.name, max_member_length);
        blank.sheets.push_back(name ? *name : "?");
    }
    const auto read_sheet = [&](std::size_t index) {
        Reading reading = blank;
        reading.sheet = index;
        read_members(sheets[index].rows, choices, reading);
        return reading;
    };
    if (sheets.empty()) return refused(Phrase("The list has nobody in it."));
    if (!choices.sheet.empty()) {
        const auto chosen = find_choice(blank.sheets, choices.sheet);
        return chosen ? read_sheet(*chosen) : refused(Phrase("There is no sheet “{0}”.", choices.sheet), blank);
    }
    std::vector<std::size_t> lists;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (sheets.size() == 1 || !read_sheet(i).members.empty()) lists.push_back(i);
    }
    return lists.size() == 1 ? read_sheet(lists.front())
                             : refused(Phrase("The workbook has several sheets. Choose one."), blank);
}

}  // namespace

void Reading::add_problem(Phrase problem) {
    if (++problem_count <= most_problems_listed) problems.push_back(std::move(problem));
}

Reading read(std::string bytes, const Choices& choices) {
    if (!workbook::is_workbook(bytes)) return read_text(std::move(bytes), choices);
    const auto sheets = workbook::read(bytes);
    return sheets ? read_sheets(*sheets, choices) : refused(sheets.error());
}

}  // namespace goldstone::class_list
