// One ENet socket and its connections, made by either end. Only one thread may use it at a time.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/ids.h"
#include "net/socket.h"

struct _ENetEvent;
struct _ENetHost;
struct _ENetPeer;

namespace goldstone::net {

inline constexpr std::size_t max_peers = 4095;
inline constexpr std::size_t max_unsent_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_packet_bytes = std::size_t{3} << 20;

struct Event {
    enum class Kind : std::uint8_t { Connected, Received, Lost };
    Kind kind;
    ConnectionId connection;
    std::string text;
};

class PortInUse : public Failure {
public:
    explicit PortInUse(std::uint16_t port);
};

using SharedText = std::shared_ptr<const std::string>;

class Transport {
public:
    enum class Role : std::uint8_t { Listen, Dial };

    // Port 0 picks a free one. Throws PortInUse or Failure.
    Transport(Role role, Endpoint bind, std::size_t peers);
    ~Transport();
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    std::uint16_t port() const;
    SocketHandle handle() const;

    // Empty if every peer is in use. A Connected event follows if the other end answers.
    std::optional<ConnectionId> dial(Endpoint to);
    // A reader that has fallen max_unsent_bytes behind is dropped, with a Lost event.
    void send(ConnectionId connection, protocol::Channel channel, SharedText text);
    // Neither is followed by an event. The first delivers what is queued.
    void close(ConnectionId connection);
    void abort(ConnectionId connection);

    // Sends what is queued and takes in what has arrived, without blocking.
    void pump();
    // Only sends.
    void flush();
    std::vector<Event> take_events() { return std::exchange(events_, {}); }
    bool has_events() const { return !events_.empty(); }
    // Whether anything sent is still to be acknowledged.
    bool busy() const { return *unsent_ > 0; }

    Millis round_trip(ConnectionId connection) const;
    // Since the other end connected or last acknowledged anything. It must be asked often.
    Millis silence(ConnectionId connection);

private:
    using Counter = std::shared_ptr<std::size_t>;
    struct Link {
        _ENetPeer* peer;
        Counter unsent;
        Time heard_at = steady_now();
        std::uint32_t heard_mark = 0;  // ENet's own time of that, on a clock that wraps round and can be set
    };
    struct Parcel;

    ConnectionId adopt(_ENetPeer* peer);
    _ENetPeer* release(ConnectionId connection);
    void take(const _ENetEvent& event);
    void lose(ConnectionId connection);

    Role role_;
    std::unique_ptr<_ENetHost, void (*)(_ENetHost*)> host_;
    std::unordered_map<ConnectionId, Link> links_;
    std::unordered_map<const _ENetPeer*, ConnectionId> ids_;
    ConnectionId last_id_{};
    Counter unsent_ = std::make_shared<std::size_t>(0);
    std::vector<Event> events_;
};

}  // namespace goldstone::net
