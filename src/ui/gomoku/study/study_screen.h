// The study board: opens, steps through, edits and saves a record with its variations.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "protocol/study_board.h"
#include "ui/gomoku/board_view.h"
#include "ui/gomoku/game_menus.h"
#include "ui/gomoku/screen_request.h"
#include "ui/gomoku/study/edit_panel.h"
#include "ui/gomoku/study/engine_panel.h"
#include "ui/gomoku/study/line_view.h"
#include "ui/gomoku/study/record_opener.h"
#include "ui/gomoku/study/study_dialogs.h"

namespace goldstone::ui {

// What else the app is doing.
struct StudyContext {
    bool hints_allowed = true;
    bool may_show = false;  // the user is the host of a hall
};

// Its own controls are study.open, .paste, .source, .more, .tab, .play, .review, .show and .discard.
class StudyScreen {
public:
    // `back` names the screen that the user came from. A game that is `resumable` gets no hints.
    explicit StudyScreen(Phrase back, gomoku::Record record = {}, bool resumable = false)
        : back_{std::move(back)}, study_{std::move(record)}, resumable_{resumable} {}

    void open(const std::filesystem::path& path) { opener_.open(path); }
    // Returns false once the user has left the screen.
    bool draw(Rect area, Preferences& preferences, const StudyContext& context = {});

    std::optional<ScreenRequest> take_request() { return std::exchange(request_, std::nullopt); }
    bool is_saved() const { return study_.is_saved(); }
    bool is_shown_to_room() const { return showing_; }
    protocol::ShownBoard board() const;

private:
    enum class Tab : std::uint8_t { Moves, Edit, Engine };

    // Returns whether the user asked to go back.
    bool draw_bar(Rect& area, Preferences& preferences, const StudyContext& context);
    void draw_board(Rect area, const Preferences& preferences);
    void draw_players(Rect row) const;
    void draw_source_buttons(Rect row, const Preferences& preferences);
    void draw_tabs(Rect area, const std::optional<Phrase>& no_hints);
    void draw_actions(Rect row);
    void ask(ScreenRequest::Kind kind);
    // Both return false once the user has agreed to leave.
    bool draw_dialogs(Preferences& preferences);
    bool draw_discard_question();

    Phrase back_;
    gomoku::Study study_;
    bool resumable_;
    std::string file_stem_;
    Tab tab_ = Tab::Moves;
    bool showing_ = false;
    std::optional<ScreenRequest> request_;
    // Either waits for the user to give up changes that are not saved.
    std::optional<RecordOpener::Opened> next_;
    bool leaving_ = false;

    BoardView board_;
    GameMenus menus_;
    LineView line_;
    EditPanel edit_;
    EnginePanel engine_;
    RecordOpener opener_;
    StudyDialogs dialogs_;
};

}  // namespace goldstone::ui
