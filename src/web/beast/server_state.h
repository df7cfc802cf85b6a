// What the server's connections share. Only the server's thread touches the maps of sessions.
#pragma once

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <map>
#include <unordered_map>

#include "web/beast/worker_pool.h"
#include "web/inbox.h"
#include "web/server.h"

namespace goldstone::web {

namespace asio = boost::asio;
namespace beast = boost::beast;

using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>, Executor>;
using ErrorCode = boost::system::error_code;
using BeastRequest = beast::http::request<beast::http::string_body>;

class WebSocketSession;
class HttpSession;

struct ServerState {
    ServerState(Router routes, std::function<void()> wake, Limits most)
        : router{std::move(routes)}, limits{std::move(most)}, inbox{std::move(wake)} {}

    Router router;
    Limits limits;
    Inbox inbox;
    // Counts the batches of messages not yet given to their sessions, and the WebSockets that are writing or closing.
    std::atomic<int> unfinished = 0;
    std::atomic<bool> outage = false;

    asio::io_context io{1};
    std::map<std::uint64_t, std::shared_ptr<HttpSession>> http_sessions;  // oldest first
    std::uint64_t last_http_id = 0;
    std::unordered_map<ConnectionId, std::shared_ptr<WebSocketSession>> websockets;
    std::uint32_t last_websocket_id = 0;
    std::size_t deflated_websockets = 0;

    // The pools are separate, so that a short query never waits behind a download.
    WorkerPool query_pool{1, 1, limits.queue};
    WorkerPool download_pool{limits.downloads, limits.downloads_per_address, limits.queue};
};

}  // namespace goldstone::web
