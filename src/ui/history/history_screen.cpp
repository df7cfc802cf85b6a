#include "ui/history/history_screen.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "ui/hall/wording.h"
#include "ui/kit/kit.h"
#include "ui/pictures/marks.h"
#include "ui/top_bar.h"

namespace goldstone::ui {
namespace {

using store::GameEntry;

constexpr float max_list_width = 1100;

Phrase gomoku_line(const GameEntry& game) {
    if (!game.moves) return {};
    if (!game.finished) return Phrase("Move {0}", *game.moves + 1);
    return Phrase("{0} · {1}", Phrase("Ended at move {0}", *game.moves),
                  game.winner.empty() ? Phrase("No winner") : Phrase("{0} wins", game.winner));
}

std::string players_of(const GameEntry& game) {
    constexpr std::size_t most_named = 12;
    if (game.kind == GameKind::Gomoku) return tr("{0} against {1}", game.first, game.second);
    std::string names;
    for (std::size_t i = 0; i < std::min(game.names.size(), most_named); ++i)
        names = i == 0 ? game.names[i] : tr("{0}, {1}", names, game.names[i]);
    return game.names.size() > most_named ? tr("{0} and {1} more", names, game.names.size() - most_named) : names;
}

float actions_width() {
    const ButtonOptions link{.look = Look::Link};
    return button_width(tr("Rename"), link) + button_width(tr("Export…"), link) + 2 * space::small + height::compact;
}

std::string size_of(const GameEntry& game) {
    if (game.kind == GameKind::Gomoku) return tr(gomoku_line(game));
    if (game.kind == GameKind::Unknown) return tr("Update Goldstone to open it.");
    if (game.rounds == 0) return tr("No round has closed");
    return tr("{0}, {1}", game.rounds == 1 ? Phrase("1 round") : Phrase("{0} rounds", game.rounds),
              player_count(game.players));
}

void draw_kind_icon(Rect area, GameKind kind) {
    const Point centre = area.centre();
    if (kind == GameKind::Classroom || kind == GameKind::Unknown) {
        circle(centre, 16, colour::raised);
        return icon(area.centred(20, 20), kind == GameKind::Classroom ? Icon::Person : Icon::Warning, colour::teal);
    }
    if (kind == GameKind::Golden) {
        circle(centre, 16, colour::bright_gold);
        text_at(centre, "G", type::title.in(colour::charcoal).centred());
        return;
    }
    stone(centre + Point{-6, -5}, 11, StoneColour::Black, {.on_board = false});
    stone(centre + Point{6, 5}, 11, StoneColour::White, {.on_board = false});
}

void draw_game(Rect row, const GameEntry& game) {
    draw_kind_icon(row.cut_left(36, space::gap), game.kind);
    auto [upper, lower] = row.middle(2 * height::line).rows<2>();
    const std::string title = tr(title_of(game));
    const float mark = game.finished ? 0 : badge_width(tr("Unfinished")) + space::small;
    text(upper.cut_left(std::min(text_width(title, type::title), upper.w - mark), space::small), title, type::title);
    if (!game.finished) badge(upper, tr("Unfinished"), colour::gold);
    text(lower, size_of(game), type::caption);
}

}  // namespace

FileDialog numbers_dialog(const std::filesystem::path& folder) {
    return FileDialog{{.title = tr("Score a file of numbers"),
                       .extensions = {".csv", ".tsv", ".txt", ".xlsx", ".xls"},
                       .folder = folder}};
}

void draw_numbers_dialog(std::optional<FileDialog>& dialog, const past::IntentHandler& emit) {
    if (!dialog) return;
    const Answer answer = dialog->draw("numbers");
    if (answer == Answer::Yes) emit(past::Score{dialog->path()});
    if (answer != Answer::Waiting) dialog.reset();
}

void HistoryScreen::show(Parsed<std::vector<GameEntry>> games) {
    games_ = games ? Parsed<GameSearch>{GameSearch{*std::move(games)}} : games.error();
    renaming_.reset();
    error_.reset();
    shown_ = *games_ ? (*games_)->find(query_) : std::vector<GameEntry>{};
}

void HistoryScreen::search(GameQuery query) {
    query.language = language();
    if (std::exchange(query_, query) == query || !games_ || !*games_) return;
    shown_ = (*games_)->find(query_);
    ++searches_;
}

std::string label_of(const past::Source& source) {
    if (source.is_mine) return tr("My games");
    const std::string name = source.entry.name.empty() ? tr("No class") : source.entry.name;
    return source.is_copy ? tr("{0} (on the server)", name) : name;
}

// Returns the place for notices.
Rect HistoryScreen::draw_bar(Rect& area, bool in_session, const past::IntentHandler& emit) {
    const bool has_choice = sources_.size() > 1;
    const float width =
        button_width(tr("Compare…")) + (has_choice ? button_width(tr("Attendance")) + 220 + 2 * space::small : 0);
    const TopBar bar = top_bar(
        area, {.back = in_session ? tr("Back") : tr("Home"), .title = tr("Past games"), .actions_width = width});
    if (bar.back) emit(past::GoBack{});
    Rect row = bar.actions.middle(height::compact);
    if (has_choice) {
        Labels labels(sources_.size());
        std::ranges::transform(sources_, labels.begin(), label_of);
        std::size_t chosen = source_;
        if (dropdown("history.class", row.cut_left(220, space::small), labels, chosen))
            emit(past::ChooseSource{chosen});
        const bool is_class = !sources_.at(source_).entry.name.empty();
        if (button_left("history.attendance", row, tr("Attendance"),
                        {.enabled = is_class, .tip = is_class ? "" : tr("Attendance is kept for classes")}))
            emit(past::ShowAttendance{});
    }
    if (button("history.compare", row, tr("Compare…"))) emit(past::Compare{});
    return bar.notices;
}

void HistoryScreen::draw_tools(Rect row, const Preferences& preferences, const past::IntentHandler& emit) {
    const ButtonOptions score{.look = Look::Gold, .icon = Icon::File};
    const ButtonOptions save{.enabled = !shown_.empty(), .icon = Icon::Save};
    const std::string save_label = query_.words.empty() ? tr("Export all…") : tr("Export these…");
    Rect buttons =
        row.cut_right(button_width(tr("Score a file…"), score) + button_width(tr("Export these…"), save) + space::small,
                      space::small);

    GameQuery query = query_;
    segmented("history.kind", row.cut_left(300, space::small), {tr("All games"), tr("Golden Point"), tr("Gomoku")},
              kind_);
    query.kind = kind_ == 0 ? std::nullopt : std::optional{kind_ == 1 ? GameKind::Golden : GameKind::Gomoku};
    if (key_pressed(ImGuiMod_Ctrl | ImGuiKey_F)) focus("history.search");
    if (typed_character()) focus_and_type("history.search");
    const FieldResult typed = text_field("history.search", row.cut_left(360), query.words,
                                         {.hint = tr("Search titles and players"), .max_length = 200});
    if (typed.focused && key_pressed(ImGuiKey_Escape)) query.words.clear();
    search(query);
    if (typed.entered && shown_.size() == 1) emit(past::Open{shown_.front()});
    if (typed.focused && (key_pressed(ImGuiKey_DownArrow) || typed.entered) && !shown_.empty()) focus("history.games");

    const Rect score_place = buttons.cut_right(button_width(tr("Score a file…"), score), space::small);
    if (button("history.export", buttons, save_label, save)) emit(past::AskToExport{shown_});
    if (button("history.score", score_place, tr("Score a file…"), score)) opening_ = numbers_dialog(preferences.folder);
}

void HistoryScreen::draw(Rect area, const Preferences& preferences, const past::Context& context,
                         const past::IntentHandler& emit) {
    const past::Source& source = sources_.at(source_);
    read_only_ = source.is_copy || (context.hosted && context.hosted->folder == source.entry.folder);
    Rect notices = draw_bar(area, context.in_session, emit);
    area = area.inset(space::gap).centred(max_list_width, area.h);
    draw_tools(area.cut_top(height::control, space::gap), preferences, emit);
    if (error_ && !renaming_) {
        const Notice notice{"history.error", notices, tr(*error_), Tone::Error, height::compact};
        if (icon_button("history.dismiss", notice.actions, Icon::Close, tr("Close"))) error_.reset();
    }
    draw_games(panel(area), emit);

    draw_renaming(emit);
    draw_deleting(emit);
    draw_numbers_dialog(opening_, emit);
}

void HistoryScreen::draw_games(Rect area, const past::IntentHandler& emit) {
    if (!games_) return;
    if (!*games_) {
        Rect column = area.centred(560, 260);
        const Rect retry = column.cut_bottom(height::control).centred(140, height::control);
        empty_state(column, tr("The saved games cannot be read"), tr(games_->error()), Icon::Warning);
        if (button("history.retry", retry, tr("Try again"))) emit(past::Reload{});
        return;
    }
    if (shown_.empty() && !(*games_)->empty() && !query_.words.empty())
        return empty_state(area, tr("No game matches"),
                           tr("Try part of a title, a player's name, or a date such as 2026-09."));
    if (shown_.empty()) {
        empty_state(area, (*games_)->empty() ? tr("No games yet") : tr("No games of this kind yet"),
                    tr("Every game that you host, and each of your games of gomoku, is kept here. To score numbers "
                       "collected on paper or in a survey, "
                       "drop the file on this window."),
                    Icon::Clock);
        return;
    }
    area = area.inset(0, -space::small);
    // In the order of GameOrder.
    const std::vector<Column> columns{
        {tr("Game"), 0, Align::Left, ImGuiTableColumnFlags_None},
        {tr("Players"), area.w * 0.27F, Align::Left, ImGuiTableColumnFlags_PreferSortDescending},
        {tr("Date"), 134, Align::Left, ImGuiTableColumnFlags_DefaultSort | ImGuiTableColumnFlags_PreferSortDescending},
        {"", actions_width()}};
    Table list{"history.games",
               area,
               columns,
               shown_.size(),
               {.row_height = 60, .look = RowLook::Ruled, .clickable = true, .revision = searches_}};
    search({query_.words, query_.kind, static_cast<GameOrder>(list.order.column), list.order.descending});
    for (const Row& row : list) {
        const GameEntry& game = shown_[row.index];
        draw_game(Table::cell_area(row, 0), game);
        const std::string players = players_of(game);
        const Rect names = Table::cell_area(row, 1).inset(space::small, 0).moved(-space::small, 0);
        paragraph(names.middle(std::min(paragraph_height(players, names.w, type::caption), 40.0F)), players,
                  type::caption);
        list.cell(row, 2, local_time(game.started_at, "%Y-%m-%d %H:%M"), colour::muted);
        draw_actions(Table::cell_area(row, 3).middle(height::compact), game, emit);
    }
    if (list.clicked) emit(past::Open{shown_[*list.clicked]});
}

void HistoryScreen::draw_actions(Rect row, const GameEntry& game, const past::IntentHandler& emit) {
    const auto id = [&](Id action) { return id_of(action, number_of(game.id)); };
    const std::string why_not = sources_.at(source_).is_copy ? tr("This is a copy of the server's games")
                                : read_only_                 ? tr("Stop hosting to rename or delete a game")
                                                             : "";
    if (button_left(id("history.rename"), row, tr("Rename"), {Look::Link, !read_only_, Icon::None, why_not})) {
        renaming_ = game;
        error_.reset();
    }
    if (button_left(id("history.export"), row, tr("Export…"), {Look::Link})) emit(past::AskToExport{{game}});
    if (icon_button(id("history.delete"), row, Icon::Trash, read_only_ ? why_not : tr("Delete"), !read_only_))
        deleting_ = game;
}

void HistoryScreen::draw_renaming(const past::IntentHandler& emit) {
    if (!renaming_) return;
    const int error_lines = error_ ? 3 : 1;
    Modal dialog{
        "rename", tr("Rename the game"), 480,
        Modal::chrome_with_footer + height::control + static_cast<float>(error_lines) * type::caption.line_height()};
    Rect buttons = dialog.footer();
    const FieldResult typed =
        text_field("rename.title", dialog.body.cut_top(height::control), renaming_->title,
                   {.hint = tr(title_of({.id = renaming_->id, .kind = renaming_->kind, .game = renaming_->game})),
                    .error = error_ ? tr(*error_) : "",
                    .error_lines = error_lines});
    if (typed.changed) error_.reset();
    if (button_right("rename.ok", buttons, tr("Rename"), {Look::Gold}) || typed.entered) {
        const Result<std::string> title = clean_line(renaming_->title, max_title_length);
        if (title) emit(past::Rename{renaming_->id, *title});
        if (!title) error_ = Phrase("A title is one line of at most {0} characters.", max_title_length);
    }
    if (button_right("rename.cancel", buttons, tr("Cancel")) || dialog.dismissed()) {
        renaming_.reset();
        error_.reset();
    }
}

void HistoryScreen::draw_deleting(const past::IntentHandler& emit) {
    if (!deleting_) return;
    const Phrase title = title_of(*deleting_);
    const std::string message =
        deleting_->finished ? tr("“{0}” and all its data will be gone for good.", title)
                            : tr("“{0}” is unfinished. It will be gone for good, and cannot be resumed.", title);
    const Answer answer = confirm("delete", {tr("Delete this game?"), message, tr("Delete")});
    if (answer == Answer::Yes) emit(past::Delete{deleting_->id});
    if (answer != Answer::Waiting) deleting_.reset();
}

}  // namespace goldstone::ui
