#include "ui/history/file_screen.h"

#include <algorithm>

#include "games/golden/column_roles.h"
#include "ui/history/history_screen.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

using golden::ColumnChoice;
using golden::FileNote;
using golden::FileProblem;
using Kind = FileProblem::Kind;

constexpr std::size_t max_games_in_menu = 200;
constexpr std::size_t max_notes_in_banner = 2;
constexpr float choice_height = 44;

std::string name_of(const ColumnChoice& column) {
    return column.heading.empty() ? tr("Column {0}", column.position) : column.heading;
}

float choices_height(std::size_t count) { return static_cast<float>(count) * (choice_height + space::small); }

std::optional<std::string> choose_column(Id id, Rect area, const std::vector<ColumnChoice>& columns) {
    List list{id,
              area,
              columns.size(),
              {.row_height = choice_height, .gap = space::small, .look = RowLook::Raised, .clickable = true}};
    for (const Row& row : list) {
        const ColumnChoice& column = columns[row.index];
        Rect inner = row.area.inset(space::gap, 0);
        icon(inner.cut_right(16, space::small), Icon::Right);
        const Rect example = inner.cut_right(inner.w * 0.4F, space::small);
        text(inner, name_of(column));
        if (!column.example.empty()) text(example, tr("starts with {0}", column.example), type::caption.right());
    }
    if (const auto clicked = list.clicked) return columns[*clicked].key;
    return std::nullopt;
}

Phrase headline_of(Kind kind) {
    switch (kind) {
        case Kind::ChooseColumn: return Phrase("Which column holds the numbers?");
        case Kind::ChooseRole: return Phrase("Is this one round of one game?");
        case Kind::ChooseSheet: return Phrase("Which sheet holds the numbers?");
        case Kind::ChooseSummary: return Phrase("A summary, or players?");
        case Kind::ChooseTables: return Phrase("What is each table?");
        case Kind::Unusable: return Phrase("This file cannot be scored");
        default: return Phrase("A row cannot be scored");
    }
}

float note_height(const FileNote& note, float width) {
    return paragraph_height(tr(note.message), width, type::small) + space::small + choices_height(note.columns.size()) +
           (note.factor ? height::compact + space::small : 0);
}

}  // namespace

// What was worked out, and not read off the headings, is shown before the results.
FileScreen::FileScreen(std::shared_ptr<const ScoredFile> file, std::size_t game)
    : previewing_{file->outcome && (file->outcome->preview->is_guessed || file->outcome->preview->encoding_assumed)} {
    show(std::move(file), game);
}

void FileScreen::show(std::shared_ptr<const ScoredFile> file, std::size_t game) {
    file_ = std::move(file);
    game_ = game;
    factor_ = file_->request.settings.factor.text();
    showing_details_ = false;
    opening_.reset();
    notes_.clear();
    if (!file_->outcome) return;
    notes_ = file_->outcome->notes;
    if (const int count = file_->outcome->skipped_count; count > 0) {
        notes_.insert(notes_.begin(),
                      {count == 1 ? Phrase("1 bad row was left out.") : Phrase("{0} bad rows were left out.", count)});
    }
}

past::Score FileScreen::current_request() const {
    past::Score request = file_->request;
    if (const auto factor = golden::read_factor(factor_)) request.settings.factor = *factor;
    return request;
}

// Permission to skip bad rows applies to one column, so choosing another resets it.
past::Score FileScreen::with_column(std::optional<std::string> key) const {
    past::Score request = current_request();
    request.settings.column = std::move(key);
    request.settings.skip_invalid = false;
    return request;
}

void FileScreen::draw(Rect area, const Phrase& back, AnalysisView* analysis, bool projector_open,
                      const past::IntentHandler& emit) {
    const std::filesystem::path& path = file_->request.path;
    analysis_bar(area, back, Phrase::verbatim(path_text(path.filename())),
                 analysis ? &analysis->analysed_game()->game : nullptr, projector_open, emit);
    draw_settings(area, emit);
    draw_notes(area);
    if (previewing_ || !file_->outcome) {
        draw_preview(panel(area), emit);
    } else if (analysis) {
        analysis->draw(area, projector_open);
    }

    if (showing_details_) draw_details(emit);
    draw_numbers_dialog(opening_, emit);
}

void FileScreen::draw_settings(Rect& area, const past::IntentHandler& emit) {
    const golden::FileSettings& settings = file_->request.settings;
    area.cut_top(space::tight);
    Rect row = area.cut_top(36, space::small);
    text_piece(row, tr("Factor"), type::body);
    const FieldResult typed = text_field("file.factor", row.cut_left(92, space::small), factor_, {.max_length = 64});
    if (typed.changed) factor_error_.reset();
    const bool edited = factor_ != settings.factor.text();
    const ButtonOptions look{.look = edited ? Look::Outline : Look::Plain,
                             .tip = tr("Reads the file again, and scores it with this factor")};
    if (button_left("file.score", row, tr("Score again"), look) || typed.entered) {
        const Parsed<Rational> factor = golden::read_factor(factor_);
        if (factor) emit(current_request());
        if (!factor) factor_error_ = factor.error();
    }
    if (factor_error_)
        text(area.cut_top(height::line, space::tight), tr(*factor_error_), type::caption.in(colour::red));

    row.cut_left(space::medium);
    const std::string label = tr("Allow 0 and 100");
    if (bool inclusive = settings.inclusive;
        toggle("file.inclusive", row.cut_left(toggle_width(label), space::gap), label, inclusive)) {
        past::Score request = current_request();
        request.settings.inclusive = inclusive;
        emit(std::move(request));
    }
    if (file_->outcome && !previewing_ && button_left("file.columns", row, tr("Columns…"), {Look::Link}))
        previewing_ = true;
    draw_games(row, emit);
}

void FileScreen::draw_games(Rect row, const past::IntentHandler& emit) {
    if (!file_->outcome || file_->outcome->games.size() < 2) return;
    const std::vector<golden::Archive>& games = file_->outcome->games;
    std::size_t chosen = game_;
    if (games.size() > max_games_in_menu) {
        pager("file.game", row.cut_right(pager_width), chosen, games.size());
    } else {
        Labels titles;
        for (const golden::Archive& game : games) titles.push_back(tr(report::title_of(game)));
        dropdown("file.game", row.cut_right(240, space::small), titles, chosen);
    }
    const std::string count = tr("{0} games in this file", games.size());
    if (text_width(count, type::caption) <= row.w) text(row, count, type::caption.right());
    if (chosen != game_) emit(past::SelectGame{chosen});
}

void FileScreen::draw_preview(Rect area, const past::IntentHandler& emit) {
    const FileProblem* problem = file_->outcome ? nullptr : &file_->outcome.error();
    Rect row = area.cut_top(height::control, space::tight);
    if (problem != nullptr) draw_fix_buttons(row, *problem, emit);
    if (problem == nullptr && button_right("file.results", row, tr("Show the results"), {Look::Gold})) {
        previewing_ = false;
        redraw_in({});
    }
    text(row, problem != nullptr ? tr(headline_of(problem->kind)) : tr("Check each column's role"), type::heading);

    const bool is_fault = problem != nullptr && (problem->kind == Kind::Unusable || problem->kind == Kind::BadRow ||
                                                 problem->kind == Kind::ZeroOrHundred);
    std::string message = problem != nullptr ? tr(problem->message) : tr("Click a role to change it.");
    if (is_fault && problem->kind != Kind::Unusable)
        message += " " + tr("Or correct the file, save it and press Score again.");
    if (problem != nullptr && problem->kind == Kind::ChooseRole)
        message += " " + tr("Give it a role, or say that it has none.");
    const TextStyle style = type::small.in(is_fault ? colour::red : colour::muted);
    paragraph(area.cut_top(paragraph_height(message, area.w, style), space::small), message, style);

    const auto& preview = problem != nullptr ? problem->preview : file_->outcome->preview;
    past::Score request = current_request();
    if (auto wanted = preview ? preview_.draw(area, *preview, request.settings, problem) : std::nullopt) {
        previewing_ = true;
        request.settings = *std::move(wanted);
        emit(std::move(request));
    }
}

void FileScreen::draw_fix_buttons(Rect& row, const FileProblem& problem, const past::IntentHandler& emit) {
    const Kind kind = problem.kind;
    past::Score request = current_request();
    golden::FileSettings& settings = request.settings;
    if (kind == Kind::Unusable && button_right("file.open", row, tr("Choose another file…"), {Look::Gold}))
        opening_ = numbers_dialog(request.path.parent_path());
    if (kind == Kind::ZeroOrHundred && button_right("file.allow", row, tr("Allow 0 and 100"), {Look::Gold})) {
        settings.inclusive = true;
        emit(request);
    }
    if ((kind == Kind::ZeroOrHundred || kind == Kind::BadRow) &&
        button_right("file.skip", row, tr("Skip bad rows"),
                     {.look = kind == Kind::BadRow ? Look::Gold : Look::Plain, .once = true})) {
        settings.skip_invalid = true;
        emit(request);
    }
    if (kind == Kind::ChooseRole && button_right("file.ignore", row, tr("It has no role"), {.once = true})) {
        for (const ColumnChoice& column : problem.columns)
            settings = with_role(settings, *problem.preview, static_cast<std::size_t>(column.position - 1),
                                 golden::ColumnUse::Unused);
        emit(request);
    }
    const auto offer_lines = [&](Id id, const std::string& label, std::vector<int>& lines) {
        if (kind != Kind::ChooseSummary || !button_right(id, row, label, {.once = true})) return;
        for (const SheetRow& doubted : problem.rows) lines.push_back(doubted.line);
        emit(request);
    };
    offer_lines("file.summary", tr("It is a summary"), settings.summary_lines);
    offer_lines("file.players", tr("They are players"), settings.player_lines);
    const auto offer_tables = [&](Id id, const std::string& label, golden::TablesAre answer) {
        if (kind != Kind::ChooseTables || !button_right(id, row, label, {.once = true})) return;
        settings.tables = answer;
        emit(request);
    };
    offer_tables("file.one_table", tr("Part of one round"), golden::TablesAre::One);
    offer_tables("file.rounds", tr("A round"), golden::TablesAre::Rounds);
    offer_tables("file.games", tr("A game"), golden::TablesAre::Games);
}

void FileScreen::draw_notes(Rect& area) {
    if (notes_.empty()) return;
    const std::size_t shown = std::min(notes_.size(), max_notes_in_banner);
    std::string message;
    for (std::size_t i = 0; i < shown; ++i) message += (i > 0 ? " " : "") + tr(notes_[i].message);
    const bool has_offer =
        std::ranges::any_of(notes_, [](const FileNote& note) { return note.factor || !note.columns.empty(); });
    const bool skipped = file_->outcome->skipped_count > 0;
    const std::string label = shown < notes_.size() ? tr("All {0} notes…", notes_.size()) : tr("Details…");
    const float action = has_offer || skipped || shown < notes_.size() ? button_width(label) : 0;
    const Rect place = area.cut_top(banner_height(message, area.w, action), space::tight);
    const Rect free = banner(place, message, has_offer || skipped ? Tone::Notice : Tone::Plain, action);
    if (action > 0 && button("file.details", free, label)) showing_details_ = true;
}

void FileScreen::draw_details(const past::IntentHandler& emit) {
    constexpr float width = 640;
    constexpr float text_room = width - 2 * Modal::padding;
    const golden::NumberFile& file = *file_->outcome;
    std::vector<FileNote> notes = notes_;
    auto next = notes.begin();
    for (const FileProblem& row : file.skipped) next = notes.insert(next + 1, {row.message});
    if (const auto unlisted = file.skipped_count - std::ssize(file.skipped); unlisted > 0) {
        notes.insert(next + 1, {Phrase("…and {0} more.", unlisted)});
    }
    float whole = 0;
    for (const FileNote& note : notes) whole += note_height(note, text_room);

    Modal dialog{"details", tr("How the file was read"), width, Modal::chrome + whole};
    if (dialog.dismissed()) showing_details_ = false;
    const Scroll scroll{"details.notes", dialog.body, whole};
    Rect column = scroll.content();
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const FileNote& note = notes[i];
        Rect place = column.cut_top(note_height(note, text_room));
        if (!is_visible(place)) continue;
        place.cut_top(paragraph(place, tr(note.message), type::small), space::small);
        if (auto key = choose_column(id_of("details.columns", i), place.cut_top(choices_height(note.columns.size())),
                                     note.columns)) {
            emit(with_column(std::move(key)));
        }
        Rect row = place.cut_top(height::compact);
        if (note.factor &&
            button_left(id_of("details.factor", i), row, tr("Use the factor {0}", note.factor->text()))) {
            past::Score request = current_request();
            request.settings.factor = *note.factor;
            emit(std::move(request));
        }
    }
}

}  // namespace goldstone::ui
