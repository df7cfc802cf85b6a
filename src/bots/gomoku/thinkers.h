// A bounded set of threads on which any number of bots think, first come first served.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace goldstone::bots {

class Thinkers {
public:
    // Threads are started as they are needed.
    explicit Thinkers(std::size_t most) : most_{most} {}

    // The work must not throw. What has not begun when the thinkers are destroyed is dropped.
    void post(std::function<void()> work);

private:
    void run(const std::stop_token& closing);

    std::size_t most_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> waiting_;
    std::size_t busy_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace goldstone::bots
