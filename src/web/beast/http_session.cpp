#include "web/beast/http_session.h"

#include <fmt/core.h>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <future>
#include <ostream>

#include "web/beast/forwarded.h"
#include "web/beast/websocket_session.h"
#include "web/chunk_buffer.h"
#include "web/guards.h"

namespace goldstone::web {

namespace http = beast::http;

namespace {

constexpr std::string_view too_busy = "The host is busy. Try again in a moment.";
constexpr std::string_view unreadable = "The host could not read its data.";

Request plain_request(const BeastRequest& wire) {
    Request request{std::string{wire.method_string()}, std::string{wire.target()}, {}, wire.body()};
    for (const auto& field : wire) {
        const std::string value{field.value()};
        const auto [entry, is_new] = request.headers.try_emplace(lower_case(std::string{field.name_string()}), value);
        if (!is_new) entry->second += ", " + value;
    }
    return request;
}

}  // namespace

HttpSession::HttpSession(ServerState& state, Socket socket, std::uint32_t from)
    : state_{state},
      number_{++state.last_http_id},
      socket_{std::move(socket)},
      peer_{from},
      from_{from},
      timer_{state.io.get_executor()} {}

void HttpSession::start() {
    state_.http_sessions[number_] = shared_from_this();
    read();
}

void HttpSession::read() {
    idle_ = true;
    head_only_ = false;
    parser_.emplace();
    parser_->header_limit(state_.limits.header_bytes);
    parser_->body_limit(state_.limits.body_bytes);
    // The parser has no limit of its own for the lines between the chunks of a body.
    received_.max_size(2 * std::size_t{state_.limits.header_bytes});
    drop_after(state_.limits.timeout);
    http::async_read(socket_, received_, *parser_,
                     [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_read(error); });
}

void HttpSession::on_read(ErrorCode error) {
    if (dropped_.stop_requested()) return;
    idle_ = false;
    if (error == http::error::header_limit) return refuse(431, "The request's headers are too large.");
    if (error == http::error::body_limit || error == http::error::buffer_overflow)
        return refuse(413, "The request is too large.");
    const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                           error != http::error::end_of_stream && error != http::error::partial_message;
    if (error) return malformed ? refuse(400, "That is not an HTTP request. The address begins with http://") : drop();
    answer(parser_->release());
}

void HttpSession::answer(const BeastRequest& wire) {
    chunked_ = wire.version() >= 11;
    keep_alive_ = chunked_ && wire.keep_alive();
    head_only_ = wire.method() == http::verb::head;
    if (!requests_.take(steady_now())) return refuse(429, "Too many requests. Wait a moment and try again.");

    Request request = plain_request(wire);
    request.from = from_ = client_address(peer_, request.header("x-forwarded-for"), state_.limits.trusted_proxies);
    Answer answer = state_.router(request);
    if (auto* response = std::get_if<Response>(&answer)) return respond(std::move(*response));
    if (auto* later = std::get_if<DeferredResponse>(&answer)) {
        return enqueue(state_.query_pool, [this, make = std::move(*later)] {
            Response response = plain_response(500, unreadable);
            try {
                response = make();
            } catch (const std::exception&) {
                add_security_headers(response, {});
            }
            asio::post(state_.io, [self = shared_from_this(), response = std::move(response)]() mutable {
                self->respond(std::move(response));
            });
        });
    }
    std::make_shared<WebSocketSession>(state_, std::move(socket_))
        ->accept(wire, from_, form_value(request.query(), "deflate") == "1");
    drop();
}

void HttpSession::enqueue(WorkerPool& pool, std::function<void()> work) {
    drop_after(state_.limits.queue_timeout);
    const bool taken = pool.submit(from_, [self = shared_from_this(), work = std::move(work)] {
        if (self->dropped_.stop_requested()) return;
        asio::post(self->state_.io, [self] { self->timer_.expires_at(Timer::time_point::max()); });
        work();
    });
    if (!taken) refuse(503, too_busy);
}

void HttpSession::respond(Response response) {
    if (dropped_.stop_requested()) return;
    if (response.stream && !head_only_)
        return enqueue(state_.download_pool, [this, response = std::move(response)] { download(response); });
    if (response.shared_body) {
        const auto body = response.shared_body;
        return write(head(response, body->size()), [this, body] { head_only_ ? finish() : write_from(body, 0); });
    }
    std::string bytes = head(response, response.stream ? std::nullopt : std::optional{response.body.size()});
    if (!head_only_) bytes += response.body;
    write(std::move(bytes), [this] { finish(); });
}

void HttpSession::refuse(int status, std::string_view why) {
    keep_alive_ = false;
    Response response = plain_response(status, why);
    if (status == 429 || status == 503) response.headers["Retry-After"] = "5";
    add_security_headers(response, {});
    respond(std::move(response));
}

std::string HttpSession::head(const Response& response, std::optional<std::size_t> length) const {
    const std::string reason{http::obsolete_reason(http::int_to_status(static_cast<unsigned>(response.status)))};
    std::string text = fmt::format("HTTP/1.1 {} {}\r\n", response.status, reason);
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    if (length && response.status != 304) text += fmt::format("Content-Length: {}\r\n", *length);
    if (!length && chunked_) text += "Transfer-Encoding: chunked\r\n";
    return text + (keep_alive_ ? "\r\n" : "Connection: close\r\n\r\n");
}

void HttpSession::write(std::string bytes, std::function<void()> then) {
    if (dropped_.stop_requested()) return;
    sending_ = std::move(bytes);
    drop_after(state_.limits.timeout);
    asio::async_write(socket_, asio::buffer(sending_),
                      [this, self = shared_from_this(), then = std::move(then)](ErrorCode error, std::size_t) {
                          if (error || dropped_.stop_requested()) return drop();
                          timer_.expires_at(Timer::time_point::max());
                          std::string{}.swap(sending_);
                          then();
                      });
}

// Writes a chunk at a time, so that game messages go out between chunks and each has its own timeout.
void HttpSession::write_from(const std::shared_ptr<const std::string>& body, std::size_t offset) {
    constexpr std::size_t chunk = 64 << 10;
    if (offset >= body->size()) return finish();
    write(body->substr(offset, chunk), [this, body, offset] { write_from(body, offset + chunk); });
}

void HttpSession::finish() {
    if (dropped_.stop_requested()) return;
    if (keep_alive_) return read();
    // Closing with input unread would reset the connection, and the other end might never see the response.
    idle_ = true;
    ErrorCode ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    drop_after(state_.limits.timeout / 5);
    received_.clear();
    discard_input();
}

void HttpSession::discard_input() {
    socket_.async_read_some(received_.prepare(4096), [self = shared_from_this()](ErrorCode error, std::size_t) {
        error ? self->drop() : self->discard_input();
    });
}

void HttpSession::drop_after(Millis time) {
    timer_.expires_after(time);
    timer_.async_wait([self = shared_from_this()](ErrorCode) {
        // The timer may have been set again since it expired.
        if (self->timer_.expiry() <= Timer::clock_type::now()) self->drop();
    });
}

void HttpSession::drop() {
    if (!dropped_.request_stop()) return;
    timer_.cancel();
    ErrorCode ignored;
    // Under Wine, closing alone leaves a stalled write waiting.
    socket_.cancel(ignored);
    socket_.close(ignored);
    state_.http_sessions.erase(number_);
}

// The headers are held back until the first chunk, so that an early failure can still be answered with a 500.
void HttpSession::download(const Response& response) {
    bool begun = false;
    const auto send = [&](std::string_view chunk) {
        std::string bytes = std::exchange(begun, true) ? std::string{} : head(response, std::nullopt);
        bytes += chunked_ ? fmt::format("{:x}\r\n{}\r\n", chunk.size(), chunk) : std::string{chunk};
        write_and_wait(std::move(bytes));
    };
    std::function<void()> ending = [this] { finish(); };
    try {
        ChunkBuffer buffer{send};
        std::ostream out{&buffer};
        out.exceptions(std::ios::badbit);
        response.stream(out, dropped_.get_token());
        if (begun) {
            if (!buffer.rest().empty()) send(buffer.rest());
            send({});
        } else {
            begun = true;
            write_and_wait(head(response, buffer.rest().size()) + std::string{buffer.rest()});
        }
    } catch (const std::exception&) {
        ending = [this, begun] { begun ? drop() : refuse(500, unreadable); };
    }
    asio::post(state_.io, [self = shared_from_this(), ending = std::move(ending)] { ending(); });
}

// Waits until the socket has taken the bytes. If it never does, the promise is broken, which throws.
void HttpSession::write_and_wait(std::string bytes) {
    auto taken = std::make_shared<std::promise<void>>();
    auto outcome = taken->get_future();
    asio::post(state_.io, [self = shared_from_this(), bytes = std::move(bytes), taken = std::move(taken)]() mutable {
        self->write(std::move(bytes), [taken] { taken->set_value(); });
    });
    outcome.get();
}

}  // namespace goldstone::web
