// Everything that depends on how ENet works inside. docs/network.md says what each part buys. Private to net.
#pragma once

#include <enet/enet.h>

#include <cstdint>
#include <functional>
#include <span>

#include "core/time.h"

namespace goldstone::net::enet_internals {

// How long a busy end may keep an acknowledgement back, to send it with an answer. A host's covers a rush of
// submissions, each of which would otherwise cost it a second datagram.
constexpr Millis max_acknowledgement_delay(bool listening) { return Millis{listening ? 70 : 30}; }
// The least that an end waits, beyond the round trip, before it retransmits: the other end's delay, and time for its
// work. On a fast network ENet would wait only a millisecond or two.
constexpr Millis min_retry_margin(bool listening) { return Millis{listening ? 50 : 130}; }

// Throws Failure unless this code was checked against that version of ENet.
void require_version(ENetVersion version);

void set_mtu(ENetHost& host, enet_uint32 mtu);

// ENet walks its host's whole peer table whenever it sends, which with 4,095 peers costs more than the datagram does.
// While this object lives, the table holds only `peer`, or nothing if that is null.
class PeerScope {
public:
    PeerScope(ENetHost& host, ENetPeer* peer);
    ~PeerScope() { restore(); }
    PeerScope(const PeerScope&) = delete;
    PeerScope& operator=(const PeerScope&) = delete;

    void restore() const;

private:
    ENetHost& host_;
    std::span<ENetPeer> all_;
};

// A datagram that ENet has read from the socket and not yet parsed.
struct Arrival {
    // ConnectRequest: ENet will give it `peer`. Reset: the other end has no such connection, as after a restart.
    enum class Kind : std::uint8_t { ConnectRequest, Data, Reset };
    Kind kind;
    ENetPeer& peer;
    std::size_t bytes;
};
// Returns false to drop the datagram.
using Admit = std::function<bool(const Arrival&)>;

// Runs the timers of `timed` unless it is null, then reads at most one datagram, without sending its acknowledgements.
// `event` has a peer only if something happened. Returns false if the socket was empty.
bool service(ENetHost& host, bool listening, ENetPeer* timed, const Admit& admit, ENetEvent& event);
// Sends what is queued for one peer.
void flush(ENetPeer& peer, bool listening);

bool has_in_flight(const ENetPeer& peer);
// The times are on the clock of enet_time_get().
bool retry_is_due(const ENetPeer& peer, enet_uint32 now);
bool ping_is_due(const ENetPeer& peer, enet_uint32 now);
// 0 until the peer has acknowledged something.
enet_uint32 last_acknowledged(const ENetPeer& peer);

}  // namespace goldstone::net::enet_internals
