// One ENet socket and its connections, for a host or for clients. Only one thread may use it at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/timers.h"

namespace goldstone::net {

using SharedText = std::shared_ptr<const std::string>;

// Bytes of UDP payload, counted modulo 2^32.
struct Traffic {
    std::uint32_t sent = 0;
    std::uint32_t received = 0;
};

class Transport {
public:
    using Role = net::Role;

    // Port 0 picks a free one. Throws PortInUse or Failure.
    Transport(Role role, Endpoint bind, std::size_t peers, TransportOptions options = {})
        : table_{role, bind, peers, options} {}
    ~Transport();
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    std::uint16_t port() const { return table_.port(); }
    SocketHandle handle() const;

    // Empty if every peer is in use. A Connected event follows if the other end answers, and otherwise Lost.
    std::optional<ConnectionId> dial(Endpoint to);
    // A connection with more than max_unsent_bytes unacknowledged is aborted, with a Lost event.
    void send(ConnectionId connection, protocol::Channel channel, const SharedText& text);
    // The same, in a bundle if the other end accepts bundles.
    void send(ConnectionId connection, protocol::Channel channel, EncodedMessage& message);
    // These end a connection with no event. close() first delivers what is queued, abort() discards it, and reset()
    // does not even tell the other end.
    void close(ConnectionId connection);
    void abort(ConnectionId connection);
    void reset(ConnectionId connection);

    // Reads what has arrived, without blocking. Acknowledgements wait briefly for a flush, to go with the answers.
    void receive();
    // Sends what is queued, as fast as the socket accepts it. A long flush may also read, and so may add events.
    void flush();
    void pump() {
        receive();
        flush();
    }
    // How long the caller may sleep after a flush, if nothing arrives.
    Millis longest_wait() const;
    std::vector<Event> take_events() { return table_.take_events(); }
    bool has_events() const { return table_.has_events(); }
    // Whether any message is still to be acknowledged.
    bool busy() const { return table_.unsent() > 0; }
    // While the network is out, silence does not count towards losing a connection.
    void set_outage(bool outage) { timers_.set_outage(outage); }

    Millis round_trip(ConnectionId connection) const;
    // The share of recent transmissions that had to be repeated.
    double loss(ConnectionId connection) const;
    // The time since the last datagram from the other end.
    Millis silence(ConnectionId connection) const;
    Traffic traffic() const;

private:
    PeerSlot* slot_with_room(ConnectionId connection, std::size_t bytes);
    void flush_next(Time now);

    ConnectionTable table_;
    Sender sender_{table_};
    Receiver receiver_{table_, sender_};
    Timers timers_{table_, sender_, receiver_};
    bool flush_is_unfinished_ = false;  // the socket filled up, and receive() sends the rest as soon as it can
};

}  // namespace goldstone::net
