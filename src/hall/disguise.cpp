#include "hall/disguise.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/secret.h"

namespace goldstone::hall {
namespace {

// A Feistel network, so that no two players share an alias.
PlayerId alias_of(PlayerId player, std::string_view secret) {
    std::uint32_t left = number_of(player) >> 16;
    std::uint32_t right = number_of(player) & 0xFFFF;
    for (int pass = 0; pass < 4; ++pass) {
        const std::string hash = hash_secret(fmt::format("{} {} {}", secret, pass, right));
        left = std::exchange(right, left ^ static_cast<std::uint32_t>(std::stoul(hash.substr(0, 4), nullptr, 16)));
    }
    return PlayerId{left << 16 | right};
}

}  // namespace

protocol::DataPage disguise(protocol::DataPage page, std::string_view secret) {
    std::map<PlayerId, PlayerId> aliases;
    for (protocol::DataPlayer& entry : page.players) {
        const PlayerId alias = aliases[entry.player] = alias_of(entry.player, secret);
        entry = {alias, fmt::format("Player {:08X}", number_of(alias)), entry.is_bot};
    }
    std::ranges::sort(page.players, {}, &protocol::DataPlayer::player);
    for (golden::Round& round : page.rounds) {
        for (golden::Line& line : round.lines) {
            line.player = aliases.at(line.player);
            line.submitted_at.reset();
            line.response.reset();
        }
        std::ranges::stable_sort(round.lines, {}, &golden::Line::player);
    }
    return page;
}

}  // namespace goldstone::hall
