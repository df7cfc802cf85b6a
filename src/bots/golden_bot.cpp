#include "bots/golden_bot.h"

#include <algorithm>

namespace goldstone::bots {

using namespace protocol;

std::optional<Time> GoldenBot::act(client::Client& client, const Company& company, Time now) {
    const client::State& state = client.state();
    std::optional<Time> wake;
    if (!state.room) {
        // The room can only have gone because its game is over.
        finished_ = finished_ || has_played_;
        if (!finished_) find_room(client, now, wake);
        return wake;
    }
    const client::GoldenRoom& room = *state.room;
    const std::pair task{number_of(room.state.room), room.state.round};
    has_played_ = has_played_ || room.state.round > 0;
    finished_ = room.is_over();

    // A group gets ready together, so that the game does not start while some of it are still on their way in.
    if (room.state.phase == RoomPhase::Waiting && company.all_seated && ready_.due(task, state, {}, now, wake)) {
        client.send(Ready{});
    }
    const bool owes_number = room.is_open() && room.seat.seated && room.seat.numbers.empty() && !room.unconfirmed;
    if (owes_number && submit_.due(task, state, plan_.think, now, wake)) client.send(choose(room));
    return wake;
}

void GoldenBot::find_room(client::Client& client, Time now, std::optional<Time>& wake) {
    const client::State& state = client.state();
    if (state.notice && state.notice->request == JoinRoom::type &&
        std::exchange(notice_seen_, state.notice->serial) != state.notice->serial) {
        const Refusal refusal = state.notice->refusal;
        if (refusal == Refusal::PinNeeded || refusal == Refusal::WrongPin || refusal == Refusal::HostFull)
            failure_ = refusal;
    }
    const auto& rooms = state.lobby.rooms;
    const auto suits = [&](const RoomInfo& room) {
        return room.joinable && room.room == plan_.room.value_or(room.room);
    };
    auto room = std::ranges::find_if(
        rooms, [&](const RoomInfo& each) { return suits(each) && each.has_pin != plan_.pin.empty(); });
    if (room == rooms.end()) room = std::ranges::find_if(rooms, suits);
    finished_ = failure_ || (room == rooms.end() && plan_.room && state.lobby.online > 0);
    if (room != rooms.end() && !finished_ && join_.due({number_of(room->room), 0}, state, {}, now, wake)) {
        client.send(JoinRoom{room->room, plan_.pin});
    }
}

// Seeded by the round, so that a game comes out the same whether or not the host restarted.
Submit GoldenBot::choose(const client::GoldenRoom& room) const {
    Random random{Random{plan_.seed}.next() + static_cast<std::uint64_t>(room.state.round)};
    std::optional<double> last;
    if (room.result && room.result->golden_point) last = room.result->golden_point->to_double();
    Submit submit{room.state.round};
    for (int slot = 0; slot < room.state.options.numbers; ++slot) {
        submit.numbers.push_back(plan_.strategy.pick(room.state.options.factor.to_double(), last, random));
    }
    return submit;
}

}  // namespace goldstone::bots
