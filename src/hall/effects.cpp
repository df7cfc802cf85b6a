#include "hall/effects.h"

#include <algorithm>

namespace goldstone::hall {
namespace {

// At the close of a round, with some to spare.
constexpr std::size_t messages_per_player = 4;

template <class T>
void append(std::vector<T>& to, std::vector<T>& from) {
    if (to.capacity() == 0) return to.swap(from);
    to.insert(to.end(), std::move_iterator{from.begin()}, std::move_iterator{from.end()});
}

}  // namespace

Effects& Effects::operator+=(Effects more) {
    append(records, more.records);
    append(outgoing, more.outgoing);
    append(closes, more.closes);
    return *this;
}

void Effects::clear() {
    if (outgoing.size() > messages_per_player * games::max_players) *this = {};
    records.clear();
    outgoing.clear();
    closes.clear();
}

Effects operator+(Effects a, Effects b) {
    a += std::move(b);
    return a;
}

bool can_wait(const Effects& effects) {
    using namespace protocol;
    const auto routine = [](const Record& record) {
        return std::holds_alternative<Submitted>(record) || std::holds_alternative<ClockSaved>(record);
    };
    const auto unhurried = [](const OutgoingMessage& item) {
        const Message& message = item.message;
        return std::holds_alternative<Accepted>(message) || std::holds_alternative<Progress>(message) ||
               std::holds_alternative<Roster>(message) || std::holds_alternative<Error>(message);
    };
    return effects.closes.empty() && std::ranges::all_of(effects.records, routine) &&
           std::ranges::all_of(effects.outgoing, unhurried);
}

Effects storing(protocol::Record record) {
    Effects effects;
    effects.records.push_back(std::move(record));
    return effects;
}

Effects sending(Recipients to, protocol::Message message) {
    Effects effects;
    if (!to.empty()) effects.outgoing.push_back({std::move(to), std::move(message)});
    return effects;
}

}  // namespace goldstone::hall
