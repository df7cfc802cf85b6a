// A game with no host: two people at one computer, or one against it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/clock.h"
#include "ui/gomoku/board_view.h"
#include "ui/gomoku/computer.h"
#include "ui/gomoku/game_cards.h"
#include "ui/gomoku/game_menus.h"
#include "ui/gomoku/rules_dialog.h"
#include "ui/sound/cues.h"

namespace goldstone::ui {

class LocalGameScreen {
public:
    LocalGameScreen() = default;
    // Starts a game against the computer.
    explicit LocalGameScreen(std::uint64_t seed) : random_{Random{seed}} {}

    // The same, from a position. Such a game has no clock, and is not among the finished ones.
    LocalGameScreen(std::uint64_t seed, const gomoku::Game& position);

    // Returns false once the user has left the screen.
    bool draw(Rect area, Preferences& preferences);
    // Whether leaving would throw a game away.
    bool in_progress() const { return running() && !game_.moves().empty(); }
    SoundState sound_state() const;
    // The game that has just ended.
    std::optional<gomoku::Record> take_finished() { return std::exchange(finished_, std::nullopt); }
    // The game that the user has just asked to review.
    std::optional<gomoku::Record> take_review() { return std::exchange(to_review_, std::nullopt); }

private:
    enum class Asking : std::uint8_t { Nothing, Leave, Resign, Draw };
    struct Player {
        std::string name;
        int half_points = 0;
    };
    struct Setup {
        RulesDialog rules;
        std::array<std::string, 2> names;
        int level = 0;
        std::size_t start = 0;  // the user, the computer, or either
    };

    bool running() const { return started_at_ && !game_.outcome(); }
    std::size_t person_on(gomoku::Side side) const { return (gomoku::index(side) + opener_) % 2; }
    bool against_computer() const { return random_.has_value(); }
    // The computer is person 0, whose card is at the top.
    gomoku::Side user_side() const { return opener_ == 1 ? gomoku::Side::First : gomoku::Side::Second; }
    bool computer_to_act() const { return computer_ && running() && game_.to_act() != user_side(); }
    std::string title() const;
    std::string name_on(gomoku::Side side) const;
    gomoku::Record record() const;
    Status status() const;

    gomoku::Game first_position(const gomoku::Options& options) const { return from_.value_or(gomoku::Game{options}); }
    void start(const gomoku::Options& options);
    void advance_to(const gomoku::Game& next, Time at = now());
    void score(int sign);
    std::optional<gomoku::Game> taken_back() const;
    void check_timeout();

    void draw_side(GameLayout layout);
    void draw_takeback(Rect place);
    void draw_post_game_buttons(Rect row);
    void draw_buttons(Rect row);
    void draw_names(Rect row);
    void draw_level(Rect row);
    Answer draw_level_alone();
    void seat_players(Preferences& preferences);
    void open_setup(const gomoku::Options& options, int level);
    // These two return false to leave the screen.
    bool draw_question();
    bool draw_setup(Preferences& preferences);

    std::array<Player, 2> players_;
    std::size_t opener_ = 0;
    std::optional<gomoku::Game> from_;
    gomoku::Game game_;
    gomoku::Clock clock_;
    std::optional<Timestamp> started_at_;
    std::optional<Random> random_;
    std::optional<Computer> computer_;
    std::optional<gomoku::Record> to_review_;
    std::optional<gomoku::Record> finished_;

    std::optional<Setup> setup_;
    Asking asking_ = Asking::Nothing;
    BoardView board_;
    MoveList moves_;
    GameMenus menus_;
};

}  // namespace goldstone::ui
