// Past games and files of numbers: the screens, with the reading, analysing and exporting behind them.
//
// One task runs at a time, and what the user asks for meanwhile is queued. So the database and its archives are
// used by one thread at a time, and a task ends on the screen that started it.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "app/history/hosts_copy.h"
#include "app/history/term_reports.h"
#include "ui/background_task.h"
#include "ui/history/dialogs.h"
#include "ui/history/file_screen.h"
#include "ui/history/history_screen.h"
#include "ui/lesson/played_lesson_view.h"

namespace goldstone::app {

class PastGames {
public:
    explicit PastGames(std::filesystem::path data) : data_{std::move(data)} {}

    // Each of these opens a first screen. Going back from that screen closes PastGames.
    void show_history(const store::ClassEntry& entry);
    void show_copy(HostsCopy copy);
    void show_attendance(const store::ClassEntry& entry);
    // Follows show_history or show_copy, for a room with forms.
    void open_stored(GameId game);
    void open_numbers(const std::filesystem::path& path);
    void show_game(golden::Archive game);

    // Returns false once the user has left the screen.
    bool draw(ui::Rect area, ui::Preferences& preferences);
    // The game of gomoku that the user has opened, for the study board.
    std::optional<gomoku::Record> take_record() { return std::exchange(record_, std::nullopt); }
    std::optional<ui::Projection> take_projection() { return std::exchange(projection_, std::nullopt); }
    // The plan of a lesson that the user wants to run again.
    std::optional<lesson::Plan> take_plan() { return std::exchange(plan_, std::nullopt); }
    void set_context(ui::past::Context context) { context_ = std::move(context); }

    bool has_analysis() const { return analysis_ || lesson_; }
    // For the projector's own window, if there is an analysis.
    void draw_slide(ui::Rect area) {
        if (lesson_) return lesson_->draw_slide(area);
        analysis_->take_slide_keys();
        analysis_->draw_slide(area);
    }

private:
    struct Exporting {
        ui::ExportDialog dialog;
        std::vector<store::GameEntry> stored;  // if empty, the game on screen
    };

    void advance(ui::Preferences& preferences);
    void draw_screen(ui::Rect area, ui::Preferences& preferences);
    // With no `progress` to show, the screen stays usable while the task runs.
    void start(std::optional<ui::TaskProgress> progress, ui::BackgroundTask::Work work,
               ui::BackgroundTask::OnError on_error);
    ui::BackgroundTask::OnError error_handler();
    void close_game();
    void change_store(const Phrase& title, std::function<void()> change);
    void analyse(std::function<golden::Archive()> read);
    void show(std::shared_ptr<const ui::AnalysedGame> analysed);
    void read_lesson(GameId game);
    void read_round(std::size_t index);

    void handle(const ui::past::GoBack&);
    void handle(const ui::past::Project& project) { projection_ = project.how; }
    void handle(const ui::past::Reload&);
    void handle(const ui::past::ChooseSource& choose);
    void handle(const ui::past::ShowAttendance&) { reports_.emplace(data_).show_attendance(source_); }
    void handle(const ui::past::Compare&) { reports_.emplace(data_).choose_games_to_compare(sources_); }
    void handle(const ui::past::Open& open);
    void handle(const ui::past::RunAgain& again) { plan_ = again.plan; }
    void handle(const ui::past::Rename& rename);
    void handle(const ui::past::Delete& erase);
    void handle(const ui::past::AskToExport& ask);
    void handle(const ui::past::Export& request);
    void handle(const ui::past::Score& request);
    void handle(const ui::past::SelectGame& pick);

    std::filesystem::path data_;
    std::optional<HostsCopy> copy_;
    std::vector<ui::past::Source> sources_;
    store::ClassEntry source_;  // whose games are listed
    ui::past::Context context_;
    std::optional<ui::Projection> projection_;
    std::optional<lesson::Plan> plan_;
    std::optional<gomoku::Record> record_;
    std::deque<std::function<void()>> queue_;
    std::optional<std::filesystem::path> used_folder_;  // copied to the preferences in the next frame

    std::optional<ui::HistoryScreen> history_;  // stays beneath what is opened from it
    std::optional<TermReports> reports_;
    std::optional<ui::FileScreen> file_;
    std::optional<ui::AnalysisView> analysis_;
    std::optional<ui::PlayedLessonView> lesson_;
    std::optional<Exporting> exporting_;

    std::optional<ui::TaskProgress> progress_;
    std::optional<ui::BackgroundTask> task_;
};

}  // namespace goldstone::app
