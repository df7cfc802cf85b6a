// The hall's door: who comes in, under what name, and who is shown out.
#include "core/secret.h"
#include "core/text.h"
#include "gomoku/rating.h"
#include "hall/hall.h"

namespace goldstone::hall {

using namespace protocol;

void Hall::connect(ConnectionId connection, Now now) {
    visits_[connection] = {};
    greet_by_[connection] = now.time + time_to_greet;
}

// A name is held while its owner is online or has a game to come back to. After that it is free for a newcomer.
bool Hall::is_taken(std::string_view name, PlayerId except) const {
    return std::ranges::any_of(commons_.people.named(name), [&](PlayerId owner) {
        return owner != except && (commons_.people.is_online(owner) || has_game(owner));
    });
}

bool Hall::has_game(PlayerId player) const {
    return commons_.people.at(player).place.activity == Activity::Playing ||
           std::ranges::any_of(rooms_, [&](const auto& entry) { return entry.second.holds_seat(player); });
}

Result<std::string> Hall::choose_name(const Hello& hello, PlayerId player) const {
    auto name = clean_name(hello.name);
    if (!name) return name;
    const Player* known = commons_.people.find(player);
    if (known != nullptr && (name->empty() || has_game(player))) *name = known->saved.name;
    if (!name->empty() && !is_taken(*name, player)) return name;
    if (!name->empty() && !hello.numbered) return Refusal::NameTaken;
    for (std::uint32_t number = number_of(player);; ++number) {
        const std::string numbered = (name->empty() ? "Guest" : *name) + " " + std::to_string(number);
        if (count_characters(numbered) > max_name_length) return Refusal::NameTaken;
        if (!is_taken(numbered, player)) return numbered;
    }
}

Result<Effects> Hall::admit(ConnectionId connection, const Hello& hello, Now now) {
    People& people = commons_.people;
    if (hello.version != current_version) return Refusal::WrongVersion;
    // Hashes are compared so that the time taken says nothing about the key.
    const bool is_host = !hello.host_key.empty();
    if (is_host && hash_secret(hello.host_key) != hash_secret(setup_.host_key)) return Refusal::WrongHostKey;
    const auto known = people.with_token_hash(hash_secret(hello.token));
    const std::string& pin = commons_.settings.pin;
    if (!known && !is_host && !pin.empty() && fold(hello.pin) != fold(pin)) {
        return hello.pin.empty() ? Refusal::PinNeeded : Refusal::WrongPin;
    }
    const bool has_place = is_host || (known && (people.is_online(*known) || has_game(*known)));
    if (!has_place && std::ssize(people.online()) >= setup_.max_players) return Refusal::HostFull;
    const PlayerId player = known.value_or(people.unused_id());
    const auto name = choose_name(hello, player);
    if (!name) return name.error();

    Effects effects;
    const std::string token = known ? hello.token : setup_.new_secret();
    PlayerSaved saved = known ? people.at(player).saved
                              : PlayerSaved{player, {}, hello.is_bot, hash_secret(token), gomoku::initial_rating};
    if (std::exchange(saved.name, *name) != *name) effects += people.save(saved);
    if (const auto earlier = people.at(player).connection) effects += show_out(*earlier, Refusal::Replaced);

    people.set_connection(player, connection);
    people.change(player).is_host = is_host;
    people.change(player).takes_progress = hello.progress.value_or(false);
    people.change(player).browsing = {};
    visits_.at(connection).player = player;
    greet_by_.erase(connection);
    expected_.erase(player);
    return std::move(effects) + welcome(player, token, now);
}

Effects Hall::welcome(PlayerId player, const std::string& token, Now now) {
    const People& people = commons_.people;
    const Player& who = people.at(player);
    Effects effects =
        people.tell(player, Welcome{current_version, commons_.settings.id, player, who.saved.name, token, who.is_host});
    effects += people.tell(player, settings_for(who.is_host));
    effects += chat_.recall_on_arrival(player);
    if (GoldenRoom* room = room_of(player)) effects += room->greet(player, now);
    if (Table* table = club_.table_of(player)) effects += table->greet(player, now);
    return effects;
}

Effects Hall::show_out(ConnectionId connection, Refusal reason) {
    visits_.erase(connection);
    errands_.forget(connection);
    greet_by_.erase(connection);
    Effects effects = sending({connection}, error_for(reason));
    effects.closes.push_back(connection);
    return effects;
}

Effects Hall::disconnect(ConnectionId connection, Now now) {
    now = catch_up(now);
    greet_by_.erase(connection);
    errands_.forget(connection);
    const auto visit = visits_.extract(connection);
    if (!visit || !visit.mapped().player) return {};
    const PlayerId player = *visit.mapped().player;
    commons_.people.set_connection(player, std::nullopt);

    Effects effects = club_.withdraw(player, Refusal::NoSuchPlayer, now);
    if (holding() && has_game(player)) {
        expected_.insert(player);
    } else {
        effects += depart(player, now);
        effects += advance_around(player, now);
    }
    return std::move(effects) + tell_changed();
}

Effects Hall::depart(PlayerId player, Now now) {
    if (GoldenRoom* room = room_of(player)) room->drop(player);
    return club_.drop(player, now);
}

Result<Effects> Hall::serve(PlayerId host, const RemovePlayer& remove, Now now) {
    People& people = commons_.people;
    const PlayerId player = remove.player;
    if (people.find(player) == nullptr) return Refusal::NoSuchPlayer;
    if (player == host) return Refusal::NotYourself;

    Effects effects;
    if (const auto connection = people.at(player).connection) effects += show_out(*connection, Refusal::Removed);
    people.set_connection(player, std::nullopt);
    expected_.erase(player);
    effects += club_.withdraw(player, Refusal::NoSuchPlayer, now);
    effects += club_.leave(player, now);
    for (auto& [id, room] : rooms_) {
        effects += room.remove(player);
        effects += room.advance(now);
    }
    // Without their token they can only return as a newcomer, whom a PIN keeps out.
    PlayerSaved saved = people.at(player).saved;
    saved.token_hash.clear();
    return std::move(effects) + people.save(saved);
}

Result<Effects> Hall::serve(PlayerId host, const MutePlayer& mute, Now) {
    const Player* player = commons_.people.find(mute.player);
    if (player == nullptr) return Refusal::NoSuchPlayer;
    if (mute.player == host) return Refusal::NotYourself;
    PlayerSaved saved = player->saved;
    saved.muted = mute.muted;
    return commons_.people.save(saved);
}

std::vector<ConnectionId> Hall::connections() const {
    std::vector<ConnectionId> all;
    all.reserve(visits_.size());
    for (const auto& [connection, visit] : visits_) all.push_back(connection);
    return all;
}

Effects Hall::wind_up(Now now) {
    now = catch_up(now);
    Effects effects = club_.wind_up(now);
    for (auto& [id, room] : rooms_) effects += room.close(now);
    rooms_.clear();
    expected_.clear();
    return effects;
}

Effects Hall::close() {
    Effects effects;
    for (auto& [id, room] : rooms_) effects += room.archive() + room.vacate_if_unstarted();
    while (!visits_.empty()) effects += show_out(visits_.begin()->first, Refusal::HostClosed);
    return std::move(effects) + storing(ClockSaved{play_time_});
}

}  // namespace goldstone::hall
