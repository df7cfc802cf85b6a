#include "net/transport.h"

#include <enet/enet.h>

#include <cerrno>
#include <cstring>

namespace goldstone::net {
namespace {

// ENet's default of 1400 is too large for some VPNs.
constexpr enet_uint32 mtu = 1200;
// With ENet's default of 256 KB, a burst from a full lecture hall is dropped. The system may grant less.
constexpr int socket_buffer_bytes = 4 << 20;
constexpr enet_uint32 shortest_timeout_ms = 5000;
constexpr enet_uint32 longest_timeout_ms = 10'000;

ENetAddress enet_address(Endpoint endpoint) { return {ENET_HOST_TO_NET_32(endpoint.ip.bits), endpoint.port}; }

ENetHost* create_host(Endpoint bind, std::size_t peers) {
    static const int initialised = enet_initialize();
    const ENetAddress address = enet_address(bind);
    ENetHost* host = initialised == 0 ? enet_host_create(&address, peers, protocol::channel_count, 0, 0) : nullptr;
    if (host == nullptr) {
        const int error = errno;
        if (error == EADDRINUSE) throw PortInUse{bind.port};
        if (error == EADDRNOTAVAIL) throw Failure{Phrase("{0} is not an address of this computer.", to_text(bind.ip))};
        throw Failure{Phrase("Cannot open a network socket: {0}", std::strerror(error))};
    }
    host->mtu = mtu;
    for (ENetPeer& peer : std::span{host->peers, host->peerCount}) peer.mtu = mtu;
    host->maximumPacketSize = max_packet_bytes;
    host->maximumWaitingData = max_unsent_bytes;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, socket_buffer_bytes);
    return host;
}

}  // namespace

PortInUse::PortInUse(std::uint16_t port)
    : Failure{Phrase("Port {0} is in use, perhaps by another Goldstone on this computer.", port)} {}

// Keeps a message's bytes alive, and counted, until ENet has done with them.
struct Transport::Parcel {
    SharedText text;
    Counter of_link;
    Counter of_all;

    static void delivered(ENetPacket* packet) {
        const std::unique_ptr<Parcel> parcel{static_cast<Parcel*>(packet->userData)};
        *parcel->of_link -= parcel->text->size();
        *parcel->of_all -= parcel->text->size();
    }
};

Transport::Transport(Role role, Endpoint bind, std::size_t peers)
    : role_{role}, host_{create_host(bind, peers), enet_host_destroy} {}

Transport::~Transport() {
    while (!links_.empty()) abort(links_.begin()->first);
}

std::uint16_t Transport::port() const { return host_->address.port; }

SocketHandle Transport::handle() const { return host_->socket; }

ConnectionId Transport::adopt(ENetPeer* peer) {
    last_id_ = next_id(last_id_);
    links_[last_id_] = {peer, std::make_shared<std::size_t>(0)};
    ids_[peer] = last_id_;
    return last_id_;
}

ENetPeer* Transport::release(ConnectionId connection) {
    const auto link = links_.extract(connection);
    if (!link) return nullptr;
    ids_.erase(link.mapped().peer);
    return link.mapped().peer;
}

std::optional<ConnectionId> Transport::dial(Endpoint to) {
    const ENetAddress address = enet_address(to);
    ENetPeer* peer = enet_host_connect(host_.get(), &address, protocol::channel_count, 0);
    return peer != nullptr ? std::optional{adopt(peer)} : std::nullopt;
}

void Transport::send(ConnectionId connection, protocol::Channel channel, SharedText text) {
    const auto link = links_.find(connection);
    if (link == links_.end()) return;
    ENetPeer* peer = link->second.peer;
    const Counter& unsent = link->second.unsent;
    const std::size_t size = text->size();
    if (*unsent + size > max_unsent_bytes) {
        abort(connection);
        events_.push_back({Event::Kind::Lost, connection});
        return;
    }
    ENetPacket* packet =
        enet_packet_create(text->data(), size, ENET_PACKET_FLAG_RELIABLE | ENET_PACKET_FLAG_NO_ALLOCATE);
    *unsent += size;
    *unsent_ += size;
    packet->userData = new Parcel{std::move(text), unsent, unsent_};
    packet->freeCallback = Parcel::delivered;
    // A peer that asked for fewer channels gets everything on its first.
    const auto number = static_cast<enet_uint8>(channel);
    if (enet_peer_send(peer, number < peer->channelCount ? number : 0, packet) != 0) enet_packet_destroy(packet);
}

void Transport::close(ConnectionId connection) {
    if (ENetPeer* peer = release(connection)) enet_peer_disconnect_later(peer, 0);
}

void Transport::abort(ConnectionId connection) {
    if (ENetPeer* peer = release(connection)) enet_peer_disconnect_now(peer, 0);
}

void Transport::pump() {
    // ENet reads at most 256 datagrams a call. It also reports an error for one bad datagram, which is no reason to
    // stop.
    constexpr int most_calls = 32;
    for (int calls = 0; calls < most_calls; ++calls) {
        const enet_uint32 datagrams_before = host_->totalReceivedPackets;
        ENetEvent event;
        int status = enet_host_service(host_.get(), &event, 0);
        const bool quiet = status == 0 && host_->totalReceivedPackets == datagrams_before;
        for (; status > 0; status = enet_host_check_events(host_.get(), &event)) take(event);
        if (quiet) break;
    }
    flush();
}

void Transport::flush() { enet_host_flush(host_.get()); }

void Transport::take(const ENetEvent& event) {
    const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet{event.packet, enet_packet_destroy};
    const auto known = ids_.find(event.peer);
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        if (known == ids_.end() && role_ == Role::Dial) return enet_peer_reset(event.peer);
        enet_peer_timeout(event.peer, 0, shortest_timeout_ms, longest_timeout_ms);
        // The throttle is meant for unreliable traffic, yet it narrows the window for reliable traffic too.
        event.peer->packetThrottleDeceleration = 0;
        if (known != ids_.end() && role_ == Role::Dial) links_.at(known->second).heard_at = steady_now();
        // A slot can be given to a newcomer without an event for the one who had it.
        if (known != ids_.end() && role_ == Role::Listen) lose(known->second);
        events_.push_back({Event::Kind::Connected, role_ == Role::Dial ? known->second : adopt(event.peer)});
    } else if (known != ids_.end() && event.type == ENET_EVENT_TYPE_RECEIVE) {
        const std::string_view bytes{reinterpret_cast<const char*>(packet->data), packet->dataLength};
        events_.push_back({Event::Kind::Received, known->second, std::string{bytes}});
    } else if (known != ids_.end()) {
        lose(known->second);
    }
}

void Transport::lose(ConnectionId connection) {
    release(connection);
    events_.push_back({Event::Kind::Lost, connection});
}

Millis Transport::round_trip(ConnectionId connection) const {
    const auto link = links_.find(connection);
    return Millis{link == links_.end() ? 0 : link->second.peer->roundTripTime};
}

Millis Transport::silence(ConnectionId connection) {
    const auto link = links_.find(connection);
    if (link == links_.end()) return {};
    Link& known = link->second;
    const std::uint32_t mark = known.peer->lastReceiveTime;
    if (std::exchange(known.heard_mark, mark) != mark) known.heard_at = steady_now();
    return steady_now() - known.heard_at;
}

}  // namespace goldstone::net
