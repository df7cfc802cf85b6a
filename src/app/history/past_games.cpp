#include "app/history/past_games.h"

#include <algorithm>
#include <utility>

#include "app/history/load_games.h"
#include "core/file.h"
#include "core/system.h"
#include "store/golden/archive.h"
#include "store/my_games.h"
#include "store/store.h"
#include "ui/kit/kit.h"

namespace goldstone::app {
namespace {

namespace fs = std::filesystem;
namespace past = ui::past;
using golden::Progress;
using store::GameEntry;
using ui::BackgroundTask;
using Callback = BackgroundTask::Callback;
using Context = BackgroundTask::Context;

ui::TaskProgress wait_with_percent(Phrase title) { return {std::move(title), ui::now(), 0.0}; }
ui::TaskProgress wait_with_spinner(Phrase title) { return {std::move(title), ui::now()}; }

// Maps one stage's progress, from 0 to 1, onto the range `from` to `to` of the whole task.
Progress sub_progress(const Progress& whole, double from, double to) {
    return [=](double done) { whole(from + (to - from) * done); };
}

std::shared_ptr<const ui::AnalysedGame> analyse_shared(golden::Archive game, const Progress& progress) {
    return std::make_shared<const ui::AnalysedGame>(ui::analysed_game(std::move(game), progress));
}

ui::ExportSubject subject_of(const std::vector<GameEntry>& games) {
    ui::ExportSubject subject{Phrase("{0} games", games.size()), "goldstone-games"};
    for (const GameEntry& game : games) subject.kinds.insert(game.kind);
    if (games.size() > 1) return subject;
    const GameEntry& game = games.front();
    subject.title = ui::title_of(game);
    subject.stem = !game.title.empty() ? game.title
                                       : (game.kind == GameKind::Golden ? "golden-point" : game.game) + "-" +
                                             std::to_string(number_of(game.id));
    return subject;
}

}  // namespace

void PastGames::show_history(const store::ClassEntry& entry) {
    queue_.emplace_back([this, entry] {
        close_game();
        sources_ = {{{"", data_}}};
        for (const store::ClassEntry& each : store::Classes{data_}.list()) sources_.push_back({each});
        if (copy_) sources_.push_back({copy_->entry(), true});
        const store::ClassEntry mine{"", store::my_games_folder(data_)};
        const bool has_played = store::History::exists(mine.folder);
        if (has_played) sources_.push_back({mine, false, true});
        const auto found = std::ranges::find(
            sources_, has_played && !store::History::exists(entry.folder) ? mine : entry, &past::Source::entry);
        handle(past::ChooseSource{found != sources_.end() ? static_cast<std::size_t>(found - sources_.begin()) : 0});
    });
}

void PastGames::show_copy(HostsCopy copy) { show_history(copy_.emplace(std::move(copy)).entry()); }

void PastGames::show_attendance(const store::ClassEntry& entry) {
    show_history(entry);
    queue_.emplace_back([this] { handle(past::ShowAttendance{}); });
}

void PastGames::open_stored(GameId game) {
    queue_.emplace_back([this, game] { read_lesson(game); });
}

void PastGames::open_numbers(const fs::path& path) {
    queue_.emplace_back([this, path] { handle(past::Score{path}); });
}

void PastGames::show_game(golden::Archive game) {
    queue_.emplace_back([this, game = std::move(game)] {
        close_game();
        history_.reset();
        analyse([game] { return game; });
    });
}

bool PastGames::draw(ui::Rect area, ui::Preferences& preferences) {
    advance(preferences);
    draw_screen(area, preferences);
    if (task_ && progress_) {
        if (progress_->done) progress_->done = task_->progress();
        progress_->cancelled = task_->is_cancelled();
        if (ui::draw_task_progress(*progress_)) task_->cancel();
    }
    if (!task_ && (!queue_.empty() || (analysis_ && analysis_->missing_round()))) ui::animate();
    return history_ || file_ || analysis_ || task_ || !queue_.empty();
}

void PastGames::advance(ui::Preferences& preferences) {
    if (task_) task_->poll();
    if (task_ && task_->is_finished()) task_.reset();
    while (!task_ && !queue_.empty()) {
        const std::function<void()> next = std::move(queue_.front());
        queue_.pop_front();
        next();
    }
    if (const auto round = analysis_ && !task_ ? analysis_->missing_round() : std::nullopt) read_round(*round);
    if (const auto folder = std::exchange(used_folder_, std::nullopt)) preferences.folder = *folder;
}

void PastGames::draw_screen(ui::Rect area, ui::Preferences& preferences) {
    const past::IntentHandler emit = [this](past::Intent intent) {
        // The second click of a double click can land before the progress dialog has covered the screen.
        if (!queue_.empty() || (task_ && progress_)) return;
        queue_.emplace_back(
            [this, intent = std::move(intent)] { std::visit([this](const auto& one) { handle(one); }, intent); });
    };
    const Phrase back = history_ ? Phrase("Past games") : Phrase("Back");
    if (reports_) {
        if (!reports_->draw(area, preferences)) emit(past::GoBack{});
    } else if (lesson_) {
        context_.slide_only ? lesson_->draw_slide_with_controls(area, emit)
                            : lesson_->draw(area, context_.projector_open, emit);
    } else if (analysis_ && context_.slide_only) {
        analysis_->draw_slide_with_controls(area, emit);
    } else if (file_) {
        file_->draw(area, back, analysis_ ? &*analysis_ : nullptr, context_.projector_open, emit);
    } else if (analysis_) {
        const golden::Archive& game = analysis_->analysed_game()->game;
        ui::analysis_bar(area, back, report::title_of(game), &game, context_.projector_open, emit);
        analysis_->draw(area, context_.projector_open);
    } else if (history_) {
        history_->draw(area, preferences, context_, emit);
    }
    if (exporting_ && !(task_ && progress_) && !exporting_->dialog.draw(preferences.folder, emit)) exporting_.reset();
}

void PastGames::start(std::optional<ui::TaskProgress> progress, BackgroundTask::Work work,
                      BackgroundTask::OnError on_error) {
    progress_ = std::move(progress);
    task_.emplace(std::move(work), std::move(on_error));
    ui::animate();
}

BackgroundTask::OnError PastGames::error_handler() {
    return [this](const Phrase& why) {
        const bool on_list = history_ && !file_ && !analysis_ && !lesson_;
        on_list ? history_->fail(why) : ui::toast(ui::tr(why), ui::Tone::Error);
    };
}

void PastGames::close_game() {
    reports_.reset();
    exporting_.reset();
    analysis_.reset();
    lesson_.reset();
    file_.reset();
}

void PastGames::change_store(const Phrase& title, std::function<void()> change) {
    const auto work = [this, change = std::move(change)](const Context&) -> Callback {
        change();
        return [this, games = list_games(source_.folder)] {
            if (history_) history_->show(games);
        };
    };
    start(wait_with_spinner(title), work, error_handler());
}

void PastGames::analyse(std::function<golden::Archive()> read) {
    const auto work = [this, read = std::move(read)](const Context& task) -> Callback {
        return [this, analysed = analyse_shared(read(), task.progress)] { show(analysed); };
    };
    start(wait_with_percent(Phrase("Analysing the game…")), work, error_handler());
}

void PastGames::show(std::shared_ptr<const ui::AnalysedGame> analysed) {
    if (analysis_) return analysis_->show(std::move(analysed));
    analysis_.emplace(std::move(analysed));
}

void PastGames::read_lesson(GameId game) {
    const auto work = [this, game](const Context&) -> Callback {
        const store::History history{source_.folder};
        const std::vector<GameEntry> games = history.games();
        const auto entry = std::ranges::find(games, game, &GameEntry::id);
        if (entry == games.end()) return nullptr;
        return [this, view = ui::PlayedLessonView{*entry, history.classroom(game)}] { lesson_ = view; };
    };
    start(wait_with_spinner(Phrase("Reading the saved games…")), work, error_handler());
}

void PastGames::read_round(std::size_t index) {
    const auto deliver = [this, index](Parsed<ui::RoundDetails> round) {
        if (analysis_) analysis_->set_round_details(index, std::move(round));
    };
    if (!analysis_) return;
    const auto work = [deliver, index, analysed = analysis_->analysed_game(),
                       language = ui::language()](const Context&) -> Callback {
        return [deliver, round = ui::round_details(analysed->game, index, language)]() mutable {
            deliver(std::move(round));
        };
    };
    start(std::nullopt, work, deliver);
}

void PastGames::handle(const past::GoBack&) {
    if (!file_ && !analysis_ && !reports_ && !lesson_) history_.reset();
    close_game();
}

void PastGames::handle(const past::Reload&) {
    change_store(Phrase("Reading the saved games…"), [] {});
}

void PastGames::handle(const past::ChooseSource& choose) {
    source_ = sources_.at(choose.index).entry;
    history_.emplace(sources_, choose.index);
    handle(past::Reload{});
}

void PastGames::handle(const past::Open& open) {
    const GameId game = open.game.id;
    if (open.game.kind == GameKind::Unknown) return error_handler()(store::unknown_kind(game, open.game.game).phrase());
    if (open.game.kind == GameKind::Classroom) return read_lesson(game);
    if (open.game.kind == GameKind::Golden)
        return analyse([this, game] { return store::golden_archive(store::History{source_.folder}, game); });
    const auto work = [this, game](const Context&) -> Callback {
        return [this, record = store::History{source_.folder}.gomoku(game)] { record_ = record; };
    };
    start(wait_with_spinner(Phrase("Reading the saved games…")), work, error_handler());
}

void PastGames::handle(const past::Rename& rename) {
    change_store(Phrase("Renaming…"),
                 [this, rename] { store::Store{source_.folder}.rename(rename.game, rename.title); });
}

void PastGames::handle(const past::Delete& erase) {
    change_store(Phrase("Deleting…"), [this, erase] { store::Store{source_.folder}.erase(erase.game); });
}

void PastGames::handle(const past::AskToExport& ask) {
    std::vector<GameEntry> games = ask.games;
    if (games.empty() && analysis_)
        games.push_back(
            {analysis_->analysed_game()->game.id, GameKind::Golden, analysis_->analysed_game()->game.title});
    if (games.size() == 1 && games.front().kind == GameKind::Unknown)
        return error_handler()(store::unknown_kind(games.front().id, games.front().game).phrase());
    std::erase_if(games, [](const GameEntry& game) { return game.kind == GameKind::Unknown; });
    if (games.empty()) return;
    ui::ExportSubject subject = subject_of(games);
    if (file_) {
        const ui::ScoredFile& file = *file_->file();
        if (file.outcome->games.size() == 1)
            subject.title = Phrase::verbatim(ui::path_text(file.request.path.filename()));
        subject.stem = ui::path_text(file.request.path.stem()) + "-scored";
    }
    subject.has_numbers = !ask.games.empty() && !source_.name.empty();
    if (lesson_ && lesson_->plan())
        subject.publishing = {.licence = lesson_->plan()->licence, .authors = lesson_->plan()->authors};
    exporting_ = Exporting{ui::ExportDialog{std::move(subject)}, ask.games};
}

void PastGames::handle(const past::Export& request) {
    if (!exporting_) return;
    const auto work = [this, request, stored = exporting_->stored,
                       analysed = analysis_ ? analysis_->analysed_game() : nullptr,
                       language = ui::language()](const Context& task) -> Callback {
        refuse_to_overwrite_games(store::Classes{data_}, request.path);
        const report::Games games = stored.empty()
                                        ? report::Games{.golden = {analysed->game}}
                                        : read_games(source_.folder, stored, sub_progress(task.progress, 0, 0.05));
        report::Settings settings{request.anonymise, true, language, sub_progress(task.progress, 0.05, 1), false,
                                  request.publishing};
        if (settings.publishing.numbers) settings.publishing.numbers = store::History{source_.folder}.member_numbers();
        write_file(request.path, [&](std::ostream& out) { report::write(out, games, request.format, settings); });
        return [this, path = request.path] {
            exporting_.reset();
            used_folder_ = path.parent_path();
            ui::toast(ui::tr("Saved to {0}", ui::path_text(path)), ui::Tone::Good);
        };
    };
    start(wait_with_percent(Phrase("Exporting…")), work, [this](const Phrase& why) {
        if (exporting_) exporting_->dialog.fail(why);
    });
}

void PastGames::handle(const past::Score& request) {
    const bool same_file = file_ && file_->file()->request.path == request.path;
    const auto work = [this, request, same_file,
                       picked = same_file ? file_->game() : 0](const Context& task) -> Callback {
        auto file = std::make_shared<const ui::ScoredFile>(score_file(request, sub_progress(task.progress, 0, 0.8)));
        const std::size_t game = file->outcome && picked < file->outcome->games.size() ? picked : 0;
        auto analysed =
            file->outcome ? analyse_shared(file->outcome->games[game], sub_progress(task.progress, 0.8, 1)) : nullptr;
        return [this, file, game, analysed, same_file] {
            if (!same_file) close_game();
            if (!analysed) analysis_.reset();
            exporting_.reset();
            file_ ? file_->show(file, game) : void(file_.emplace(file, game));
            if (!analysed) return;
            show(analysed);
            used_folder_ = absolute_path(file->request.path).parent_path();
        };
    };
    start(wait_with_percent(Phrase("Scoring the file…")), work, error_handler());
}

void PastGames::handle(const past::SelectGame& pick) {
    if (!file_) return;
    const auto work = [this, pick, file = file_->file()](const Context& task) -> Callback {
        return [this, pick, file, analysed = analyse_shared(file->outcome->games.at(pick.game), task.progress)] {
            if (file_) file_->show(file, pick.game);
            show(analysed);
        };
    };
    start(wait_with_percent(Phrase("Analysing the game…")), work, error_handler());
}

}  // namespace goldstone::app
