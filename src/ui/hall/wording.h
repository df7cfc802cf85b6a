// Words for things that several screens mention.
#pragma once

#include <string>
#include <vector>

#include "protocol/lobby_messages.h"

namespace goldstone::ui {

// "38 online · PIN". Empty parts are left out.
std::string joined(const std::vector<std::string>& parts);
std::string room_title(const std::string& title);
// "Round 7 of 10", or "Round 7" in a game without an end.
std::string round_label(int round, int rounds);
std::string player_count(int count);

}  // namespace goldstone::ui
