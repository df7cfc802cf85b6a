// The result and the date of a game, as people and programs write them.
#pragma once

#include <optional>
#include <string_view>

#include "gomoku/formats/transcript.h"

namespace goldstone::gomoku {

// Reads B+R, 1-0, "White wins", 黑胜, 后手胜, 白超时负, or the winner's name before such a word. `names` has the
// players.
std::optional<Outcome> read_result(std::string_view result, const Transcript& names, std::string_view reason = {});

// A date without a time is taken at noon, so that it is the same day in nearly every time zone.
std::optional<Timestamp> read_date(std::string_view text);

}  // namespace goldstone::gomoku
