// One WebSocket: text messages in, to the inbox, and out, in order.
#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "hall/allowance.h"
#include "web/beast/grounds.h"

namespace goldstone::web {

class Link : public std::enable_shared_from_this<Link> {
public:
    Link(Grounds& grounds, Socket socket);

    void accept(const WireRequest& request);
    void read();
    void send(std::shared_ptr<const std::string> text);
    // At the host's wish, so it is not told. What is queued is delivered first.
    void close();
    // The same, but the host is told.
    void dismiss(beast::websocket::close_code code);
    void drop();

private:
    void on_read(ErrorCode error);
    void write();
    void tell_lost();
    void set_writing(bool writing);

    Grounds& grounds_;
    ConnectionId id_;
    beast::websocket::stream<Socket, false> stream_;
    Timer farewell_;
    beast::flat_buffer received_;
    hall::Allowance control_frames_;
    std::deque<std::shared_ptr<const std::string>> unsent_;
    std::size_t unsent_bytes_ = 0;
    beast::websocket::close_code close_code_ = beast::websocket::close_code::normal;
    bool known_ = false;  // to the host
    bool writing_ = false;
    bool closing_ = false;
    bool dropped_ = false;
};

}  // namespace goldstone::web
