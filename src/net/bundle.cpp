#include "net/bundle.h"

#include "core/per_thread.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>

namespace goldstone::net {
namespace {

// The first byte of a frame. No JSON starts with either, which tells a bundle from a plain message.
constexpr char plain_tag = 1;
constexpr char deflated_tag = 2;
constexpr std::size_t frame_header_bytes = 4;

// Deflating takes about as long as sending five datagrams.
constexpr std::size_t min_bytes_to_deflate = 1000;
constexpr std::size_t min_recipients_to_deflate = 8;

// zlib's preset dictionary. It is part of the protocol: a change makes deflated messages unreadable to other versions.
constexpr std::string_view dictionary =
    R"({"type":"lobby","online":1,"seeking":0,"players_page":0,"players":[{"player":1,"name":"","rating":1500,)"
    R"("state":"golden_point","is_bot":false,"is_host":false,"muted":false}],"rooms":[],"table_count":0,"tables":[]})"
    R"({"type":"chat","lines":[{"id":1,"scope":"lobby","place":0,"from":1,"name":"","text":"","at":"20"}],)"
    R"("history":false}{"type":"roster","round":1,"seats":1,"present":1,"ready":0,"submitted":0,"awaited":1,"page":0,)"
    R"("standings":[{"player":1,"name":"","is_bot":false,"present":true,"ready":false,"submitted":true,"total":0,)"
    R"("rank":1}]}{"type":"result","round":1,"golden_point":"","players":1,"winners":1,"summary":{"count":1,"mean":1,)"
    R"("median":1,"deviation":1,"lower_quartile":1,"upper_quartile":1,"min":1,"max":1,"histogram":{"high":100,)"
    R"("counts":[0,0,0],"overflows":false}},"closest":[{"player":1,"name":"","slot":1,"number":"","distance":"0.",)"
    R"("rank":1,"points":0},{"player":2}],"farthest":[{"player":3,"points":-2}]}{"type":"room","room":1,"title":"",)"
    R"("options":{"factor":"0.618","numbers":1,"rounds":10,"seconds":60,"break_seconds":5,"min_players":4,)"
    R"("ready_every_round":false,"late_joining":true,"anonymous":false,"inclusive":false,"publish":"at_end"},"pin":"",)"
    R"("phase":"open","round":1,"paused":false,"left_ms":60000,"length_ms":60000})"
    R"({"type":"progress","round":1,"submitted":1,"awaited":1,"players":[]})";

const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

class ZlibStreams {
public:
    ZlibStreams() {
        // zlib clears its hash table for every message, so a low memory level keeps that table small.
        constexpr int level = 2;
        constexpr int memory_level = 5;
        if (deflateInit2(&deflater_, level, Z_DEFLATED, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY) != Z_OK ||
            inflateInit2(&inflater_, -MAX_WBITS) != Z_OK) {
            throw std::bad_alloc{};
        }
    }
    ~ZlibStreams() {
        deflateEnd(&deflater_);
        inflateEnd(&inflater_);
    }
    ZlibStreams(const ZlibStreams&) = delete;
    ZlibStreams& operator=(const ZlibStreams&) = delete;

    std::string deflate(std::string_view text) {
        deflateReset(&deflater_);
        deflateSetDictionary(&deflater_, bytes_of(dictionary), dictionary.size());
        std::string packed(deflateBound(&deflater_, text.size()), '\0');
        set_input(deflater_, text);
        set_output(deflater_, packed);
        ::deflate(&deflater_, Z_FINISH);
        // A copy gives back the spare capacity, since a whole round's messages are held at once.
        return packed.substr(0, deflater_.total_out);
    }

    // Returns an empty string if the input is damaged or inflates to more than a packet may hold.
    std::string inflate(std::string_view packed) {
        inflateReset(&inflater_);
        inflateSetDictionary(&inflater_, bytes_of(dictionary), dictionary.size());
        set_input(inflater_, packed);
        std::string text;
        int status = Z_OK;
        while (status == Z_OK && text.size() <= max_packet_bytes) {
            text.resize(std::min(std::max<std::size_t>(8192, 2 * text.size()), max_packet_bytes + 1));
            set_output(inflater_, text);
            status = ::inflate(&inflater_, Z_NO_FLUSH);
            if (inflater_.avail_out > 0) break;
        }
        text.resize(status == Z_STREAM_END ? inflater_.total_out : 0);
        return text;
    }

private:
    static void set_input(z_stream& stream, std::string_view input) {
        stream.next_in = bytes_of(input);
        stream.avail_in = static_cast<uInt>(input.size());
        stream.total_out = 0;
    }
    static void set_output(z_stream& stream, std::string& output) {
        stream.next_out = reinterpret_cast<Bytef*>(output.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(output.size() - stream.total_out);
    }

    z_stream deflater_{};
    z_stream inflater_{};
};

ZlibStreams& zlib_streams() { return per_thread<ZlibStreams>(); }

}  // namespace

EncodedMessage::EncodedMessage(std::string text, std::size_t recipients)
    : text_{std::move(text)},
      worth_deflating_{text_.size() >= min_bytes_to_deflate || recipients >= min_recipients_to_deflate} {}

void EncodedMessage::deflate() {
    if (std::exchange(worth_deflating_, false)) deflated_ = zlib_streams().deflate(text_);
}

void EncodedMessage::add_to(std::string& bundle) {
    deflate();
    const bool shorter = !deflated_.empty() && deflated_.size() < text_.size();
    const std::string& body = shorter ? deflated_ : text_;
    const std::size_t size = body.size();
    const std::array<char, frame_header_bytes> header{shorter ? deflated_tag : plain_tag, static_cast<char>(size >> 16),
                                                      static_cast<char>(size >> 8), static_cast<char>(size)};
    bundle.append(header.data(), header.size()).append(body);
}

bool is_bundle(std::string_view packet) { return packet.starts_with(plain_tag) || packet.starts_with(deflated_tag); }

void Unbundler::open(std::string_view bundle, const std::function<void(std::string_view)>& on_message) {
    std::size_t total = 0;
    while (is_bundle(bundle) && bundle.size() > frame_header_bytes) {
        const Bytef* header = bytes_of(bundle);
        const std::size_t size = std::size_t{header[1]} << 16 | std::size_t{header[2]} << 8 | header[3];
        const std::string_view body = bundle.substr(frame_header_bytes, size);
        if (body.size() < size) return;
        const std::string_view text = bundle.starts_with(plain_tag) ? body : std::string_view{inflated(body)};
        total += text.size();
        if (text.empty() || total > max_packet_bytes) return;
        on_message(text);
        bundle.remove_prefix(frame_header_bytes + size);
    }
}

const std::string& Unbundler::inflated(std::string_view bytes) {
    const auto known = std::ranges::find(cache_, bytes, &Inflated::deflated);
    if (known != cache_.end()) return known->text;
    Inflated& entry = cache_.at(oldest_++ % cache_.size());
    entry = {std::string{bytes}, zlib_streams().inflate(bytes)};
    return entry.text;
}

}  // namespace goldstone::net
