#include "ui/gomoku/computer.h"

#include <algorithm>

#include "ui/kit/overlay.h"
#include "ui/kit/tr.h"

namespace goldstone::ui {
namespace {

// The computer waits at least this long, since a stone that appears together with the user's own is easily missed.
constexpr Millis min_think_time{350};
constexpr Millis window_lag{20};

}  // namespace

engine::Resources engine_resources() {
    return {std::size_t{64} << 20, std::clamp(static_cast<int>(std::thread::hardware_concurrency() / 2), 1, 4)};
}

std::string level_label(int level) { return tr("{0} · {1}", level, engine::level_name(level)); }

Labels level_labels() {
    Labels labels;
    for (int level = gomoku::min_level; level <= gomoku::max_level; ++level) labels.push_back(level_label(level));
    return labels;
}

void show_engine_error(const Phrase& why) { toast(tr("The engine has stopped: {0}", why), Tone::Error); }

void Computer::begin(const gomoku::Game& game, const gomoku::Clock& clock) {
    stop_thinking();
    asked_ = game;
    asked_at_ = now();
    const gomoku::TimeControl& control = game.options().time;
    const std::optional<Millis> left = clock.left(game.to_act(), now());
    engine::TimeLeft time{.increment = std::chrono::seconds{control.increment_seconds}, .lag = window_lag};
    (control.move_seconds > 0 ? time.move : time.game) = left;
    pause_ = left ? std::min(min_think_time, *left / 40) : min_think_time;

    const auto work = [this, game, time](const BackgroundTask::Context& task) {
        const Time start = steady_now();
        if (!player_) player_.emplace(level_, seed_, engine_resources());
        gomoku::Game next = *(game.must_choose() ? game.choose(player_->choose(game, time, task.stop))
                                                 : game.play(player_->move(game, time, task.stop)));
        return [this, reply = Reply{std::move(next), steady_now() - start}] { reply_ = reply; };
    };
    thinking_.emplace(work, show_engine_error);
}

std::optional<Computer::Turn> Computer::think(const gomoku::Game& game, const gomoku::Clock& clock) {
    if (!thinking_ || asked_ != game) begin(game, clock);
    thinking_->poll();
    if (!reply_ && thinking_->is_finished())
        return Turn{game.lost_by(game.to_act(), gomoku::Ending::Resignation), now()};
    if (!reply_) return std::nullopt;
    if (now() < asked_at_ + pause_) {
        redraw_in(asked_at_ + pause_ - now());
        return std::nullopt;
    }
    // A hidden window draws nothing, and that must not run the computer's clock down.
    Turn turn{std::move(reply_->game), std::min(now(), asked_at_ + std::max(reply_->taken, pause_))};
    stop_thinking();
    return turn;
}

void Computer::stop_thinking() {
    thinking_.reset();
    reply_.reset();
}

}  // namespace goldstone::ui
