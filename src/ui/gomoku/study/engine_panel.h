// The engine on the study board: its best lines for the position shown, and its search for a forced win.
#pragma once

#include <optional>
#include <vector>

#include "engine/analysis.h"
#include "ui/background_task.h"
#include "ui/kit/geometry.h"

namespace goldstone::ui {

// Its controls are engine.count, .time, .think, .win and .lines.
class EnginePanel {
public:
    // Call it every frame. Once it has been started, analysis follows the position.
    void follow(const gomoku::Game& position);
    void stop();

    // Returns the line that the user wants on the board.
    std::optional<std::vector<gomoku::Point>> draw(Rect area);
    std::vector<gomoku::Point> first_moves() const;

private:
    enum class Task : std::uint8_t { None, Lines, Win };

    void start(Task task);
    bool is_thinking() const { return thinking_ && !thinking_->is_finished(); }
    void draw_controls(Rect& area);
    std::string status() const;

    gomoku::Game position_;
    Task task_ = Task::None;
    std::size_t count_choice_ = 2;
    std::size_t time_choice_ = 1;
    Time started_;
    engine::Lines lines_;
    std::optional<engine::Engine> engine_;  // used only on the thread of `thinking_`
    std::optional<BackgroundTask> thinking_;
};

}  // namespace goldstone::ui
