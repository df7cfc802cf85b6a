#include "bots/gomoku/thinkers.h"

namespace goldstone::bots {

void Thinkers::post(std::function<void()> work) {
    const std::lock_guard lock{mutex_};
    waiting_.push_back(std::move(work));
    if (threads_.size() < most_ && threads_.size() < busy_ + waiting_.size()) {
        threads_.emplace_back([this](const std::stop_token& closing) { run(closing); });
    }
    posted_.notify_one();
}

void Thinkers::run(const std::stop_token& closing) {
    std::unique_lock lock{mutex_};
    while (posted_.wait(lock, closing, [this] { return !waiting_.empty(); }) && !closing.stop_requested()) {
        std::function<void()> work = std::move(waiting_.front());
        waiting_.pop_front();
        ++busy_;
        lock.unlock();
        work();
        work = nullptr;
        lock.lock();
        --busy_;
    }
}

}  // namespace goldstone::bots
