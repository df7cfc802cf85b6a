// The engine as an opponent in this window, with no host.
#pragma once

#include "engine/player.h"
#include "gomoku/clock.h"
#include "ui/background_task.h"
#include "ui/kit/controls.h"

namespace goldstone::ui {

// "3 · Casual"
std::string level_label(int level);
Labels level_labels();

// What the engine may use in this window, which leaves it half of the processors.
engine::Resources engine_resources();
void show_engine_error(const Phrase& why);

class Computer {
public:
    struct Turn {
        gomoku::Game game;  // after its move or choice
        Time at;
    };

    Computer(int level, std::uint64_t seed) : level_{level}, seed_{seed} {}

    int level() const { return level_; }
    // Call it every frame while it is the computer's turn. The search restarts if the game has changed.
    std::optional<Turn> think(const gomoku::Game& game, const gomoku::Clock& clock);
    bool is_thinking() const { return thinking_.has_value(); }
    void stop_thinking();

private:
    struct Reply {
        gomoku::Game game;
        Millis taken;
    };

    void begin(const gomoku::Game& game, const gomoku::Clock& clock);

    int level_;
    std::uint64_t seed_;
    std::optional<engine::Player> player_;  // used only on the search thread
    gomoku::Game asked_;
    Time asked_at_;
    Millis pause_{};
    std::optional<Reply> reply_;
    std::optional<BackgroundTask> thinking_;
};

}  // namespace goldstone::ui
