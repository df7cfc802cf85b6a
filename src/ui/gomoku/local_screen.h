// Two people at one computer, with no host.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "gomoku/clock.h"
#include "ui/gomoku/board_view.h"
#include "ui/gomoku/game_cards.h"
#include "ui/gomoku/game_menus.h"
#include "ui/gomoku/rules_dialog.h"

namespace goldstone::ui {

class LocalGameScreen {
public:
    // False once the user has left it.
    bool draw(Rect area, Preferences& preferences);
    // Whether leaving would throw a game away.
    bool in_progress() const { return running() && !game_.moves().empty(); }

private:
    enum class Asking : std::uint8_t { Nothing, Leave, Resign, Draw };
    struct Player {
        std::string name;
        int half_points = 0;
    };
    struct Setup {
        RulesDialog rules;
        std::array<std::string, 2> names;
    };

    bool running() const { return started_at_ && !game_.outcome(); }
    std::size_t person_on(gomoku::Side side) const { return (gomoku::index(side) + opener_) % 2; }
    std::string name_on(gomoku::Side side) const;
    gomoku::Record record() const;
    Status status() const;

    void start(const gomoku::Options& options);
    void go_on_to(const gomoku::Game& next);
    void watch_clock();

    void draw_side(GameLayout layout);
    void draw_buttons(Rect row);
    // These two return false to leave the screen.
    bool draw_question();
    bool draw_setup(Preferences& preferences);

    std::array<Player, 2> players_;
    std::size_t opener_ = 0;
    gomoku::Game game_;
    gomoku::Clock clock_;
    std::optional<Timestamp> started_at_;

    std::optional<Setup> setup_;
    Asking asking_ = Asking::Nothing;
    BoardView board_;
    MoveList moves_;
    GameMenus menus_;
};

}  // namespace goldstone::ui
