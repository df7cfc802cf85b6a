// One WebSocket. Incoming text goes to the Inbox. Outgoing text keeps its order, but may overtake chat and lists.
#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <optional>

#include "core/rate_limiter.h"
#include "web/beast/server_state.h"
#include "web/deflate_stream.h"
#include "web/send_window.h"

namespace goldstone::web {

class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
public:
    WebSocketSession(ServerState& state, Socket socket);

    void accept(const BeastRequest& request, std::uint32_t from, bool asks_for_deflate);
    void read();
    void send(OutgoingText message);
    // Closes at the host's request, with no Lost event. Queued messages are delivered first.
    void close();
    // Closes in the same way, but sends the host a Lost event.
    void close_and_report(beast::websocket::close_code code);
    void drop();

private:
    // A text message, or with no text a ping.
    struct Outgoing {
        std::shared_ptr<const std::string> text;
        std::string ping_payload;
    };

    void on_read(ErrorCode error);
    void on_control_frame(beast::websocket::frame_type kind, std::string_view payload);
    void note_activity();
    void check_silence();
    void release_waiting();
    void ping();
    void enqueue(Outgoing frame);
    void write();
    // Compresses the messages at the front of the queue, and returns how many it took.
    std::size_t deflate_front();
    void report_lost();
    void set_writing(bool writing);

    ServerState& state_;
    ConnectionId id_;
    beast::websocket::stream<Socket, false> stream_;
    Timer timer_;  // checks for silence, and later limits the closing handshake
    beast::flat_buffer received_;
    RateLimiter control_frames_{request_rate};
    Time last_activity_;
    Time last_outage_;
    bool reported_silent_ = false;
    bool answers_pings_ = false;
    SendWindow window_;
    std::uint64_t windows_filled_ = 0;
    std::deque<Outgoing> unsent_;
    std::size_t unsent_bytes_ = 0;
    std::optional<DeflateStream> deflater_;
    std::string deflated_;  // the frame that is being written
    beast::websocket::close_code close_code_ = beast::websocket::close_code::normal;
    bool announced_ = false;  // the host has had a Connected event, and no Lost event yet
    bool writing_ = false;
    bool closing_ = false;
    bool dropped_ = false;
};

}  // namespace goldstone::web
