#include "net/enet_internals.h"

#include <enet/time.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "core/phrase.h"
#include "net/intake.h"

namespace goldstone::net {
namespace {

// These two lay out their structs alike, so a program built with one runs with the other. Before adding a version,
// follow "Updating ENet" in docs/network.md.
constexpr bool is_checked(ENetVersion version) {
    return version == ENET_VERSION_CREATE(1, 3, 17) || version == ENET_VERSION_CREATE(1, 3, 18);
}
static_assert(is_checked(ENET_VERSION), "Goldstone needs ENet 1.3.17 or 1.3.18: configure with -DGOLDSTONE_FETCH=enet");

constexpr enet_uint32 unmeasured_retry_ms = 300;
constexpr enet_uint32 max_retry_ms = 1000;

// ENet keeps commands that arrive out of order in lists, and counts only their payload against maximumWaitingData.
constexpr enet_uint16 max_sequence_gap = 1024;
constexpr std::size_t max_unreliable_waiting = 64;

// The peer id in a request for a connection, and in our reset datagram.
constexpr enet_uint16 no_peer_id = ENET_PROTOCOL_MAXIMUM_PEER_ID;

// The first two bytes of a datagram.
struct DatagramHeader {
    explicit DatagramHeader(std::span<const std::uint8_t> bytes)
        : word{static_cast<enet_uint16>(bytes[0] << 8 | bytes[1])} {}

    std::size_t peer_id() const { return word & no_peer_id; }
    int session() const { return (word & ENET_PROTOCOL_HEADER_SESSION_MASK) >> ENET_PROTOCOL_HEADER_SESSION_SHIFT; }
    bool has(int flag) const { return (word & flag) != 0; }

    enet_uint16 word;
};

// Sets the retransmission timeout of each unacknowledged command. ENet doubles it with each attempt, which suits
// congestion but not Wi-Fi: at 20% loss, somebody in a large room is always waiting for seconds. This adds a third.
void set_retry_timeouts(ENetPeer& peer, bool listening) {
    const auto margin = static_cast<enet_uint32>(enet_internals::min_retry_margin(listening).count());
    const enet_uint32 first = peer.lastReceiveTime == 0
                                  ? unmeasured_retry_ms
                                  : peer.roundTripTime + std::max(4 * peer.roundTripTimeVariance, margin);
    const ENetListIterator begin = enet_list_begin(&peer.sentReliableCommands);
    for (ENetListIterator node = begin; node != enet_list_end(&peer.sentReliableCommands);
         node = enet_list_next(node)) {
        auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
        command.roundTripTimeout = std::min(first * (2 + command.sendAttempts) / 3, std::max(first, max_retry_ms));
        const enet_uint32 due = command.sentTime + command.roundTripTimeout;
        if (node == begin || ENET_TIME_LESS(due, peer.nextTimeout)) peer.nextTimeout = due;
    }
}

bool too_far_ahead(enet_uint16 sequence, const ENetChannel& channel) {
    const auto ahead = static_cast<enet_uint16>(ENET_NET_TO_HOST_16(sequence) - channel.incomingReliableSequenceNumber);
    // Sequence numbers wrap, so the upper half of the range means a duplicate, which must still be acknowledged.
    return ahead > max_sequence_gap && ahead < 0x8000;
}

// On a packet's first fragment, ENet allocates the declared length and a bit for each declared fragment. Returns false
// if the number of fragments is impossible.
bool truncate_packet(ENetProtocolSendFragment& fragment) {
    if (ENET_NET_TO_HOST_32(fragment.totalLength) > max_intake_bytes) {
        fragment.totalLength = ENET_HOST_TO_NET_32(max_intake_bytes);
        fragment.fragmentOffset = 0;
    }
    return ENET_NET_TO_HOST_32(fragment.fragmentCount) <= ENET_NET_TO_HOST_32(fragment.totalLength);
}

// The length of the payload that follows the command, or nothing if the command must be dropped.
std::optional<std::size_t> filter_command(ENetProtocol& command, ENetPeer& from) {
    const int kind = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
    const bool reliable = kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE || kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT;
    const bool fragment =
        kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT || kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT;
    const bool unreliable =
        kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE || kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED;
    if (!reliable && !fragment && !unreliable) return 0;
    if (command.header.channelID >= from.channelCount) return std::nullopt;

    ENetChannel& channel = from.channels[command.header.channelID];
    const enet_uint16 sequence =
        fragment ? command.sendFragment.startSequenceNumber : command.header.reliableSequenceNumber;
    const bool full = reliable ? too_far_ahead(sequence, channel)
                               : enet_list_size(&channel.incomingUnreliableCommands) >= max_unreliable_waiting;
    if (full || (fragment && !truncate_packet(command.sendFragment))) return std::nullopt;
    if (fragment) return ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
    // Unsequenced and unreliable commands have their length at the same offset.
    return ENET_NET_TO_HOST_16(reliable ? command.sendReliable.dataLength : command.sendUnreliable.dataLength);
}

using enet_internals::Arrival;

// The arguments of the running service(), since ENet's intercept callback has no user pointer.
struct ServiceCall {
    bool listening;
    const enet_internals::Admit& admit;
    const enet_internals::PeerScope& scope;
};
thread_local ServiceCall* service_call = nullptr;

bool is_sender(const ENetPeer& peer) {
    const ENetAddress& from = peer.host->receivedAddress;
    return peer.state != ENET_PEER_STATE_DISCONNECTED && peer.address.host == from.host &&
           peer.address.port == from.port;
}

// The peer that the received datagram belongs to, by ENet's own rules. Null if there is none.
ENetPeer* find_sender(ENetHost& host, DatagramHeader header) {
    if (header.peer_id() >= host.peerCount) return nullptr;
    ENetPeer& peer = host.peers[header.peer_id()];
    // A host with a cable and Wi-Fi on one network may answer from its other address. Following it is safe, because
    // ENet checks that the answer repeats the request's random id.
    if (peer.state == ENET_PEER_STATE_CONNECTING && peer.address.port == host.receivedAddress.port)
        peer.address.host = host.receivedAddress.host;
    const bool same_session = peer.outgoingPeerID == no_peer_id || peer.incomingSessionID == header.session();
    return is_sender(peer) && same_session ? &peer : nullptr;
}

// Tells the sender that its connection does not exist here. It would otherwise wait for a timeout. ENet ignores this.
void send_reset(ENetHost& host) {
    std::array<std::uint8_t, 4> reset{no_peer_id >> 8, no_peer_id & 0xFF, host.receivedData[0], host.receivedData[1]};
    ENetBuffer buffer;
    buffer.data = reset.data();
    buffer.dataLength = reset.size();
    enet_socket_send(host.socket, &host.receivedAddress, &buffer, 1);
}

void receive_reset(ENetHost& host, std::span<const std::uint8_t> datagram, const ServiceCall& call) {
    if (datagram.size() != 4 || DatagramHeader{datagram}.word != no_peer_id) return;
    const DatagramHeader refused{datagram.subspan(2)};
    for (ENetPeer& peer : std::span{host.peers, host.peerCount}) {
        if (peer.state == ENET_PEER_STATE_CONNECTED && is_sender(peer) && peer.outgoingPeerID == refused.peer_id() &&
            peer.outgoingSessionID == refused.session())
            call.admit({Arrival::Kind::Reset, peer, datagram.size()});
    }
}

// Whether ENet may parse the received datagram. This must refuse all that ENet would skip unparsed, because ENet would
// then go on to run the timers of every peer.
bool accept_datagram(ENetHost& host, const ServiceCall& call) {
    const std::span datagram{host.receivedData, host.receivedDataLength};
    if (datagram.size() < sizeof(ENetProtocolHeader)) return false;
    const DatagramHeader header{datagram};
    const bool compressed = header.has(ENET_PROTOCOL_HEADER_FLAG_COMPRESSED);
    if (call.listening && header.peer_id() == no_peer_id) {
        // ENet gives a new connection the first free peer.
        const std::span peers{host.peers, host.peerCount};
        const auto vacant = std::ranges::find(peers, ENET_PEER_STATE_DISCONNECTED, &ENetPeer::state);
        return !compressed && vacant != peers.end() &&
               call.admit({Arrival::Kind::ConnectRequest, *vacant, datagram.size()});
    }
    ENetPeer* peer = find_sender(host, header);
    if (peer == nullptr) {
        call.listening ? send_reset(host) : receive_reset(host, datagram, call);
        return false;
    }
    if (compressed || peer->state == ENET_PEER_STATE_ZOMBIE) return false;
    if (!call.admit({Arrival::Kind::Data, *peer, datagram.size()})) return false;
    if (call.listening) host.receivedDataLength = filter_datagram(datagram, *peer);
    return true;
}

int ENET_CALLBACK intercept(ENetHost* host, ENetEvent* event) {
    // ENet indexes the full table by the datagram's peer id. The placeholder event, which has no peer, makes it return
    // straight after this datagram instead of walking that table to send.
    service_call->scope.restore();
    event->type = ENET_EVENT_TYPE_RECEIVE;
    return accept_datagram(*host, *service_call) ? 0 : 1;
}

}  // namespace

std::size_t filter_datagram(std::span<std::uint8_t> datagram, ENetPeer& from) {
    const bool timed = DatagramHeader{datagram}.has(ENET_PROTOCOL_HEADER_FLAG_SENT_TIME);
    std::size_t at = timed ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16);
    while (at < datagram.size()) {
        const int kind = datagram[at] & ENET_PROTOCOL_COMMAND_MASK;
        const std::size_t size = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(datagram[at]) : 0;
        if (size == 0 || size > datagram.size() - at) return at;
        ENetProtocol command{};
        std::memcpy(&command, &datagram[at], size);
        const auto payload = filter_command(command, from);
        if (!payload) return at;
        std::memcpy(&datagram[at], &command, size);
        at += size + *payload;
    }
    return datagram.size();
}

namespace enet_internals {

void require_version(ENetVersion version) {
    if (is_checked(version)) return;
    throw Failure{Phrase("Cannot open a network socket: {0}",
                         fmt::format("ENet {}.{}.{} is not supported", ENET_VERSION_GET_MAJOR(version),
                                     ENET_VERSION_GET_MINOR(version), ENET_VERSION_GET_PATCH(version)))};
}

void set_mtu(ENetHost& host, enet_uint32 mtu) {
    host.mtu = mtu;
    // ENet 1.3.17 copies the host's MTU to a peer only when the peer is reset.
    for (ENetPeer& peer : std::span{host.peers, host.peerCount}) enet_peer_reset(&peer);
}

PeerScope::PeerScope(ENetHost& host, ENetPeer* peer) : host_{host}, all_{host.peers, host.peerCount} {
    if (peer != nullptr) host.peers = peer;
    host.peerCount = peer != nullptr ? 1 : 0;
}

void PeerScope::restore() const {
    host_.peers = all_.data();
    host_.peerCount = all_.size();
}

bool service(ENetHost& host, bool listening, ENetPeer* timed, const Admit& admit, ENetEvent& event) {
    const PeerScope scope{host, timed};
    ServiceCall call{listening, admit, scope};
    const enet_uint32 before = host.totalReceivedPackets;
    host.intercept = intercept;
    service_call = &call;
    // An error concerns one oversized datagram or one failed send, so the caller should read on.
    const int status = enet_host_service(&host, &event, 0);
    service_call = nullptr;
    if (timed != nullptr) set_retry_timeouts(*timed, listening);
    return status != 0 || host.totalReceivedPackets != before;
}

void flush(ENetPeer& peer, bool listening) {
    const PeerScope scope{*peer.host, &peer};
    enet_host_flush(peer.host);
    set_retry_timeouts(peer, listening);
}

bool has_in_flight(const ENetPeer& peer) { return !enet_list_empty(&peer.sentReliableCommands); }

bool retry_is_due(const ENetPeer& peer, enet_uint32 now) {
    return has_in_flight(peer) && ENET_TIME_GREATER_EQUAL(now, peer.nextTimeout);
}

bool ping_is_due(const ENetPeer& peer, enet_uint32 now) {
    return peer.state == ENET_PEER_STATE_CONNECTED && !has_in_flight(peer) &&
           ENET_TIME_DIFFERENCE(now, peer.lastReceiveTime) >= peer.pingInterval;
}

enet_uint32 last_acknowledged(const ENetPeer& peer) { return peer.lastReceiveTime; }

}  // namespace enet_internals
}  // namespace goldstone::net
