// The app's frame: which screen is showing, the global shortcuts, sounds, and confirming before the user leaves.
#pragma once

#include "app/classes_controller.h"
#include "app/desktop/speaker.h"
#include "app/gomoku_screens.h"
#include "app/history/past_games.h"
#include "app/home_controller.h"
#include "app/lessons/lessons_controller.h"
#include "app/projector.h"
#include "app/settings.h"
#include "ui/settings_controls.h"

namespace goldstone::app {

class App {
public:
    App(Window& window, StartupOptions startup);
    ~App();

    void frame();
    void projector_frame();

private:
    void handle_shortcuts();
    void project(ui::Projection request);
    bool shows_projectable();
    void play_sounds();
    void draw_content();
    bool draw_session(bool covered);
    void draw_gomoku_screens();
    void keep_game(const std::optional<gomoku::Record>& finished);
    void open_screen(ui::home::Go place);
    void open_file(const std::filesystem::path& file);
    PastGames& open_past_games();
    LessonsController& open_lessons();
    void follow_requests();
    bool has_unsaved_game() const;
    void ask_to_leave(bool quitting);
    void leave();

    Window& window_;
    StartupOptions startup_;
    std::filesystem::path config_;
    Settings settings_{window_, config_, startup_};
    ui::Preferences& preferences_ = settings_.preferences();
    ui::SettingsControls settings_controls_;
    Projector projector_{window_};
    Speaker speaker_;
    bool sound_on_ = preferences_.sound;
    ui::SoundState sound_state_;
    ui::SoundState last_sound_state_;

    // The screens, from bottom to top. Only the topmost that is open is drawn.
    HomeController home_{window_, startup_, config_, preferences_};
    std::variant<std::monostate, ui::LocalGameScreen, PastGames, ClassesController, LessonsController> offline_screen_;
    HintLock hint_lock_{config_ / "at-game.lock"};
    GomokuScreens gomoku_{hint_lock_};

    std::optional<ui::Question> leave_question_;
    bool quitting_ = false;
};

}  // namespace goldstone::app
