// One pass of the host's loop, with no I/O of its own: events go to the hall, its records are committed, and only then
// do its letters go out. The simulation in tests/simulation runs this very code.
#pragma once

#include <functional>
#include <span>

#include "hall/hall.h"
#include "net/transport.h"

namespace goldstone::host {

class Clerk {
public:
    struct Outlets {
        // Stores all of the records, or else none and throws Failure.
        std::function<void(std::span<const protocol::Record>)> commit;
        // Sends the letters and closes the connections.
        std::function<void(const hall::Effects&)> post;
        // Called when saving fails, when the reason changes, and with nothing when it works again.
        std::function<void(const std::optional<Phrase>&)> report;
    };

    Clerk(hall::Hall& hall, Outlets outlets) : hall_{hall}, outlets_{std::move(outlets)} {}

    void pass(std::span<const net::Event> events, Now now);
    // Says goodbye to everyone. Throws Failure if what was left could not be stored.
    void close(Now now);

    // Whether play is paused because nothing can be saved.
    bool in_trouble() const { return trouble_.has_value(); }

private:
    void pass_as_usual(std::span<const net::Event> events, Now now);
    void pass_in_trouble(std::span<const net::Event> events, Now now);
    bool settle(Now now);

    hall::Hall& hall_;
    Outlets outlets_;
    hall::Effects pending_;  // not yet stored, so not yet told
    std::optional<Now> last_pass_;
    Time retry_at_;
    std::optional<Phrase> trouble_;
};

}  // namespace goldstone::host
