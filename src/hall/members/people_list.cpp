#include "hall/members/people_list.h"

#include <array>
#include <span>

namespace goldstone::hall {

using namespace protocol;

PeoplePage list_people(const HallContext& context, const Rooms& rooms, const GetPeople& wanted) {
    const People& people = context.people;
    const std::string search = fold(wanted.search);
    std::vector<PlayerId> everyone = people.everyone();
    std::stable_partition(everyone.begin(), everyone.end(),
                          [&](PlayerId player) { return people.at(player).saved.is_on_list(); });

    std::array<int, 4> counts{};  // by PeopleFilter
    std::vector<PlayerId> found;
    for (const PlayerId player : everyone) {
        const Player& who = people.at(player);
        const PlayerSaved& saved = who.saved;
        if (saved.is_bot || who.is_host || !saved.is_current()) continue;
        if (!search.empty() &&
            fold(saved.name + " " + saved.listed_name + " " + saved.member).find(search) == std::string::npos)
            continue;
        const bool here = who.connection || (who.greeted && context.presence.is_away(player));
        const bool expected = !saved.removed && (saved.is_on_list() || !context.is_class());
        const std::array passes{true, here, !here && expected, !saved.dropped && rooms.has_submitted(player) == false};
        for (std::size_t filter = 0; filter < passes.size(); ++filter) counts.at(filter) += passes.at(filter) ? 1 : 0;
        if (passes.at(static_cast<std::size_t>(wanted.filter))) found.push_back(player);
    }

    const Page shown{wanted.page, found.size()};
    PeoplePage page{counts[0], counts[1], counts[2], counts[3], shown.number};
    for (const PlayerId player : std::span{found}.subspan(shown.begin, shown.end - shown.begin)) {
        const Player& who = people.at(player);
        const PlayerSaved& saved = who.saved;
        page.people.push_back(
            {.person = people.describe(player),
             .member = unless_zero(saved.member),
             .listed_name = saved.listed_name != saved.name ? unless_zero(saved.listed_name) : std::nullopt,
             .away = who.greeted && context.presence.is_away(player),
             .joined = saved.joined,
             .removed = saved.removed,
             .dropped = saved.dropped,
             .submitted = rooms.has_submitted(player)});
    }
    return page;
}

}  // namespace goldstone::hall
