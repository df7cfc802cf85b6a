// Work of the engine's on a thread of its own, which a screen looks in on each time it is drawn.
#pragma once

#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "ui/kit/input.h"
#include "ui/kit/overlay.h"
#include "ui/kit/tr.h"

namespace goldstone::ui {

// Destroying it stops the work and waits, which takes the engine about a millisecond.
template <class News>
class Background {
public:
    using Tell = std::function<void(News)>;
    using Work = std::function<void(const std::stop_token&, const Tell&)>;

    Background(Work work, Millis interval)
        : interval_{interval}, thread_{[this, work = std::move(work)](const std::stop_token& stop) {
              run(work, stop);
          }} {}

    // What it has told since the last call. Until the work is over, this keeps the window drawing.
    std::vector<News> take_news() {
        const std::lock_guard lock{mutex_};
        if (!ended_) redraw_in(interval_);
        over_ = ended_;
        if (!failure_.empty()) toast(tr("The engine has stopped: {0}", std::exchange(failure_, {})), Tone::Error);
        return std::exchange(news_, {});
    }
    // And all its news has been taken.
    bool is_over() const { return over_; }

private:
    void run(const Work& work, const std::stop_token& stop) {
        std::string failure;
        try {
            work(stop, [this](News news) {
                const std::lock_guard lock{mutex_};
                news_.push_back(std::move(news));
            });
        } catch (const std::exception& error) {
            failure = error.what();
        }
        const std::lock_guard lock{mutex_};
        failure_ = std::move(failure);
        ended_ = true;
    }

    Millis interval_;
    bool over_ = false;
    std::mutex mutex_;
    std::vector<News> news_;
    std::string failure_;
    bool ended_ = false;
    std::jthread thread_;
};

}  // namespace goldstone::ui
