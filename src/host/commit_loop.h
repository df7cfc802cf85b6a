// The host's loop without its I/O: events go to the hall, its records are committed, and only then are its messages
// sent. Submissions share commits (group commit). The simulation in tests/simulation runs this same code.
#pragma once

#include <functional>
#include <span>

#include "hall/hall.h"
#include "host/message_encoder.h"
#include "net/transport.h"

namespace goldstone::host {

class CommitLoop {
public:
    struct Callbacks {
        // Stores all of the records, or else none and throws Failure.
        std::function<void(std::span<const protocol::Record>)> commit;
        // Sends the messages and closes the connections.
        std::function<void(const hall::Effects&, EncodedMessages)> send;
        // Called with the error when saving fails or the error changes, and with nothing when saving works again.
        std::function<void(const std::optional<Phrase>&)> report;
        // Optional. Called now and then in a long pass, so that the socket can be emptied before it overflows.
        std::function<void()> poll_socket;
    };

    CommitLoop(hall::Hall& hall, Callbacks callbacks) : hall_{hall}, callbacks_{std::move(callbacks)} {}

    void pass(std::span<const net::Event> events, Now now);
    // The time by which a pass must run to commit the open batch of submissions, if there is one.
    std::optional<Time> batch_deadline() const;
    // Says goodbye to everyone. Throws Failure if what was left could not be stored.
    void close(Now now);

    // Whether play is paused because nothing can be saved.
    bool storage_is_failing() const { return storage_error_.has_value(); }

private:
    struct Batch {
        Time began;
        Time last_record;
    };

    hall::Effects dispatch(const net::Event& event, Now now);
    void pause_clocks(Now now);
    void normal_pass(std::span<const net::Event> events, Now now);
    void pass_while_storage_fails(std::span<const net::Event> events, Now now);
    bool add_to_batch(const hall::Effects& added, Time now);
    bool commit_and_send(Now now);
    void send(const hall::Effects& effects) const { callbacks_.send(effects, encode_messages(effects)); }

    hall::Hall& hall_;
    Callbacks callbacks_;
    MessageEncoder encoder_;
    hall::Effects pending_;  // not yet committed, so not yet sent
    std::optional<Batch> batch_;
    std::optional<Now> last_pass_;
    Time retry_at_;
    std::optional<Phrase> storage_error_;
};

}  // namespace goldstone::host
