#include "web/inbox.h"

#include <utility>

namespace goldstone::web {
namespace {

// About 30 small requests, or one of the largest.
constexpr std::size_t share_bytes = 16 << 10;
constexpr std::size_t event_weight = 512;

}  // namespace

bool Inbox::put(Event event) {
    std::unique_lock lock{mutex_};
    const bool first = batch_.events.empty();
    const bool has_room = event.kind != Event::Kind::Received ||
                          (weights_[event.connection] += event.text.size() + event_weight) < share_bytes;
    if (!has_room) batch_.held_back.push_back(event.connection);
    batch_.events.push_back(std::move(event));
    lock.unlock();
    if (first) wake_();
    return has_room;
}

Inbox::Batch Inbox::take() {
    const std::scoped_lock lock{mutex_};
    if (!weights_.empty()) weights_.clear();
    return std::exchange(batch_, {});
}

}  // namespace goldstone::web
