#include "session.h"

#include <algorithm>
#include <ostream>

namespace goldstone::pbrain {

namespace gomocup = engine::gomocup;

namespace {

constexpr std::size_t longest_line = 1024;
constexpr std::size_t most_orders = 4096;
// An END this soon after a command is the last line of a script, whose writer wants the answers.
constexpr Millis same_breath{50};
// Well within the second that managers wait for a brain to end.
constexpr Millis time_for_a_script{300};

std::optional<std::string> read_line(std::streambuf& input) {
    std::string line;
    for (int next = input.sbumpc(); next != std::streambuf::traits_type::eof(); next = input.sbumpc()) {
        if (next == '\n' || next == '\r') return line;
        if (line.size() < longest_line) line += static_cast<char>(next);
    }
    return line.empty() ? std::nullopt : std::optional{line};
}

}  // namespace

Session::Session(int level, std::uint64_t seed, std::ostream& output)
    : output_{output},
      brain_{level, seed, [this](const std::string& line) { say(line); }},
      worker_{[this](const std::stop_token& closing) { work(closing); }} {}

void Session::run(std::streambuf& input) {
    gomocup::Reader reader;
    while (const auto line = read_line(input)) {
        auto command = reader.read(*line);
        if (!command) continue;
        if (std::holds_alternative<gomocup::End>(*command)) return finish(true);
        std::holds_alternative<gomocup::Stop>(*command) ? hurry() : post(*std::move(command));
    }
    finish(false);
}

void Session::post(gomocup::Command command) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return orders_.size() < most_orders; });
    orders_.push_back({std::move(command), steady_now()});
    changed_.notify_all();
}

void Session::hurry() {
    const std::lock_guard lock{mutex_};
    for (Order& order : orders_) order.stop.request_stop();
}

void Session::finish(bool told) {
    const auto idle = [this] { return orders_.empty(); };
    std::unique_lock lock{mutex_};
    silent_ = told && !idle() && steady_now() - orders_.back().asked > same_breath;
    if (!silent_) changed_.wait_for(lock, time_for_a_script, idle);
    for (Order& order : orders_) order.stop.request_stop();
    changed_.wait(lock, idle);
}

void Session::work(const std::stop_token& closing) {
    Time answered = steady_now();
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, closing, [this] { return !orders_.empty(); })) {
        const Order order = orders_.front();
        lock.unlock();
        // A command that was sent ahead is timed from when its turn came.
        brain_.obey(order.command, std::max(order.asked, answered), order.stop.get_token());
        answered = steady_now();
        lock.lock();
        orders_.pop_front();
        changed_.notify_all();
    }
}

void Session::say(const std::string& line) {
    if (const std::lock_guard lock{mutex_}; silent_) return;
    output_ << line << std::endl;
}

}  // namespace goldstone::pbrain
