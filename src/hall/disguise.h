// Published data: when a room has any, and an anonymous room's, with nothing in it that points to a person.
#pragma once

#include <string_view>

#include "golden/archive.h"
#include "protocol/golden_messages.h"

namespace goldstone::hall {

bool is_published(const golden::Options& options, bool finished);

// The same after a restart and by every route, so that each player has one alias in a game.
std::string disguise_secret(std::string_view host_key, GameId game);

// Gives each player an id and a name that follow from the secret, and drops the times, which the roster's "submitted"
// marks would give away.
protocol::DataPage disguise(protocol::DataPage page, std::string_view secret);
golden::Archive disguise(golden::Archive game, std::string_view secret);

}  // namespace goldstone::hall
