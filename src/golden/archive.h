// A game's closed rounds, wherever they come from: the database, a host or a file of numbers.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/ids.h"
#include "core/time.h"
#include "golden/options.h"
#include "golden/round.h"

namespace goldstone::golden {

struct Participant {
    std::string name;
    bool is_bot = false;

    bool operator==(const Participant&) const = default;
};

using RoundVisitor = std::function<void(const Round&)>;

struct Archive {
    GameId id{1};
    std::string title;
    Options options;
    std::optional<Timestamp> started_at;
    bool finished = true;
    std::map<PlayerId, Participant> players;  // everyone who has a line in any round
    int round_count = 0;
    // Visits the rounds in order, one in memory at a time, as often as it is called.
    std::function<void(const RoundVisitor&)> each_round;
    // One of them, by its place from 0, without reading the others.
    std::function<Round(std::size_t)> round_at;

    // For rounds that are in memory anyway.
    void hold(std::vector<Round> rounds);
};

}  // namespace goldstone::golden
