#include "session.h"

#include <algorithm>
#include <ostream>

namespace goldstone::pbrain {

namespace gomocup = engine::gomocup;

namespace {

constexpr std::size_t max_line_length = 1024;
constexpr std::size_t max_queued = 4096;
// An END this soon after a command is the last line of a script, so the commands before it are still answered.
constexpr Millis script_end_window{50};
// How long a script's commands may search after END: well within the second that managers wait for a brain to exit.
constexpr Millis script_grace{300};

std::optional<std::string> read_line(std::streambuf& input) {
    std::string line;
    for (int next = input.sbumpc(); next != std::streambuf::traits_type::eof(); next = input.sbumpc()) {
        if (next == '\n' || next == '\r') return line;
        if (line.size() < max_line_length) line += static_cast<char>(next);
    }
    return line.empty() ? std::nullopt : std::optional{line};
}

}  // namespace

Session::Session(int level, std::uint64_t seed, std::ostream& output)
    : output_{output}, brain_{level, seed, [this](const std::string& line) { write_line(line); }}, worker_{[this] {
          work();
      }} {}

Session::~Session() {
    const std::scoped_lock lock{mutex_};
    closing_ = true;
    changed_.notify_all();
}

void Session::run(std::streambuf& input) {
    gomocup::Reader reader;
    while (const auto line = read_line(input)) {
        auto command = reader.read(*line);
        if (!command) continue;
        if (std::holds_alternative<gomocup::End>(*command)) return finish(true);
        std::holds_alternative<gomocup::Stop>(*command) ? stop_searches() : post(*std::move(command));
    }
    finish(false);
}

void Session::post(gomocup::Command command) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return queue_.size() < max_queued; });
    queue_.push_back({std::move(command), steady_now()});
    changed_.notify_all();
}

void Session::stop_searches() {
    const std::lock_guard lock{mutex_};
    for (QueuedCommand& queued : queue_) queued.stop.request_stop();
}

void Session::finish(bool by_end_command) {
    const auto idle = [this] { return queue_.empty(); };
    std::unique_lock lock{mutex_};
    silent_ = by_end_command && !idle() && steady_now() - queue_.back().asked > script_end_window;
    if (!silent_) changed_.wait_for(lock, script_grace, idle);
    for (QueuedCommand& queued : queue_) queued.stop.request_stop();
    changed_.wait(lock, idle);
}

void Session::work() {
    Time answered = steady_now();
    std::unique_lock lock{mutex_};
    for (;;) {
        changed_.wait(lock, [this] { return !queue_.empty() || closing_; });
        if (queue_.empty()) return;
        const QueuedCommand queued = queue_.front();
        lock.unlock();
        // A queued command is timed from when the one before it was answered.
        brain_.handle(queued.command, std::max(queued.asked, answered), queued.stop);
        answered = steady_now();
        lock.lock();
        queue_.pop_front();
        changed_.notify_all();
    }
}

void Session::write_line(const std::string& line) {
    if (const std::lock_guard lock{mutex_}; silent_) return;
    output_ << line << std::endl;
}

}  // namespace goldstone::pbrain
