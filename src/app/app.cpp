#include "app/app.h"

#include "app/desktop/platform.h"
#include "core/file.h"
#include "core/secret.h"
#include "core/text.h"
#include "store/my_games.h"
#include "ui/gomoku/study/shown_board.h"
#include "ui/hall/frame.h"

namespace goldstone::app {

using ui::tr;

namespace {

// A .txt file may hold numbers as well, so its content decides.
bool is_record_file(const std::filesystem::path& file) {
    if (ui::has_extension(file, ui::record_extensions())) return true;
    std::error_code unknown;
    if (!ui::has_extension(file, {".txt"}) || !std::filesystem::is_regular_file(file, unknown)) return false;
    auto bytes = read_file(file, gomoku::max_record_mib);
    return bytes && gomoku::read_record(*std::move(bytes));
}

}  // namespace

App::App(Window& window, StartupOptions startup)
    : window_{window}, startup_{std::move(startup)}, config_{config_folder()} {
    window_.on_close_request = [this] {
        ask_to_leave(true);
        return false;
    };
    window_.on_drop = [this](const std::vector<std::filesystem::path>& files) {
        if (!files.empty()) startup_.open = files.front();
    };
}

App::~App() {
    window_.on_close_request = nullptr;
    window_.on_drop = nullptr;
    settings_.save_if_changed();
}

void App::frame() {
    settings_.apply();
    handle_shortcuts();
    if (startup_.open) open_file(*std::exchange(startup_.open, std::nullopt));
    home_.poll();
    sound_state_ = {};
    draw_content();
    const ui::Chrome chrome = ui::take_chrome();
    const std::string name = ui::language() == Language::English ? "Goldstone" : "金石 Goldstone";
    window_.main().set_title(chrome.title.empty() ? name : chrome.title + " – " + name);
    settings_controls_.draw(preferences_, chrome.settings_place);
    play_sounds();
    if (leave_question_) {
        const ui::Answer answer = ui::confirm("parting", *leave_question_);
        if (answer != ui::Answer::Waiting) leave_question_.reset();
        if (answer == ui::Answer::Yes) leave();
    }
    if (settings_.has_unapplied_changes()) ui::redraw_in({});
}

void App::handle_shortcuts() {
    if (ui::key_pressed_anywhere(ImGuiMod_Ctrl | ImGuiKey_Q) ||
        ui::key_pressed_anywhere(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Q))
        ask_to_leave(true);
    if (ui::key_pressed_anywhere(ImGuiKey_F11)) project(ui::Projection::Toggle);
    if (ui::key_pressed_anywhere(ImGuiMod_Shift | ImGuiKey_F11)) project(ui::Projection::OwnWindow);
}

void App::project(ui::Projection request) { projector_.handle(request, shows_projectable()); }

// Whether the screen that is showing has a picture for the projector.
bool App::shows_projectable() {
    if (!gomoku_.empty())
        return gomoku_.top_study() != nullptr && (projector_.has_own_window() || Window::has_second_monitor());
    if (const auto* past = std::get_if<PastGames>(&offline_screen_)) return past->has_analysis();
    return offline_screen_.index() == 0 && home_.session() != nullptr;
}

void App::projector_frame() {
    auto* past = std::get_if<PastGames>(&offline_screen_);
    if (const auto board = gomoku_.board(false)) {
        ui::draw_board_slide(ui::screen(), *board);
    } else if (past != nullptr && past->has_analysis()) {
        past->draw_slide(ui::screen());
    } else if (!home_.session() || !home_.session()->draw_projector(ui::screen(), preferences_)) {
        ui::draw_title_slide(ui::screen());
    }
    if (ui::key_pressed(ImGuiMod_Ctrl | ImGuiKey_Q)) ask_to_leave(true);
    projector_.finish_own_frame();
}

void App::play_sounds() {
    // Turning sound on plays one, so that the user hears how loud it is.
    if (std::exchange(sound_on_, preferences_.sound) != preferences_.sound)
        sound_on_ ? speaker_.play(ui::Sound::Stone) : speaker_.silence();
    if (const auto* local = std::get_if<ui::LocalGameScreen>(&offline_screen_)) sound_state_ = local->sound_state();
    sound_state_ = gomoku_.sound_state().value_or(sound_state_);
    const ui::SoundState before = std::exchange(last_sound_state_, sound_state_);
    if (!sound_on_) return;
    for (const ui::Sound sound : ui::sounds_between(before, sound_state_)) speaker_.play(sound);
    // The ticks need a frame each second even if the screen that shows the countdown is covered.
    if (sound_state_.left) ui::redraw_for_countdown(*sound_state_.left);
}

void App::draw_content() {
    if (!home_.session()) hint_lock_.set_at_game(false);
    if (!shows_projectable()) projector_.stop_replacing_screen();
    if (!gomoku_.empty()) return draw_gomoku_screens();
    if (offline_screen_.index() == 0) {
        if (draw_session(false)) return;
        if (const auto place = home_.draw()) open_screen(*place);
        return;
    }
    auto* past = std::get_if<PastGames>(&offline_screen_);
    if (past != nullptr) {
        const HallSession* session = home_.session();
        past->set_context({.in_session = session != nullptr,
                           .hosted = session != nullptr ? session->hosted() : std::nullopt,
                           .slide_only = projector_.replaces_screen(),
                           .projector_open = projector_.has_own_window()});
    }
    const Overloaded draw{[](std::monostate) { return true; },
                          [&](auto& screen) { return screen.draw(ui::screen(), preferences_); }};
    const bool open = std::visit(draw, offline_screen_);
    auto* lessons = std::get_if<LessonsController>(&offline_screen_);
    auto to_run = lessons != nullptr ? lessons->take_lesson_to_run() : std::nullopt;
    follow_requests();
    draw_session(true);
    if (open) return;
    offline_screen_.emplace<std::monostate>();
    if (!home_.session()) home_.return_home();
    if (to_run) home_.run_lesson(*std::move(to_run));
    ui::redraw_in({});
}

// What the screen that has just been drawn asks of another.
void App::follow_requests() {
    if (auto* past = std::get_if<PastGames>(&offline_screen_)) {
        if (const auto request = past->take_projection()) project(*request);
        if (const auto record = past->take_record())
            gomoku_.open_study(Phrase("Past games"), *record, !record->game.outcome());
        if (const auto plan = past->take_plan()) open_lessons().edit_copy(*plan);
    } else if (auto* local = std::get_if<ui::LocalGameScreen>(&offline_screen_)) {
        keep_game(local->take_finished());
        if (auto record = local->take_review()) gomoku_.open({ui::ScreenRequest::Kind::Review, *std::move(record)});
    } else if (auto* classes = std::get_if<ClassesController>(&offline_screen_)) {
        if (const auto entry = classes->take_attendance()) open_past_games().show_attendance(*entry);
    }
}

// Returns false if there is no session, or it has not joined its host yet, so that it drew nothing.
bool App::draw_session(bool covered) {
    HallSession* session = home_.session();
    if (session == nullptr) return false;
    HallSession::Outcome outcome =
        session->draw(covered ? std::nullopt : std::optional{ui::screen()}, preferences_, projector_.replaces_screen());
    hint_lock_.set_at_game(outcome.at_running_game);
    sound_state_ = outcome.sound_state;
    for (const gomoku::Record& record : outcome.finished) keep_game(record);
    if (outcome.ended && !session->is_hosting()) {
        home_.return_home(*outcome.ended);
        return false;
    }
    if (outcome.signed_out) {
        home_.return_home();
        ui::redraw_in({});
        return true;
    }
    home_.show_waiting(outcome.waiting);
    if (outcome.joined) home_.hide();
    if (outcome.to_analyse) open_past_games().show_game(*std::move(outcome.to_analyse));
    if (outcome.wants_past_games) open_past_games().show_history(session->hosted().value_or(home_.chosen_class()));
    if (outcome.copy) open_past_games().show_copy(*std::move(outcome.copy));
    if (outcome.past_game && (outcome.wants_past_games || outcome.copy))
        open_past_games().open_stored(*outcome.past_game);
    if (outcome.wants_lessons) open_lessons();
    if (outcome.projection) project(*outcome.projection);
    if (outcome.to_review) gomoku_.open({ui::ScreenRequest::Kind::Review, *std::move(outcome.to_review)});
    if (outcome.wants_study) gomoku_.open_study(Phrase("Back"));
    if (outcome.wants_to_leave) ask_to_leave(false);
    return outcome.joined;
}

void App::keep_game(const std::optional<gomoku::Record>& finished) try {
    if (finished && !finished->game.moves().empty()) store::keep_my_game(startup_.data, *finished);
} catch (const Failure& failure) {
    ui::toast(tr("This game could not be added to My games. {0}", failure.phrase()), ui::Tone::Error);
}

void App::draw_gomoku_screens() {
    HallSession* session = home_.session();
    gomoku_.draw(preferences_, session != nullptr && session->may_show_board());
    if (session != nullptr) session->show_board(gomoku_.board(true));
    draw_session(true);
    if (gomoku_.empty() && offline_screen_.index() == 0 && !home_.session()) home_.return_home();
}

void App::open_screen(ui::home::Go place) {
    if ((place == ui::home::Go::Computer || place == ui::home::Go::Puzzles) && !gomoku_.check_hints_allowed()) return;
    home_.hide();
    switch (place) {
        case ui::home::Go::LocalGame: offline_screen_.emplace<ui::LocalGameScreen>(); break;
        case ui::home::Go::Computer: offline_screen_.emplace<ui::LocalGameScreen>(new_seed()); break;
        case ui::home::Go::Record: gomoku_.open_study(Phrase("Home")); break;
        case ui::home::Go::Puzzles:
            gomoku_.open_my_puzzles(
                startup_.data, trim(preferences_.name).empty() ? tr("Guest") : std::string{trim(preferences_.name)});
            break;
        case ui::home::Go::History: open_past_games().show_history(home_.chosen_class()); break;
        case ui::home::Go::Lessons: open_lessons(); break;
        case ui::home::Go::Classes:
            offline_screen_.emplace<ClassesController>(startup_.data, preferences_.hosted_class);
            break;
    }
}

void App::open_file(const std::filesystem::path& file) {
    if (ui::StudyScreen* study = gomoku_.top_study(); study != nullptr && is_record_file(file))
        return study->open(file);
    if (auto* classes = std::get_if<ClassesController>(&offline_screen_)) return classes->import_file(file);
    if (auto* lessons = std::get_if<LessonsController>(&offline_screen_)) return lessons->import_file(file);
    if (home_.is_busy() || has_unsaved_game())
        return ui::toast(tr("Leave the game first, then open the file."), ui::Tone::Notice);
    home_.hide();
    gomoku_.close_all();
    if (is_record_file(file)) {
        offline_screen_.emplace<std::monostate>();
        gomoku_.open_study(Phrase("Home")).open(file);
    } else if (ui::has_extension(file, {".json"})) {
        open_lessons().import_file(file);
    } else {
        open_past_games().open_numbers(file);
    }
}

PastGames& App::open_past_games() {
    ui::redraw_in({});
    // Replacing an open PastGames would cancel an export that is under way.
    if (auto* open = std::get_if<PastGames>(&offline_screen_)) return *open;
    return offline_screen_.emplace<PastGames>(startup_.data);
}

LessonsController& App::open_lessons() {
    ui::redraw_in({});
    return offline_screen_.emplace<LessonsController>(window_, startup_.data, config_, home_.session() != nullptr);
}

bool App::has_unsaved_game() const {
    const auto* local = std::get_if<ui::LocalGameScreen>(&offline_screen_);
    return (local != nullptr && local->in_progress()) || gomoku_.has_unsaved();
}

void App::ask_to_leave(bool quitting) {
    quitting_ = quitting;
    leave_question_ = home_.session() ? home_.session()->leave_question() : std::nullopt;
    if (has_unsaved_game())
        leave_question_ = {tr("Close Goldstone?"), tr("The game on the board is not saved."), tr("Close Goldstone")};
    if (!leave_question_) leave();
    ui::redraw_in({});
}

void App::leave() {
    if (home_.session()) keep_game(home_.session()->leave_game());
    if (quitting_) return window_.close();
    home_.return_home();
    ui::redraw_in({});
}

}  // namespace goldstone::app
