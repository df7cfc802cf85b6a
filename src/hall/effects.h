// What the hall wants done: first store the records, then send the messages, then close the connections.
#pragma once

#include <vector>

#include "protocol/messages.h"
#include "protocol/records.h"

namespace goldstone::hall {

// Connections that are sent the same message. Most messages have one, which takes no allocation.
class Recipients {
public:
    Recipients(ConnectionId only) : only_{only} {}
    Recipients(std::vector<ConnectionId> all) : all_{std::move(all)} {}

    const ConnectionId* begin() const { return only_ ? &*only_ : all_.data(); }
    const ConnectionId* end() const { return begin() + size(); }
    std::size_t size() const { return only_ ? 1 : all_.size(); }
    bool empty() const { return size() == 0; }

private:
    std::optional<ConnectionId> only_;
    std::vector<ConnectionId> all_;
};

// One message for any number of readers, so that it is serialised once.
struct OutgoingMessage {
    Recipients to;
    protocol::Message message;
    bool batched = false;  // news of a list, which a slow reader may get late, or only in its latest form
};

struct Effects {
    std::vector<protocol::Record> records;
    std::vector<OutgoingMessage> outgoing;
    std::vector<ConnectionId> closes;

    Effects& operator+=(Effects more);
    // Keeps the memory for the next round, unless it is more than any round needs.
    void clear();
};

Effects operator+(Effects a, Effects b);
// Whether nobody's play hangs on them, so that they may wait a moment to share a commit with what is still to come.
bool can_wait(const Effects& effects);
Effects storing(protocol::Record record);
Effects sending(Recipients to, protocol::Message message);

}  // namespace goldstone::hall
