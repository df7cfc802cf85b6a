// A file's numbers in a few bytes each, and rounds that are scored from them when they are asked for.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/golden/archive.h"

namespace goldstone::golden {

struct FileEntry {
    PlayerId player{};
    int slot = 1;
    int line = 0;
    std::string_view number{};  // as Rational::text() writes it; empty for a player who did not submit
    std::optional<Timestamp> submitted_at{};
    std::optional<Millis> response{};
};

class PackedRound {
public:
    void add(const FileEntry& entry);
    void each(const std::function<void(const FileEntry&)>& visit) const;
    // One for each player, without totals. Of two numbers for one slot, the later counts.
    std::vector<Entry> entries() const;
    void shrink() { bytes_.shrink_to_fit(); }

private:
    std::string bytes_;
    std::uint32_t last_player_ = 0;
    int last_line_ = 0;
};

// Sets the game's round_count, each_round and round_at. Its options must be final. Each round comes with its number.
void score_on_demand(Archive& game, std::vector<std::pair<int, PackedRound>> rounds);

}  // namespace goldstone::golden
