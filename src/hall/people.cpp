#include "hall/people.h"

#include "core/text.h"

namespace goldstone::hall {

using namespace protocol;

void People::apply(const PlayerSaved& saved) {
    PlayerSaved& known = players_[saved.player].saved;
    if (known.name != saved.name) {
        by_folded_name_[fold(known.name)].erase(saved.player);
        by_folded_name_[fold(saved.name)].insert(saved.player);
    }
    by_token_hash_.erase(known.token_hash);
    if (!saved.token_hash.empty()) by_token_hash_[saved.token_hash] = saved.player;
    known = saved;
    last_id_ = std::max(last_id_, saved.player);
    changed_.insert(saved.player);
}

Effects People::save(const PlayerSaved& saved) {
    apply(saved);
    return storing(saved);
}

const Player* People::find(PlayerId player) const {
    const auto found = players_.find(player);
    return found == players_.end() ? nullptr : &found->second;
}

Player& People::change(PlayerId player) {
    changed_.insert(player);
    return players_.at(player);
}

std::optional<PlayerId> People::with_token_hash(const std::string& hash) const {
    const auto found = by_token_hash_.find(hash);
    return found == by_token_hash_.end() ? std::nullopt : std::optional{found->second};
}

std::vector<PlayerId> People::named(std::string_view name) const {
    const auto found = by_folded_name_.find(fold(name));
    if (found == by_folded_name_.end()) return {};
    return {found->second.begin(), found->second.end()};
}

void People::set_connection(PlayerId player, std::optional<ConnectionId> connection) {
    change(player).connection = connection;
    if (connection) {
        online_.insert(player);
        listed_.emplace(at(player).saved.is_bot, player);
    } else {
        online_.erase(player);
        listed_.erase({at(player).saved.is_bot, player});
    }
}

std::vector<PlayerId> People::outside_lobby() const {
    std::vector<PlayerId> found;
    for (const auto& [id, player] : players_) {
        if (!player.place.is_lobby()) found.push_back(id);
    }
    return found;
}

Person People::describe(PlayerId player) const {
    const Player& who = at(player);
    const Activity activity = who.seeking ? Activity::Seeking : who.place.activity;
    return {.player = player,
            .name = who.saved.name,
            .rating = who.saved.rating,
            .state = who.connection ? activity : Activity::Offline,
            .is_bot = who.saved.is_bot,
            .is_host = who.is_host,
            .muted = who.saved.muted};
}

Effects People::tell(PlayerId player, Message message) const {
    const auto connection = at(player).connection;
    return connection ? sending({*connection}, std::move(message)) : Effects{};
}

Effects People::tell(const std::set<PlayerId>& players, Message message) const {
    std::vector<ConnectionId> connections;
    for (const PlayerId player : players) {
        if (const auto connection = at(player).connection) connections.push_back(*connection);
    }
    return sending(std::move(connections), std::move(message));
}

}  // namespace goldstone::hall
