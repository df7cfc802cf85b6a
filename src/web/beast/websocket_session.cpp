#include "web/beast/websocket_session.h"

#include <utility>

#include "protocol/fields.h"

namespace goldstone::web {

namespace websocket = beast::websocket;

WebSocketSession::WebSocketSession(ServerState& state, Socket socket)
    : state_{state},
      id_{Server::first_connection | ++state.last_websocket_id},
      stream_{std::move(socket)},
      timer_{state.io.get_executor()} {
    const Limits& limits = state.limits;
    stream_.set_option(websocket::stream_base::timeout{limits.timeout, websocket::stream_base::none(), false});
    stream_.read_message_max(limits.message_bytes);
    stream_.auto_fragment(false);
    stream_.text(true);
    stream_.control_callback([this](websocket::frame_type kind, beast::string_view payload) {
        on_control_frame(kind, {payload.data(), payload.size()});
    });
}

void WebSocketSession::accept(const BeastRequest& request, std::uint32_t from, bool asks_for_deflate) {
    if (asks_for_deflate && state_.deflated_websockets < state_.limits.deflated_websockets) {
        deflater_.emplace();
        ++state_.deflated_websockets;
        stream_.binary(true);
    }
    state_.websockets[id_] = shared_from_this();
    stream_.async_accept(request, [this, self = shared_from_this(), from](ErrorCode error) {
        if (error || dropped_) return drop();
        announced_ = true;
        state_.inbox.put({Event::Kind::Connected, id_, {}, from});
        note_activity();
        check_silence();
        read();
    });
}

void WebSocketSession::read() {
    if (closing_ || dropped_) return;
    stream_.async_read(received_, [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_read(error); });
}

void WebSocketSession::on_read(ErrorCode error) {
    if (closing_ || dropped_) return;
    if (error) return drop();
    note_activity();
    if (!stream_.got_text()) return close_and_report(websocket::close_code::unknown_data);
    std::string text{static_cast<const char*>(received_.data().data()), received_.size()};
    received_.clear();
    constexpr std::size_t usual_bytes = 2048;
    if (received_.capacity() > usual_bytes) received_.shrink_to_fit();
    if (state_.inbox.put({Event::Kind::Received, id_, std::move(text)})) read();
}

// Beast is in the middle of a read, so whatever touches the stream is left until it has returned.
void WebSocketSession::on_control_frame(websocket::frame_type kind, std::string_view payload) {
    note_activity();
    answers_pings_ = answers_pings_ || kind == websocket::frame_type::pong;
    if (kind == websocket::frame_type::pong && window_.is_full() && payload == std::to_string(windows_filled_)) {
        window_.acknowledge(last_activity_);
        asio::post(state_.io, [self = shared_from_this()] { self->release_waiting(); });
    } else if (!control_frames_.take(last_activity_)) {
        // The hall counts requests, but it never sees pings.
        asio::post(state_.io, [self = shared_from_this()] { self->drop(); });
    }
}

void WebSocketSession::note_activity() {
    last_activity_ = steady_now();
    if (std::exchange(reported_silent_, false) && announced_) state_.inbox.put({Event::Kind::Heard, id_});
}

// A browser answers pings by itself, even for a page whose timers it has stopped.
void WebSocketSession::check_silence() {
    const Limits& limits = state_.limits;
    const Time now = steady_now();
    const Millis silence = now - last_activity_;
    if (state_.outage) last_outage_ = now;
    if (silence >= protocol::silence_reported && !std::exchange(reported_silent_, true))
        state_.inbox.put({Event::Kind::Silent, id_});
    if (std::min(silence, now - last_outage_) >= limits.silence) return drop();
    if (silence >= limits.ping_interval && unsent_.empty()) ping();
    // A script that ignores pings still gets its chat, a window at a time.
    if (!answers_pings_) window_.reopen();
    release_waiting();

    timer_.expires_after(limits.ping_interval - silence % limits.ping_interval);
    timer_.async_wait([self = shared_from_this()](ErrorCode) {
        if (!self->closing_ && !self->dropped_) self->check_silence();
    });
}

void WebSocketSession::send(OutgoingText message) {
    if (auto text = window_.add(std::move(message))) return enqueue({std::move(text)});
    release_waiting();
}

void WebSocketSession::release_waiting() {
    while (auto text = window_.release(steady_now())) {
        enqueue({std::move(text)});
        if (!window_.is_full()) continue;
        ++windows_filled_;
        ping();
    }
}

// A pong repeats its ping's payload, and may answer only the latest of several. So the payload counts the windows sent.
void WebSocketSession::ping() { enqueue({.ping_payload = std::to_string(windows_filled_)}); }

void WebSocketSession::enqueue(Outgoing frame) {
    if (closing_ || dropped_) return;
    if (frame.text) unsent_bytes_ += frame.text->size();
    if (unsent_bytes_ > state_.limits.unsent_bytes) return drop();
    unsent_.push_back(std::move(frame));
    if (writing_) return;
    if (!deflater_) return write();
    // The rest of the host's batch comes first, so that it all shares one frame.
    set_writing(true);
    asio::post(state_.io, [self = shared_from_this()] {
        if (!self->dropped_) self->write();
    });
}

std::size_t WebSocketSession::deflate_front() {
    constexpr std::size_t enough_bytes = 64 << 10;
    std::string lines;
    std::size_t count = 0;
    for (; count < unsent_.size() && unsent_[count].text && lines.size() < enough_bytes; ++count)
        lines.append(*unsent_[count].text) += '\n';
    deflated_ = deflater_->add(lines);
    return count;
}

void WebSocketSession::write() {
    set_writing(!unsent_.empty() || closing_);
    if (unsent_.empty()) {
        if (closing_) stream_.async_close(close_code_, [self = shared_from_this()](ErrorCode) { self->drop(); });
        return;
    }
    const Outgoing& next = unsent_.front();
    const std::size_t count = next.text && deflater_ ? deflate_front() : 1;
    auto written = [this, self = shared_from_this(), count](ErrorCode error, std::size_t = 0) {
        if (error || dropped_) return drop();
        for (std::size_t i = 0; i < count; ++i, unsent_.pop_front())
            unsent_bytes_ -= unsent_.front().text ? unsent_.front().text->size() : 0;
        write();
    };
    if (next.text) return stream_.async_write(asio::buffer(deflater_ ? deflated_ : *next.text), std::move(written));
    stream_.async_ping({next.ping_payload.data(), next.ping_payload.size()}, std::move(written));
}

void WebSocketSession::close() {
    announced_ = false;
    if (std::exchange(closing_, true)) return;
    timer_.expires_after(state_.limits.timeout);
    timer_.async_wait([self = shared_from_this()](ErrorCode) { self->drop(); });
    if (!writing_) write();
}

void WebSocketSession::close_and_report(websocket::close_code code) {
    if (closing_) return;
    if (!announced_) return drop();
    close_code_ = code;
    report_lost();
    close();
}

void WebSocketSession::drop() {
    if (std::exchange(dropped_, true)) return;
    report_lost();
    set_writing(false);
    state_.deflated_websockets -= deflater_ ? 1 : 0;
    timer_.cancel();
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
    state_.websockets.erase(id_);
}

void WebSocketSession::report_lost() {
    if (std::exchange(announced_, false)) state_.inbox.put({Event::Kind::Lost, id_});
}

void WebSocketSession::set_writing(bool writing) {
    if (std::exchange(writing_, writing) != writing) state_.unfinished += writing ? 1 : -1;
}

}  // namespace goldstone::web
