// Counts a search's nodes, and says when it must stop. A node is a stone placed, or a pass.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace goldstone::engine {

class Effort {
public:
    using Instant = std::chrono::steady_clock::time_point;
    static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

    Effort() = default;
    Effort(Instant deadline, std::uint64_t max_nodes, std::stop_token stop)
        : deadline_{deadline}, max_nodes_{max_nodes}, stop_{std::move(stop)} {
        look_up();
    }

    void count() {
        if (++nodes_ >= next_look_) look_up();
    }
    std::uint64_t nodes() const { return nodes_; }
    bool spent() const { return spent_; }

private:
    void look_up() {
        spent_ = nodes_ >= max_nodes_ || stop_.stop_requested() || std::chrono::steady_clock::now() >= deadline_;
        next_look_ = std::min(nodes_ + 512, max_nodes_);
    }

    Instant deadline_ = Instant::max();
    std::uint64_t max_nodes_ = endless;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_look_ = 0;
    bool spent_ = false;
};

}  // namespace goldstone::engine
