#include "ui/gomoku/study/record_opener.h"

#include <algorithm>
#include <utility>

#include "core/encoding.h"
#include "core/file.h"
#include "core/text.h"
#include "gomoku/formats/transcript.h"
#include "ui/files/encoding_choice.h"
#include "ui/gomoku/game_menus.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

constexpr std::size_t max_paste_length = 200'000;

// The dropdowns ID.size and ID.rule. True when either has just changed.
bool draw_hints(Id id, Rect row, gomoku::RecordHints& hints) {
    Labels sizes{tr("Size: auto")};
    for (int size = gomoku::min_size; size <= gomoku::max_size; ++size) sizes.push_back(tr("{0} × {0}", size));
    Labels rules{tr("Rule: auto")};
    for (const gomoku::Rule rule : gomoku::all_rules) rules.push_back(tr(gomoku::describe(rule)));

    const auto [left, right] = row.columns<2>(space::small);
    std::size_t size = hints.size ? static_cast<std::size_t>(*hints.size - gomoku::min_size + 1) : 0;
    std::size_t rule = hints.rule ? static_cast<std::size_t>(*hints.rule) + 1 : 0;
    const bool resized = dropdown(id_of(id, "size"), left, sizes, size);
    const bool reruled = dropdown(id_of(id, "rule"), right, rules, rule);
    tooltip(row, tr("For a record that does not give its size or rule, or gives the wrong one"));
    hints.size = size == 0 ? std::nullopt : std::optional{gomoku::min_size + static_cast<int>(size) - 1};
    hints.rule = rule == 0 ? std::nullopt : std::optional{gomoku::all_rules.at(rule - 1)};
    return resized || reruled;
}

std::string short_result(const std::optional<gomoku::Outcome>& outcome) {
    if (!outcome) return {};
    return !outcome->winner ? "½–½" : outcome->winner == gomoku::Stone::Black ? "1–0" : "0–1";
}

}  // namespace

void RecordOpener::choose_file(const Preferences& preferences) {
    std::vector<std::string> extensions = record_extensions();
    extensions.emplace_back(".txt");
    file_dialog_.emplace(FileRequest{FileAction::Open, tr("Open a game record"), extensions, {}, preferences.folder});
}

void RecordOpener::open(const std::filesystem::path& path) {
    file_dialog_.reset();
    pasting_.reset();
    Parsed<std::string> bytes = read_file(path, gomoku::max_collection_mib);
    source_ = {.path = path};
    if (bytes) {
        source_->bytes = *std::move(bytes);
        list_games();
    } else {
        source_->error = bytes.error();
    }
    shows_source_ = !source_->file || source_->file->games.size() > 1 || !read_game();
}

// What cannot be read stays in the dialog, with the reason.
void RecordOpener::paste(std::optional<std::string> text) {
    if (!pasting_) pasting_ = Source{};
    if (!text) return;
    pasting_->bytes = *std::move(text);
    std::optional<Source> earlier = std::exchange(source_, pasting_);
    list_games();
    shows_source_ = source_->file && source_->file->games.size() > 1;
    if (shows_source_ || read_game()) return pasting_.reset();
    pasting_->error = std::exchange(source_, std::move(earlier))->error;
}

std::string RecordOpener::source_label() const {
    const std::size_t count = source_ && source_->file ? source_->file->games.size() : 0;
    return count > 1 ? tr("{0} of {1}…", source_->game + 1, count) : tr("Read as…");
}

void RecordOpener::list_games() {
    auto file = gomoku::read_record_file(source_->bytes, source_->hints.encoding);
    source_->error = file ? std::nullopt : std::optional{file.error()};
    source_->file = file ? std::optional{*std::move(file)} : std::nullopt;
    if (!source_->file || source_->game >= source_->file->games.size()) source_->game = 0;
    query_.clear();
    search();
}

// A tree is shown even if its main line breaks the rules, since it can be mended here.
bool RecordOpener::read_game() {
    if (!source_->file) return false;
    const gomoku::RecordFile& file = *source_->file;
    const gomoku::ListedGame& game = file.games.at(source_->game);
    Parsed<gomoku::Record> record = game.read(source_->hints);
    if (!record) {
        const auto unchecked = game.read_unchecked(source_->hints);
        source_->error = record.error();
        if (!unchecked) return false;
        toast(tr(record.error()), Tone::Notice);
        record = *unchecked;
    }
    source_->error.reset();
    if (file.encoding_assumed) toast(tr(note_on_encoding(file.encoding)), Tone::Notice);
    opened_ = {*std::move(record), file.games.size() == 1 ? path_text(source_->path.stem()) : ""};
    redraw_in({});
    return true;
}

void RecordOpener::search() {
    found_.clear();
    const std::string wanted = gomoku::ascii_lower(trim(query_));
    for (std::size_t i = 0; source_->file && i < source_->file->games.size(); ++i) {
        const gomoku::ListedGame& game = source_->file->games[i];
        if (wanted.empty() ||
            gomoku::ascii_lower(game.black + '\n' + game.white + '\n' + game.title).find(wanted) != std::string::npos)
            found_.push_back(i);
    }
}

void RecordOpener::draw_file_dialog(Preferences& preferences) {
    const Answer answer = file_dialog_->draw("study.file");
    if (answer == Answer::No) file_dialog_.reset();
    if (answer != Answer::Yes) return;
    const std::filesystem::path path = file_dialog_->path();
    preferences.folder = path.parent_path();
    open(path);
}

void RecordOpener::draw_pasting() {
    Modal dialog{"paste", tr("Paste moves"), 520, Modal::chrome_with_footer + labelled_height + 28 + height::control};
    Rect buttons = dialog.footer();
    const FieldResult field =
        text_field("paste.text", labelled(dialog.body, tr("Moves, SGF or another record")), pasting_->bytes,
                   {.hint = "h8i9h9",
                    .error = pasting_->error ? tr(*pasting_->error) : "",
                    .max_length = max_paste_length,
                    .error_lines = 2});
    if (draw_hints("paste", dialog.body.cut_bottom(height::control), pasting_->hints) || field.changed)
        pasting_->error.reset();
    const bool wanted = button_right("paste.ok", buttons, tr("Show the game"), {.look = Look::Gold}) || field.entered;
    if (button_right("paste.cancel", buttons, tr("Cancel")) || dialog.dismissed()) return pasting_.reset();
    if (wanted) paste(pasting_->bytes);
}

void RecordOpener::draw_games(Rect area) {
    if (text_field("source.search", area.cut_top(height::control, space::small), query_,
                   {.hint = tr("Search by player or event"), .max_length = 100})
            .changed)
        search();
    if (found_.empty()) return empty_state(area, tr("No game matches"));
    ListOptions options{.row_height = 32, .look = RowLook::Ruled, .clickable = true};
    if (const auto place = std::ranges::lower_bound(found_, source_->game);
        place != found_.end() && *place == source_->game)
        options.selected = place - found_.begin();
    Table table{"source.games",
                area,
                {{"#", 60},
                 {tr("Black"), 0, Align::Left},
                 {tr("White"), 0, Align::Left},
                 {tr("Result"), 60, Align::Centre},
                 {tr("Date"), 96, Align::Left},
                 {tr("Event"), 0, Align::Left}},
                found_.size(),
                options};
    for (const Row& row : table) {
        const gomoku::ListedGame& game = source_->file->games[found_[row.index]];
        table.cell(row, 0, std::to_string(found_[row.index] + 1), colour::muted);
        table.cell(row, 1, game.black);
        table.cell(row, 2, game.white);
        table.cell(row, 3, short_result(game.stated_outcome));
        table.cell(row, 4, game.played_at ? iso8601(*game.played_at).substr(0, 10) : "", colour::muted);
        table.cell(row, 5, game.title, colour::muted);
    }
    if (const auto picked = table.clicked ? table.clicked : table.moved_to) {
        source_->game = found_[*picked];
        source_->error.reset();
    }
    if (table.opened && read_game()) shows_source_ = false;
}

void RecordOpener::draw_source() {
    Source& source = *source_;
    const std::size_t count = source.file ? source.file->games.size() : 0;
    const std::string error = source.error ? tr(*source.error) : "";
    const std::string title = count > 1      ? tr("{0} games in this file", count)
                              : source.error ? tr("This record cannot be shown")
                                             : tr("How the file is read");
    const float width = count > 1 ? 820 : 560;
    const float error_height = error.empty() ? 0 : banner_height(error, width - 2 * Modal::padding);
    Modal dialog{"source", title, width,
                 count > 1 ? 720 : Modal::chrome_with_footer + height::control + space::medium + error_height};
    Rect buttons = dialog.footer();
    Rect row = dialog.body.cut_bottom(height::control, space::medium);
    if (!error.empty()) banner(dialog.body.cut_bottom(error_height, space::small), error, Tone::Error);
    if (count > 1) draw_games(dialog.body);

    const Rect encoding_place = row.cut_right(row.w / 3, space::small);
    if (draw_hints("source", row, source.hints) && source.file) source.error.reset();
    const std::string encoding = source.file                     ? source.file->encoding
                                 : source.hints.encoding.empty() ? "UTF-8"
                                                                 : source.hints.encoding;
    if (const auto chosen = choose_encoding("source.encoding", encoding_place, encoding)) {
        source.hints.encoding = *chosen;
        list_games();
    }
    if (button_right("source.ok", buttons, tr("Show the game"), {Look::Gold, source.file.has_value()}) && read_game())
        shows_source_ = false;
    if (button_right("source.cancel", buttons, tr("Cancel")) || dialog.dismissed()) shows_source_ = false;
}

std::optional<RecordOpener::Opened> RecordOpener::draw(Preferences& preferences) {
    if (file_dialog_) draw_file_dialog(preferences);
    if (pasting_) draw_pasting();
    if (shows_source_ && source_) draw_source();
    return std::exchange(opened_, std::nullopt);
}

}  // namespace goldstone::ui
