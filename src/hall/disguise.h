// Published data of an anonymous room, with nothing in it that points to a person.
#pragma once

#include <string_view>

#include "protocol/golden_messages.h"

namespace goldstone::hall {

// Gives each player an id and a name that follow from the secret, and drops the times, which the roster's "submitted"
// marks would give away.
protocol::DataPage disguise(protocol::DataPage page, std::string_view secret);

}  // namespace goldstone::hall
