// An HTTP and WebSocket server on a thread of its own. It knows nothing of what its messages mean.
#pragma once

#include <memory>
#include <vector>

#include "core/ids.h"
#include "core/time.h"
#include "web/http.h"
#include "web/outgoing_text.h"

namespace goldstone::web {

struct Limits {
    std::size_t connections = 10'000;  // fewer where the system allows too few open files
    std::uint32_t header_bytes = 16 << 10;
    std::size_t body_bytes = 1 << 10;
    // Larger than the protocol's limit on a request, so that a slightly oversized one gets the protocol's refusal.
    std::size_t message_bytes = 64 << 10;
    std::size_t unsent_bytes = 4 << 20;
    std::size_t deflated_websockets = 1000;  // each takes memory and time, so any more are sent plain text
    // The time allowed for a whole request to arrive, and for the client to take each chunk of a response.
    Millis timeout{10'000};
    // A WebSocket that has been silent for `ping_interval` is pinged, and after `silence` dropped.
    Millis ping_interval{1000};
    Millis silence{16'000};
    std::size_t downloads = 4;
    std::size_t downloads_per_address = 2;
    std::size_t queue = 500;  // the most jobs that may wait in each worker pool
    Millis queue_timeout{60'000};
    std::vector<std::uint32_t> trusted_proxies;  // what they forward is limited by its client's address
};

struct Event {
    // Silent follows protocol::silence_reported without input, and Heard the first input after that.
    enum class Kind : std::uint8_t { Connected, Received, Lost, Silent, Heard };
    Kind kind;
    ConnectionId connection;
    std::string text;
    std::uint32_t from = 0;  // the IPv4 address, with Connected
};

// May be used from any thread.
class Server {
public:
    // `router` and `wake` are called on the server's thread, `wake` when there are events to take.
    Server(Router router, std::function<void()> wake, Limits limits = {});
    ~Server();

    // WebSockets take the upper half of the connection ids, which leaves the lower to another transport.
    static constexpr std::uint32_t first_connection = 1U << 31;
    static bool owns(ConnectionId connection) { return number_of(connection) >= first_connection; }

    // Returns the port, which for 0 is any free one. Throws std::system_error.
    std::uint16_t open(std::uint32_t ip, std::uint16_t port);
    // Stops listening and closes every connection, with Lost events. The server can be opened again.
    void shut();

    // A connection that sends faster than this is called is made to wait.
    std::vector<Event> take_events();
    // A reader that has fallen too far behind is dropped, with a Lost event.
    void send(std::vector<OutgoingText> messages);
    // While the network is out, silence does not count towards dropping a WebSocket.
    void set_outage(bool outage);
    // Whether anything is still to be sent.
    bool busy() const;

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace goldstone::web
