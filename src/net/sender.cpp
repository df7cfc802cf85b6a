#include "net/sender.h"

#include <new>

#include "net/enet_internals.h"

namespace goldstone::net {
namespace {

constexpr std::size_t max_bundle_text_bytes = 32'768;
constexpr std::size_t max_idle_bundle_capacity = 2048;

void add_unsent(PeerSlot& slot, std::size_t bytes) {
    slot.unsent += bytes;
    *slot.table_unsent += bytes;
}

void remove_unsent(PeerSlot& slot, std::size_t bytes) {
    slot.unsent -= bytes;
    *slot.table_unsent -= bytes;
}

}  // namespace

void Sender::send(PeerSlot& slot, std::size_t channel, std::string_view text) {
    queue_bundle(slot, channel);
    queue_packet(slot, channel, text);
}

void Sender::send_bundled(PeerSlot& slot, std::size_t channel, EncodedMessage& message) {
    if (!slot.takes_bundles) return queue_packet(slot, channel, message.text());
    PeerSlot::Bundle& bundle = slot.bundles.at(channel);
    if (bundle.text_bytes + message.text().size() > max_bundle_text_bytes) queue_bundle(slot, channel);
    const std::size_t before = bundle.bytes.size();
    message.add_to(bundle.bytes);
    bundle.text_bytes += message.text().size();
    add_unsent(slot, bundle.bytes.size() - before);
    mark_dirty(slot);
}

void Sender::queue_bundles(PeerSlot& slot) {
    for (std::size_t channel = 0; channel < protocol::channel_count; ++channel) queue_bundle(slot, channel);
}

void Sender::queue_bundle(PeerSlot& slot, std::size_t channel) {
    PeerSlot::Bundle& bundle = slot.bundles.at(channel);
    if (bundle.bytes.empty()) return;
    remove_unsent(slot, bundle.bytes.size());
    queue_packet(slot, channel, bundle.bytes);
    bundle.text_bytes = 0;
    bundle.bytes.clear();
    if (bundle.bytes.capacity() > max_idle_bundle_capacity) bundle.bytes.shrink_to_fit();
}

void Sender::queue_packet(PeerSlot& slot, std::size_t channel, std::string_view bytes) {
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    if (packet == nullptr) throw std::bad_alloc{};
    add_unsent(slot, bytes.size());
    packet->userData = &slot;
    packet->freeCallback = [](ENetPacket* freed) {
        remove_unsent(*static_cast<PeerSlot*>(freed->userData), freed->dataLength);
    };
    // A peer that asked for fewer channels gets the missing channels' messages on its first.
    const auto number = static_cast<enet_uint8>(channel < slot.peer->channelCount ? channel : 0);
    if (enet_peer_send(slot.peer, number, packet) != 0) enet_packet_destroy(packet);
    mark_dirty(slot);
}

void Sender::mark_dirty(PeerSlot& slot) {
    if (slot.dirty_since) return;
    slot.dirty_since = steady_now();
    dirty_.push_back(&slot);
}

PeerSlot& Sender::flush_next() {
    PeerSlot& slot = *dirty_.front();
    queue_bundles(slot);
    dirty_.pop_front();
    slot.dirty_since.reset();
    enet_internals::flush(*slot.peer, listening_);
    return slot;
}

bool Sender::socket_has_room() {
    if (host_.totalSentPackets - sent_at_last_check_ < datagrams_per_batch) return true;
    enet_uint32 condition = ENET_SOCKET_WAIT_SEND;
    if (enet_socket_wait(host_.socket, &condition, 0) == 0 && (condition & ENET_SOCKET_WAIT_SEND) == 0) return false;
    sent_at_last_check_ = host_.totalSentPackets;
    return true;
}

}  // namespace goldstone::net
