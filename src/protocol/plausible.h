// Whether a host could mean what a message says. Private to the codec.
#pragma once

#include "protocol/messages.h"

namespace goldstone::protocol {

// A client sizes lists, draws plots and does sums with what it is told, so every value in every field must be within
// what any game could give: no negative count, no number of 1e300, no name of a megabyte.
bool is_plausible(const Message& message);
bool is_plausible(const Advert& advert);

}  // namespace goldstone::protocol
