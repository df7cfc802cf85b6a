// A search's budget: counts nodes, and checks the node limit, the deadline and the stop token. A node is a stone
// placed.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace goldstone::engine {

class SearchBudget {
public:
    using Instant = std::chrono::steady_clock::time_point;
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    SearchBudget() = default;
    SearchBudget(Instant deadline, std::uint64_t max_nodes, std::stop_token stop)
        : deadline_{deadline}, max_nodes_{max_nodes}, stop_{std::move(stop)} {
        check_limits();
    }

    void count_node() {
        if (++nodes_ >= next_check_) check_limits();
    }
    std::uint64_t nodes() const { return nodes_; }
    bool exhausted() const { return exhausted_; }

private:
    void check_limits() {
        exhausted_ = nodes_ >= max_nodes_ || stop_.stop_requested() || std::chrono::steady_clock::now() >= deadline_;
        next_check_ = std::min(nodes_ + 512, max_nodes_);
    }

    Instant deadline_ = Instant::max();
    std::uint64_t max_nodes_ = unlimited;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_check_ = 0;
    bool exhausted_ = false;
};

}  // namespace goldstone::engine
