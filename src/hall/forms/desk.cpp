#include "hall/forms/desk.h"

#include <algorithm>

#include "hall/forms/forms.h"

namespace goldstone::hall {

using namespace protocol;

namespace {

constexpr std::size_t most_groups_listed = 200;

}  // namespace

std::vector<PlayerId> TeachersDesk::hosts() const {
    std::vector<PlayerId> hosts = room_.saved.plan ? room_.context.people.hosts_online() : std::vector<PlayerId>{};
    std::erase_if(hosts, [&](PlayerId host) { return !room_.audience.contains(host); });
    return hosts;
}

// Alone with bots, a host is rehearsing.
bool TeachersDesk::may_see_all(PlayerId host) const {
    return room_.is_run_by(host) || room_.clock.finished() || room_.seats.count().people <= 1;
}

bool TeachersDesk::spoils(int stage) const {
    const lesson::Lesson& lesson = run_.lesson();
    if (lesson.stage(stage).feedback != lesson::Feedback::Group && !room_.clock.finished()) return true;
    for (int later = std::max(stage + 1, run_.now().stage); later <= lesson.stage_count() && !room_.clock.finished();
         ++later) {
        const auto is_shared = [&](const lesson::Treatment& treatment) {
            return std::ranges::count(lesson.stage(later).treatments, treatment.name, &lesson::Treatment::name) > 0;
        };
        if (run_.schedule().rounds_of(later) > 0 && std::ranges::any_of(lesson.stage(stage).treatments, is_shared))
            return true;
    }
    return false;
}

void TeachersDesk::add_groups(Desk& desk, bool with_treatments) const {
    const lesson::Round& round = run_.open();
    for (const auto& [number, members] : round.groups()) {
        GroupProgress& group = desk.groups.emplace_back(GroupProgress{number});
        if (with_treatments)
            group.treatment = run_.lesson().treatment_name(round.stage, round.plays()[members.front()].treatment);
        for (const std::size_t member : members) {
            const PlayerId player = round.plays()[member].player;
            group.stand_ins += lesson::is_stand_in(player) ? 1 : 0;
            const Seat* seat = room_.seats.find(player);
            if (seat == nullptr || seat->sits_out || (seat->attendance == Attendance::Absent && !seat->submitted()))
                continue;
            ++group.asked;
            group.decided += seat->submitted() ? 1 : 0;
            if (seat->submitted() || std::ssize(desk.awaited) == page_size) continue;
            const auto answered = answered_.find(player);
            const auto tries =
                answered != answered_.end() ? games::approximately(answered->second.counted, games::tries) : 0;
            desk.awaited.push_back({player, seat->name, number, seat->attendance == Attendance::Away,
                                    static_cast<int>(tries.value_or(0))});
        }
    }
    const auto is_busy = [](const GroupProgress& group) { return group.decided < group.asked; };
    desk.group_count = static_cast<int>(desk.groups.size());
    desk.groups_done = desk.group_count - static_cast<int>(std::ranges::count_if(desk.groups, is_busy));
    if (desk.groups.size() > most_groups_listed) {
        std::stable_partition(desk.groups.begin(), desk.groups.end(), is_busy);
        desk.groups.resize(most_groups_listed);
    }
    for (const Seat* seat : room_.seats.by_player())
        desk.late += seat->attendance != Attendance::Absent && round.play_of(seat->player) == nullptr ? 1 : 0;
}

Desk TeachersDesk::desk_for(PlayerId host) const {
    const lesson::Lesson& lesson = run_.lesson();
    Desk desk{room_.id()};
    for (int number = 1; number <= lesson.stage_count(); ++number) {
        const lesson::Stage& stage = lesson.stage(number);
        StageInfo& info = desk.stages.emplace_back(
            StageInfo{Translated::of(title_of(stage)), run_.schedule().rounds_of(number),
                      static_cast<int>(run_.rounds_of(number).size()), lesson.game(number).game->about().paid,
                      stage.practice, stage.start == lesson::Start::Host, spoils(number)});
        info.shared = stage.treatments.empty() && lesson.game(number).setup.group_size == 0 &&
                      stage.feedback == lesson::Feedback::Group &&
                      std::ranges::all_of(lesson.game(number).form().dealt, [](const games::Field& field) {
                          return field.shown >= games::Audience::Group;
                      });
        for (const lesson::Treatment& treatment : stage.treatments)
            info.treatments.push_back(may_see_all(host) ? treatment.name : "");
    }
    if (room_.clock.is_open()) add_groups(desk, may_see_all(host));
    return desk;
}

Effects TeachersDesk::send_results_to(PlayerId host, int first_stage) const {
    Effects effects;
    for (int stage = std::max(first_stage, 1); stage <= run_.now().stage && may_see_all(host); ++stage) {
        if (run_.rounds_of(stage).empty()) continue;
        effects += room_.context.people.tell(
            host, StageResult{room_.id(), summarise(run_.lesson(), stage, run_.rounds_of(stage))});
    }
    return std::move(effects) + room_.context.people.tell(host, desk_for(host));
}

Effects TeachersDesk::greet(PlayerId player) const {
    return room_.saved.plan && room_.context.people.at(player).is_host ? send_results_to(player, 1) : Effects{};
}

Effects TeachersDesk::send_progress() const {
    Effects effects;
    for (const PlayerId host : hosts()) effects += room_.context.people.tell(host, desk_for(host));
    return effects;
}

Effects TeachersDesk::send_results() const {
    Effects effects;
    for (const PlayerId host : hosts()) {
        effects += send_results_to(host, room_.clock.finished() && !room_.is_run_by(host) ? 1 : run_.now().stage);
        if (room_.is_run_by(host))
            effects += room_.context.people.tell(host, describe_form(room_, run_, view_of(room_, run_, host)));
    }
    return effects;
}

}  // namespace goldstone::hall
