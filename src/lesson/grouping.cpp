#include "lesson/grouping.h"

#include <algorithm>
#include <numeric>

namespace goldstone::lesson {
namespace {

// std::shuffle differs from one standard library to the next.
template <class T>
void shuffle(std::vector<T>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random.below(left)]);
}

// The players of one treatment by role, in a random order.
std::vector<std::vector<Play*>> split_by_role(std::vector<Play*> players, int roles, Random& random) {
    std::vector<std::vector<Play*>> by_role(static_cast<std::size_t>(roles));
    shuffle(players, random);
    std::stable_partition(players.begin(), players.end(), [](const Play* play) { return play->role.has_value(); });
    for (Play* play : players) {
        const auto shortest = std::ranges::min_element(by_role, {}, &std::vector<Play*>::size) - by_role.begin();
        play->role = play->role.value_or(static_cast<int>(shortest) + 1);
        by_role.at(static_cast<std::size_t>(*play->role - 1)).push_back(play);
    }
    return by_role;
}

// For each place in a group, those who take it in the first group, the second, and so on.
std::vector<std::vector<Play*>> split_by_place(std::vector<Play*> players, int size, Random& random) {
    std::vector<std::vector<Play*>> by_place(static_cast<std::size_t>(size));
    shuffle(players, random);
    for (std::size_t i = 0; i < players.size(); ++i) by_place[i % by_place.size()].push_back(players[i]);
    return by_place;
}

}  // namespace

void deal_treatments(std::vector<Play>& plays, int count, int group_size, Random& random) {
    std::vector<int> order(static_cast<std::size_t>(count));
    std::iota(order.begin(), order.end(), 1);
    shuffle(order, random);
    std::map<int, int> players;
    std::vector<Play*> waiting;
    for (Play& play : plays) play.treatment ? void(++players[*play.treatment]) : waiting.push_back(&play);
    shuffle(waiting, random);
    // A group that has been begun is filled before another is.
    const auto urgency = [&](int treatment) {
        return std::pair{players[treatment] % std::max(group_size, 1) == 0, players[treatment]};
    };
    for (Play* play : waiting) {
        play->treatment = std::ranges::min(order, {}, urgency);
        ++players[*play->treatment];
    }
}

std::vector<Play> form_groups(std::vector<Play>& plays, int size, int roles, Random& random) {
    std::map<std::optional<int>, std::vector<Play*>> by_treatment;
    for (Play& play : plays) by_treatment[play.treatment].push_back(&play);
    std::vector<Play> empty_places;
    int group = 0;
    for (const auto& [treatment, players] : by_treatment) {
        if (size == 0) {
            for (Play* play : players) play->group = treatment.value_or(1);
            continue;
        }
        const auto places = roles > 0 ? split_by_role(players, roles, random) : split_by_place(players, size, random);
        const std::size_t groups = std::ranges::max_element(places, {}, &std::vector<Play*>::size)->size();
        for (std::size_t nth = 0; nth < groups; ++nth) {
            ++group;
            for (std::size_t place = 0; place < places.size(); ++place) {
                const auto role = roles > 0 ? std::optional{static_cast<int>(place) + 1} : std::nullopt;
                if (nth < places[place].size()) places[place][nth]->group = group;
                if (nth >= places[place].size()) empty_places.push_back({{}, group, {}, role, treatment});
            }
        }
    }
    return empty_places;
}

}  // namespace goldstone::lesson
