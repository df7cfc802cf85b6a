// What the hall wants done: first store the records, then send the letters, then close the connections.
#pragma once

#include <iterator>
#include <vector>

#include "protocol/messages.h"
#include "protocol/records.h"

namespace goldstone::hall {

// One message for any number of readers, so that it is serialised once.
struct Letter {
    std::vector<ConnectionId> to;
    protocol::Message message;
};

struct Effects {
    std::vector<protocol::Record> records;
    std::vector<Letter> letters;
    std::vector<ConnectionId> closes;

    Effects& operator+=(Effects more);
};

Effects operator+(Effects a, Effects b);
Effects storing(protocol::Record record);
Effects sending(std::vector<ConnectionId> to, protocol::Message message);

}  // namespace goldstone::hall
