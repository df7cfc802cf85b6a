#include "web/beast/link.h"

#include <utility>

namespace goldstone::web {

namespace websocket = beast::websocket;

Link::Link(Grounds& grounds, Socket socket)
    : grounds_{grounds},
      id_{Server::first_connection | ++grounds.last_link},
      stream_{std::move(socket)},
      farewell_{grounds.io.get_executor()} {
    const Limits& limits = grounds.limits;
    stream_.set_option(websocket::stream_base::timeout{limits.patience, limits.silence, true});
    stream_.read_message_max(limits.message_bytes);
    stream_.auto_fragment(false);
    stream_.text(true);
    // The hall counts requests, but it never sees pings.
    stream_.control_callback([this](websocket::frame_type, beast::string_view) {
        if (!control_frames_.take(steady_now())) asio::post(grounds_.io, [self = shared_from_this()] { self->drop(); });
    });
}

void Link::accept(const WireRequest& request) {
    grounds_.links[id_] = shared_from_this();
    stream_.async_accept(request, [this, self = shared_from_this()](ErrorCode error) {
        if (error || dropped_) return drop();
        known_ = true;
        grounds_.inbox.put({Event::Kind::Connected, id_});
        read();
    });
}

void Link::read() {
    if (closing_ || dropped_) return;
    stream_.async_read(received_, [self = shared_from_this()](ErrorCode error, std::size_t) { self->on_read(error); });
}

void Link::on_read(ErrorCode error) {
    if (closing_ || dropped_) return;
    if (error) return drop();
    if (!stream_.got_text()) return dismiss(websocket::close_code::unknown_data);
    std::string text{static_cast<const char*>(received_.data().data()), received_.size()};
    received_.clear();
    constexpr std::size_t usual_bytes = 2048;
    if (received_.capacity() > usual_bytes) received_.shrink_to_fit();
    if (grounds_.inbox.put({Event::Kind::Received, id_, std::move(text)})) read();
}

void Link::send(std::shared_ptr<const std::string> text) {
    if (closing_) return;
    if ((unsent_bytes_ += text->size()) > grounds_.limits.unsent_bytes) return drop();
    unsent_.push_back(std::move(text));
    if (!writing_) write();
}

void Link::write() {
    set_writing(!unsent_.empty() || closing_);
    if (!unsent_.empty()) {
        stream_.async_write(asio::buffer(*unsent_.front()),
                            [this, self = shared_from_this()](ErrorCode error, std::size_t) {
                                if (error || dropped_) return drop();
                                unsent_bytes_ -= unsent_.front()->size();
                                unsent_.pop_front();
                                write();
                            });
    } else if (closing_) {
        stream_.async_close(close_code_, [self = shared_from_this()](ErrorCode) { self->drop(); });
    }
}

void Link::close() {
    known_ = false;
    if (std::exchange(closing_, true)) return;
    farewell_.expires_after(grounds_.limits.patience);
    farewell_.async_wait([self = shared_from_this()](ErrorCode) { self->drop(); });
    if (!writing_) write();
}

void Link::dismiss(websocket::close_code code) {
    if (closing_) return;
    if (!known_) return drop();
    close_code_ = code;
    tell_lost();
    close();
}

void Link::drop() {
    if (std::exchange(dropped_, true)) return;
    tell_lost();
    set_writing(false);
    farewell_.cancel();
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
    grounds_.links.erase(id_);
}

void Link::tell_lost() {
    if (std::exchange(known_, false)) grounds_.inbox.put({Event::Kind::Lost, id_});
}

void Link::set_writing(bool writing) {
    if (std::exchange(writing_, writing) != writing) grounds_.unfinished += writing ? 1 : -1;
}

}  // namespace goldstone::web
