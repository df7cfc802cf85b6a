// Past games and files of numbers: the screens, with the reading, analysing and exporting behind them.
#pragma once

#include <filesystem>
#include <functional>

#include "golden/archive.h"
#include "ui/kit/geometry.h"
#include "ui/preferences.h"

namespace goldstone::app {

class PastGames {
public:
    // `wake` asks for a new picture, from any thread.
    PastGames(std::filesystem::path /*data*/, std::function<void()> /*wake*/) {}

    // One of these three chooses where it starts. Going back from there leaves it.
    void show_history() {}
    void open_numbers(const std::filesystem::path&) {}
    void show_game(golden::Archive) {}

    // False once the user has left it.
    bool draw(ui::Rect, ui::Preferences&) { return false; }
};

}  // namespace goldstone::app
