// When ENet sends a lost datagram again, tuned for Wi-Fi. Private to net.
#pragma once

#include "core/time.h"

struct _ENetPeer;

namespace goldstone::net {

// How often retries are looked for while anything is in flight.
inline constexpr Millis busy_sweep_interval{10};

// Sets the wait of everything that the peer has in flight. ENet doubles it with each try, which takes loss for
// congestion: at 20% loss somebody in a large room is always waiting many seconds. This lengthens it by thirds.
void time_retries(_ENetPeer& peer);

// Of a peer whose retries have been timed.
bool has_in_flight(const _ENetPeer& peer);
bool retry_is_due(const _ENetPeer& peer, unsigned enet_now);
bool ping_is_due(const _ENetPeer& peer, unsigned enet_now);

}  // namespace goldstone::net
