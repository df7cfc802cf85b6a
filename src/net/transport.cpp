#include "net/transport.h"

#include <algorithm>

#include "net/berkeley.h"
#include "net/enet_internals.h"

namespace goldstone::net {
namespace {

// close() aborts a connection that has been silent for longer: it would not answer, and its slot may be needed.
constexpr Millis max_silence_for_close{2000};

}  // namespace

Transport::~Transport() {
    for (const PeerSlot& slot : table_.active()) {
        if (slot.id) abort(*slot.id);
    }
}

SocketHandle Transport::handle() const { return table_.host().socket; }

std::optional<ConnectionId> Transport::dial(Endpoint to) {
    const ENetAddress address{ENET_HOST_TO_NET_32(to.ip.bits), to.port};
    ENetPeer* peer = enet_host_connect(&table_.host(), &address, protocol::channel_count, accepts_bundles_flag);
    if (peer == nullptr) return std::nullopt;
    PeerSlot& slot = *static_cast<PeerSlot*>(peer->data);
    table_.open(slot, steady_now());
    sender_.mark_dirty(slot);
    return table_.assign_id(slot);
}

PeerSlot* Transport::slot_with_room(ConnectionId connection, std::size_t bytes) {
    PeerSlot* slot = table_.find(connection);
    if (slot == nullptr || slot->unsent + bytes <= max_unsent_bytes) return slot;
    abort(connection);
    table_.report({Event::Kind::Lost, connection});
    return nullptr;
}

void Transport::send(ConnectionId connection, protocol::Channel channel, const SharedText& text) {
    if (PeerSlot* slot = slot_with_room(connection, text->size()))
        sender_.send(*slot, static_cast<std::size_t>(channel), *text);
}

void Transport::send(ConnectionId connection, protocol::Channel channel, EncodedMessage& message) {
    if (PeerSlot* slot = slot_with_room(connection, message.text().size()))
        sender_.send_bundled(*slot, static_cast<std::size_t>(channel), message);
}

void Transport::close(ConnectionId connection) {
    PeerSlot* slot = table_.find(connection);
    if (slot == nullptr) return;
    sender_.queue_bundles(*slot);
    if (receiver_.read_at() - slot->heard_at > max_silence_for_close) {
        enet_internals::flush(*slot->peer, table_.listening());
        return abort(connection);
    }
    table_.release(connection);
    const enet_internals::PeerScope scope{table_.host(), slot->peer};
    enet_peer_disconnect_later(slot->peer, 0);
    sender_.mark_dirty(*slot);
}

void Transport::abort(ConnectionId connection) {
    const PeerSlot* slot = table_.release(connection);
    if (slot == nullptr) return;
    const enet_internals::PeerScope scope{table_.host(), slot->peer};
    enet_peer_disconnect_now(slot->peer, 0);
}

void Transport::reset(ConnectionId connection) {
    if (const PeerSlot* slot = table_.release(connection)) enet_peer_reset(slot->peer);
}

void Transport::receive() {
    receiver_.read();
    const Time now = receiver_.read_at();
    timers_.run(now);
    const auto& dirty = sender_.dirty();
    const Millis delay =
        flush_is_unfinished_ ? Millis{} : enet_internals::max_acknowledgement_delay(table_.listening());
    while (!dirty.empty() && now - *dirty.front()->dirty_since >= delay && sender_.socket_has_room()) flush_next(now);
    flush_is_unfinished_ = flush_is_unfinished_ && !dirty.empty();
}

void Transport::flush() {
    const Time now = steady_now();
    const ENetHost& host = table_.host();
    std::uint32_t sent_before_batch = host.totalSentPackets;
    // Acknowledgements are read between batches if they might overflow the socket, and otherwise left for
    // receive(). Reading makes more slots dirty, so it stops once those that were dirty at the start are flushed.
    for (auto left = std::ssize(sender_.dirty()); !sender_.dirty().empty() && sender_.socket_has_room(); --left) {
        flush_next(now);
        if (left <= 1 || host.totalSentPackets - sent_before_batch < datagrams_per_batch) continue;
        if (!berkeley::has_room_to_receive(handle())) receiver_.read();
        sent_before_batch = host.totalSentPackets;
    }
    flush_is_unfinished_ = !sender_.dirty().empty();
}

void Transport::flush_next(Time now) {
    const PeerSlot& slot = sender_.flush_next();
    // Acknowledging a disconnect makes ENet queue the event for it.
    receiver_.drain_events();
    timers_.watch(slot, now);
}

Millis Transport::longest_wait() const {
    if (has_events()) return {};
    return sender_.dirty().empty() ? std::max(Millis{}, timers_.next_run() - steady_now()) : Millis{1};
}

Millis Transport::round_trip(ConnectionId connection) const {
    const PeerSlot* slot = table_.find(connection);
    const bool measured = slot != nullptr && enet_internals::last_acknowledged(*slot->peer) != 0;
    return Millis{measured ? slot->peer->roundTripTime : 0};
}

double Transport::loss(ConnectionId connection) const {
    const PeerSlot* slot = table_.find(connection);
    return slot == nullptr ? 0 : slot->loss;
}

Millis Transport::silence(ConnectionId connection) const {
    const PeerSlot* slot = table_.find(connection);
    return slot == nullptr ? Millis{} : steady_now() - slot->heard_at;
}

Traffic Transport::traffic() const { return {table_.host().totalSentData, table_.host().totalReceivedData}; }

}  // namespace goldstone::net
