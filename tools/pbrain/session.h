// Runs a brain on its own thread, so that END and YXSTOP are read during a search.
#pragma once

#include <condition_variable>
#include <deque>
#include <iosfwd>
#include <mutex>
#include <thread>

#include "engine/gomocup/brain.h"

namespace goldstone::pbrain {

class Session {
public:
    Session(int level, std::uint64_t seed, std::ostream& output);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // Reads and answers commands until END or the end of the input.
    void run(std::streambuf& input);

private:
    struct QueuedCommand {
        engine::gomocup::Command command;
        Time asked;
        std::stop_source stop;
    };

    void post(engine::gomocup::Command command);
    void stop_searches();
    void finish(bool by_end_command);
    void work();
    void write_line(const std::string& line);

    std::ostream& output_;
    engine::gomocup::Brain brain_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<QueuedCommand> queue_;  // the first is being carried out
    bool silent_ = false;
    bool closing_ = false;
    std::jthread worker_;
};

}  // namespace goldstone::pbrain
