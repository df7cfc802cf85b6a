// The players of a file of numbers, who have the same id in all of its games.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "games/golden/archive.h"

namespace goldstone::golden {

class PlayerIndex {
public:
    // The player with this name, or none if the name is blank. As in a live game, names that differ only in case or
    // width are one person.
    std::optional<PlayerId> named(std::string_view name);
    // The player who comes in that place, from 1, among a round's rows without a name.
    PlayerId unnamed(int order);
    std::string shown_name(PlayerId player, std::string_view written) const;
    // Adds a * to a placeholder name such as Player 1, if somebody in the file is really called that.
    void disambiguate_unnamed(Archive& game) const;
    bool knows(std::string_view name) const { return by_spelling_.contains(std::string{name}); }
    std::size_t size() const { return placeholders_.size(); }

private:
    PlayerId add_player(std::string placeholder);
    const std::string& placeholder_for(PlayerId player) const { return placeholders_[number_of(player) - 1]; }

    std::vector<std::string> placeholders_;  // by PlayerId: "Player 3", or empty for those whom the file names
    std::vector<PlayerId> unnamed_;
    std::unordered_map<std::string, std::optional<PlayerId>> by_spelling_;
    std::unordered_map<std::string, PlayerId> by_folded_name_;
};

}  // namespace goldstone::golden
