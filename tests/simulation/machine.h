// The host's computer: the real store, hall and commit loop, on a disk that fails. It tells the reference model what
// has been stored.
#pragma once

#include "host/commit_loop.h"
#include "simulation/disk.h"
#include "simulation/reference_model.h"
#include "simulation/trace.h"
#include "store/store.h"

namespace goldstone::simulation {

inline const std::string host_key = "the-host-key";

// Thrown from inside the commit loop when the host's program dies.
struct Crash {};

class Machine {
public:
    using Post = decltype(host::CommitLoop::Callbacks::send);

    Machine(std::uint64_t seed, ReferenceModel& model, Trace& trace, Post post, Millis grace);

    // Sees each record that a pass has stored, before the reference model does.
    std::function<void(const protocol::Record&)> on_stored;

    // As goldstone-cli serve does, and as the app does when told not to resume.
    void start(bool resume, Now now);
    void pass(std::span<const net::Event> events, Now now);
    void checkpoint();
    // As on Ctrl-C.
    void stop(Now now);
    // The program ends at once, and whatever it had not written is lost.
    void kill();

    bool running() const { return commit_loop_.has_value(); }
    bool healthy() const { return commit_loop_ && !commit_loop_->storage_is_failing(); }
    // Whether it has stored and said all that it has been asked to.
    bool caught_up() const { return healthy() && !commit_loop_->batch_deadline(); }
    const hall::Hall& hall() const { return hall_.value(); }
    Disk& disk() { return disk_; }
    void audit() const;
    int failed_commits() const { return failed_commits_; }

private:
    void commit(std::span<const protocol::Record> records);
    void learn_until(int count);

    std::uint64_t seed_;
    ReferenceModel& model_;
    Trace& trace_;
    Post post_;
    Millis grace_;
    Disk disk_;
    std::optional<store::Store> store_;
    std::optional<hall::Hall> hall_;
    std::optional<host::CommitLoop> commit_loop_;
    int secrets_ = 0;
    int failed_commits_ = 0;
    int stored_ = 0;                          // how many records, ever
    std::vector<protocol::Record> in_doubt_;  // offered to the store since, and perhaps on the disk
};

}  // namespace goldstone::simulation
