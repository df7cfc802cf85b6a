#include "ui/gomoku/study/engine_panel.h"

#include <array>

#include "ui/gomoku/computer.h"
#include "ui/gomoku/review/annotations.h"
#include "ui/kit/kit.h"
#include "ui/pictures/marks.h"

namespace goldstone::ui {
namespace {

constexpr std::size_t most_engine_lines = 5;
// The last is for as long as the user waits.
constexpr std::array<int, 6> thinking_seconds{1, 5, 15, 60, 300, 86'400};

}  // namespace

void EnginePanel::follow(const gomoku::Game& position) {
    if (position != position_) {
        position_ = position;
        start(task_ == Task::Lines ? Task::Lines : Task::None);
    }
    if (thinking_) thinking_->poll();
}

void EnginePanel::stop() {
    if (task_ != Task::None) start(Task::None);
}

void EnginePanel::start(Task task) {
    thinking_.reset();
    lines_.clear();
    task_ = task;
    started_ = now();
    if (task == Task::None || position_.outcome()) return;
    const auto work = [this, task, state = engine::BoardState::of(position_), count = count_choice_ + 1,
                       time =
                           Millis{1000} * thinking_seconds.at(time_choice_)](const BackgroundTask::Context& context) {
        const auto show = [this](const engine::Lines& lines) -> BackgroundTask::Callback {
            return [this, lines] { lines_ = lines; };
        };
        if (!engine_) engine_.emplace(engine_resources());
        if (task == Task::Lines)
            return show(best_lines(*engine_, state, {count, {.time = time}}, context.stop,
                                   [&](const engine::Lines& lines) { context.post(show(lines)); }));
        const engine::SearchResult win = find_forced_win(*engine_, state, time, context.stop);
        return show(win.line.empty() ? engine::Lines{} : engine::Lines{win});
    };
    thinking_.emplace(work, show_engine_error);
    redraw_in({});
}

std::vector<gomoku::Point> EnginePanel::first_moves() const {
    std::vector<gomoku::Point> points;
    points.reserve(lines_.size());
    for (const engine::SearchResult& found : lines_) points.push_back(found.line.front());
    return points;
}

void EnginePanel::draw_controls(Rect& area) {
    Labels counts{tr("1 line")};
    while (counts.size() < most_engine_lines) counts.push_back(tr("{0} lines", counts.size() + 1));
    Labels times;
    for (const int seconds : thinking_seconds)
        times.push_back(seconds < 60 ? tr("{0} s", seconds) : tr("{0} min", seconds / 60));
    times.back() = tr("Until stopped");
    const auto [count_place, time_place] = area.cut_top(height::compact, 6).columns<2>(space::small);
    const bool recounted = dropdown("engine.count", count_place, counts, count_choice_);
    if ((dropdown("engine.time", time_place, times, time_choice_) || recounted) && task_ == Task::Lines) start(task_);

    const auto [lines_place, win_place] = area.cut_top(height::compact, 6).columns<2>(space::small);
    const auto task_button = [&](Id id, Rect place, Task task, const std::string& label) {
        const bool is_running = task_ == task && is_thinking();
        if (!button(id, place, is_running ? tr("Stop") : label,
                    {.look = Look::Outline, .enabled = !position_.outcome(), .once = true}))
            return;
        is_running ? thinking_->cancel() : start(task);
    };
    task_button("engine.think", lines_place, Task::Lines, tr("Analyse"));
    task_button("engine.win", win_place, Task::Win, tr("Find a forced win"));
}

std::string EnginePanel::status() const {
    if (position_.outcome()) return tr("The game is over here.");
    if (is_thinking()) {
        redraw_in(Millis{500});
        return tr("Thinking… {0} s", (now() - started_).count() / 1000);
    }
    if (!lines_.empty()) return tr("Click a line to put it on the board.");
    if (task_ == Task::Win) return tr("No forced win was found for {0}.", describe(position_.next_stone()));
    return {};
}

std::optional<std::vector<gomoku::Point>> EnginePanel::draw(Rect area) {
    draw_controls(area);
    text(area.cut_top(height::line), status(), type::caption);
    List list{"engine.lines", area, lines_.size(), {.row_height = 42, .look = RowLook::Ruled, .clickable = true}};
    for (Row row : list) {
        const engine::SearchResult& found = lines_[row.index];
        text(row.area.cut_left(18), std::to_string(row.index + 1), type::title.in(colour::teal));
        auto [upper, lower] = row.area.inset(0, 2).rows<2>();
        if (found.depth > 0 && !found.score.is_proven())
            text_piece(upper, tr("depth {0}", found.depth), type::tiny.right());
        text(upper, describe_score(found.score, position_.next_stone()), type::small);
        std::string moves;
        for (const gomoku::Point point : found.line) moves += to_text(point) + ' ';
        text(lower, moves, type::caption);
    }
    return list.clicked ? std::optional{lines_[*list.clicked].line} : std::nullopt;
}

}  // namespace goldstone::ui
