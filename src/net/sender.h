// A transport's sending: bundling messages, the queue of peers to flush, and back pressure. Private to net.
#pragma once

#include <deque>
#include <string_view>

#include "net/bundle.h"
#include "net/connection_table.h"

namespace goldstone::net {

// The 208 KB that most systems allow a socket's buffer holds about 200 datagrams.
inline constexpr std::uint32_t datagrams_per_batch = 48;

class Sender {
public:
    explicit Sender(const ConnectionTable& table) : host_{table.host()}, listening_{table.listening()} {}

    void send(PeerSlot& slot, std::size_t channel, std::string_view text);
    void send_bundled(PeerSlot& slot, std::size_t channel, EncodedMessage& message);
    // Hands the slot's open bundles to ENet.
    void queue_bundles(PeerSlot& slot);

    // A slot is dirty while it has something to send, if only an acknowledgement or a ping.
    void mark_dirty(PeerSlot& slot);
    // Oldest first.
    const std::deque<PeerSlot*>& dirty() const { return dirty_; }
    // Flushes the oldest dirty slot, and returns it.
    PeerSlot& flush_next();
    // ENet counts a datagram as sent even if the socket's buffer was full, as it often is on Wi-Fi, so ask this first.
    bool socket_has_room();

private:
    void queue_bundle(PeerSlot& slot, std::size_t channel);
    void queue_packet(PeerSlot& slot, std::size_t channel, std::string_view bytes);

    _ENetHost& host_;
    bool listening_;
    std::deque<PeerSlot*> dirty_;
    std::uint32_t sent_at_last_check_ = 0;
};

}  // namespace goldstone::net
