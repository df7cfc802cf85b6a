#include "ui/classes/import_dialog.h"

#include "core/file.h"
#include "ui/files/encoding_choice.h"
#include "ui/hall/wording.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

using class_list::Reading;

// A list of `names` under a label, after an item for none of them. Returns the position chosen, from 1, or "" for none.
std::optional<std::string> choose_position(Id id, Rect place, const std::string& label, const std::string& none,
                                           Labels names, std::optional<std::size_t> current) {
    names.insert(names.begin(), none);
    std::size_t chosen = current ? *current + 1 : 0;
    if (!dropdown(id, labelled(place, label, height::compact), names, chosen)) return std::nullopt;
    return chosen == 0 ? "" : std::to_string(chosen);
}

void draw_problems(Rect area, const Reading& reading) {
    std::vector<std::string> lines;
    lines.reserve(reading.problems.size() + 1);
    for (const Phrase& problem : reading.problems) lines.push_back(tr(problem));
    if (reading.problem_count > lines.size()) lines.push_back(tr("and {0} more", reading.problem_count - lines.size()));
    float whole = 0;
    for (const std::string& line : lines) whole += paragraph_height(line, area.w, type::small) + space::small;
    const Scroll scroll{"import.problems", area, whole};
    Rect rest = scroll.content();
    for (const std::string& line : lines)
        rest.cut_top(paragraph(rest, line, type::small.in(colour::red)), space::small);
}

}  // namespace

void draw_members(Id id, Rect area, std::span<const Member> members) {
    Table table{id,
                area,
                {{tr("Student number"), 180, Align::Left}, {tr("Full name"), 0, Align::Left}},
                members.size(),
                {.row_height = 32, .look = RowLook::Ruled}};
    for (const Row& row : table) {
        table.cell(row, 0, members[row.index].number, colour::muted);
        table.cell(row, 1, members[row.index].name);
    }
}

void ImportDialog::open_file(const std::filesystem::path& file) {
    load(read_file(file, class_list::max_file_mib), path_text(file.filename()));
}

void ImportDialog::load(Parsed<std::string> bytes, std::string source) {
    if (!bytes) {
        error_ = bytes.error();
        return;
    }
    bytes_ = *std::move(bytes);
    source_ = std::move(source);
    choices_ = {};
    read_again();
}

void ImportDialog::read_again() {
    reading_ = class_list::read(bytes_, choices_);
    needs_counts_ = reading_->problem_count == 0;
    counts_.reset();
    error_.reset();
    redraw_in({});
}

void ImportDialog::take_answer(const Parsed<ImportCounts>& answer) {
    const Awaiting answered = std::exchange(awaiting_, Awaiting::Nothing);
    redraw_in({});
    if (!answer) {
        error_ = answer.error();
    } else if (answered == Awaiting::Import) {
        toast(tr("{0} now has {1}.", class_name_, member_count(answer->members)), Tone::Good);
        closed_ = true;
    } else if (!needs_counts_) {
        counts_ = *answer;
    }
}

std::optional<intent::SendList> ImportDialog::draw(Preferences& preferences) {
    if (opening_) {
        const Answer answer = opening_->draw("list_file");
        if (answer == Answer::Yes) {
            preferences.folder = opening_->path().parent_path();
            open_file(opening_->path());
        }
        if (answer != Answer::Waiting) opening_.reset();
        return std::nullopt;
    }
    Modal dialog{"import", tr("Import a list into {0}", class_name_), 760, reading_ ? 720.0F : 380.0F};
    Rect buttons = dialog.footer();
    draw_sources(dialog.body.cut_top(height::compact, space::medium), preferences);
    if (error_)
        banner(dialog.body.cut_bottom(banner_height(tr(*error_), dialog.body.w), space::small), tr(*error_),
               Tone::Error);
    if (reading_) draw_choices(dialog.body, *reading_);
    if (reading_) {
        draw_outcome(dialog.body, *reading_);
    } else {
        empty_state(dialog.body, tr("A number and a name for each member"),
                    tr("Open a CSV or .xlsx file as the registrar's office sent it, or copy the two columns from a "
                       "spreadsheet and paste them."),
                    Icon::File);
    }

    const bool may_send = reading_ && reading_->problem_count == 0 && awaiting_ == Awaiting::Nothing;
    const bool importing = button_right("import.ok", buttons, tr("Import"), {Look::Gold, may_send && !needs_counts_});
    closed_ = closed_ || button_right("import.cancel", buttons, tr("Cancel")) || dialog.dismissed();
    const std::string keep = tr("Keep members who are not in this list");
    if (reading_ && toggle("import.keep", buttons.cut_left(toggle_width(keep)), keep, keep_others_)) read_again();
    if (!may_send || !reading_ || !(importing || std::exchange(needs_counts_, false))) return std::nullopt;
    awaiting_ = importing ? Awaiting::Import : Awaiting::Counts;
    error_.reset();
    return intent::SendList{reading_->members, keep_others_, !importing};
}

void ImportDialog::draw_sources(Rect row, const Preferences& preferences) {
    if (button_left("import.file", row, tr("Open a file…"),
                    {reading_ ? Look::Plain : Look::Outline, true, Icon::Folder}))
        opening_.emplace(FileRequest{.title = tr("Open a class list"),
                                     .extensions = {".csv", ".xlsx", ".xls", ".tsv", ".txt"},
                                     .folder = preferences.folder});
    if (button_left("import.paste", row, tr("Paste"), {.icon = Icon::Copy, .tip = "Ctrl+V"}) ||
        key_pressed(ImGuiMod_Ctrl | ImGuiKey_V)) {
        std::string pasted = clipboard();
        load(pasted.empty() ? Parsed<std::string>{Phrase("There is no text on the clipboard.")} : std::move(pasted),
             tr("Pasted text"));
    }
    text(row, source_, type::body.muted().right());
}

void ImportDialog::draw_choices(Rect& body, const Reading& reading) {
    if (reading.columns.empty() && reading.sheets.empty() && reading.encoding.empty()) return;
    const auto [first, number, name, second_name] =
        body.cut_top(height::line + 2 + height::compact, space::medium).columns<4>(space::small);
    class_list::Choices wanted = choices_;
    if (Rect place = first; reading.sheets.empty()) {
        wanted.encoding =
            choose_encoding("import.encoding", labelled(place, tr("Encoding"), height::compact), reading.encoding)
                .value_or(wanted.encoding);
    } else if (const auto sheet =
                   choose_position("import.sheet", first, tr("Sheet"), tr("Choose…"), reading.sheets, reading.sheet)) {
        wanted = {.sheet = *sheet};
    }
    wanted.number_column = choose_position("import.number", number, tr("Student number"), tr("Choose…"),
                                           reading.columns, reading.number_column)
                               .value_or(wanted.number_column);
    const auto part = [&](std::size_t i) {
        return i < reading.name_columns.size() ? std::optional{reading.name_columns[i]} : std::nullopt;
    };
    const auto position = [&](std::size_t i) {
        return i < reading.name_columns.size() ? std::to_string(reading.name_columns[i] + 1) : "";
    };
    const auto one = choose_position("import.name", name, tr("Full name"), tr("Choose…"), reading.columns, part(0));
    const auto two = choose_position("import.second_name", second_name, tr("Rest of the name"), tr("No column"),
                                     reading.columns, part(1));
    if (one || two) {
        wanted.name_columns = {one.value_or(position(0)), two.value_or(position(1))};
        std::erase(wanted.name_columns, "");
    }
    if (std::exchange(choices_, wanted) != wanted) read_again();
}

void ImportDialog::draw_outcome(Rect& body, const Reading& reading) {
    if (reading.problem_count > 0) {
        text(body.cut_top(height::compact), tr("This list cannot be imported yet, so nothing has changed."),
             type::title);
        return draw_problems(body, reading);
    }
    const Rect summary = body.cut_bottom(height::compact);
    if (counts_) {
        const std::string dropped = tr("{0} dropped", counts_->dropped);
        Rect row = summary;
        text_piece(row, tr("The class will have {0}:", member_count(counts_->members)), type::title);
        text_piece(row, joined({tr("{0} added", counts_->added), tr("{0} renamed", counts_->renamed)}) + "  · ");
        text(row, dropped, type::body.in(counts_->dropped > 0 ? colour::red : colour::text));
    }
    for (const Phrase& note : reading.notes)
        paragraph(body.cut_bottom(paragraph_height(tr(note), body.w, type::caption)), tr(note),
                  type::caption.in(colour::gold));
    body.cut_bottom(space::tight);
    draw_members("import.members", body, reading.members);
}

}  // namespace goldstone::ui
