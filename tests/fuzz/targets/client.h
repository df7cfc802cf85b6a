// A script for a real client: a host's messages, one a line. The lines `lost`, `submit` and `download` are its own
// doing.
#pragma once

#include "client/client.h"

namespace goldstone::fuzz {

// Whether the line was a message that the client could read.
bool follow(client::Client& client, std::string_view line, Time now);

}  // namespace goldstone::fuzz
