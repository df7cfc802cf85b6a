#include "net/retries.h"

#include <enet/enet.h>
#include <enet/time.h>

#include <algorithm>

namespace goldstone::net {
namespace {

// On a quick network ENet would try again after a millisecond or two, before a busy host has come round to answering.
constexpr enet_uint32 least_margin_ms = 50;
constexpr enet_uint32 unmeasured_wait_ms = 300;
constexpr enet_uint32 longest_wait_ms = 1000;

}  // namespace

void time_retries(ENetPeer& peer) {
    const enet_uint32 first = peer.lastReceiveTime == 0
                                  ? unmeasured_wait_ms
                                  : peer.roundTripTime + std::max(4 * peer.roundTripTimeVariance, least_margin_ms);
    const ENetListIterator begin = enet_list_begin(&peer.sentReliableCommands);
    for (ENetListIterator node = begin; node != enet_list_end(&peer.sentReliableCommands);
         node = enet_list_next(node)) {
        auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
        command.roundTripTimeout = std::min(first * (2 + command.sendAttempts) / 3, std::max(first, longest_wait_ms));
        const enet_uint32 due = command.sentTime + command.roundTripTimeout;
        if (node == begin || ENET_TIME_LESS(due, peer.nextTimeout)) peer.nextTimeout = due;
    }
}

bool has_in_flight(const ENetPeer& peer) { return !enet_list_empty(&peer.sentReliableCommands); }

bool retry_is_due(const ENetPeer& peer, unsigned enet_now) {
    return has_in_flight(peer) && ENET_TIME_GREATER_EQUAL(enet_now, peer.nextTimeout);
}

bool ping_is_due(const ENetPeer& peer, unsigned enet_now) {
    return peer.state == ENET_PEER_STATE_CONNECTED && !has_in_flight(peer) &&
           ENET_TIME_DIFFERENCE(enet_now, peer.lastReceiveTime) >= peer.pingInterval;
}

}  // namespace goldstone::net
