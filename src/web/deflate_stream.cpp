#include "web/deflate_stream.h"

#include <zlib.h>

#include <new>

namespace goldstone::web {

// The window holds a round's messages, so that the next round's can refer to them. A stream takes 86 KiB.
DeflateStream::DeflateStream() : stream_{std::make_unique<z_stream>()} {
    constexpr int window_bits = 14;
    constexpr int memory_level = 5;
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_bits, memory_level, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc{};
}

DeflateStream::~DeflateStream() { deflateEnd(stream_.get()); }

std::string DeflateStream::add(std::string_view text) {
    stream_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(text.data()));
    stream_->avail_in = static_cast<uInt>(text.size());
    std::string packed;
    do {
        const std::size_t done = packed.size();
        packed.resize(done + text.size() / 4 + 256);
        stream_->next_out = reinterpret_cast<Bytef*>(packed.data() + done);
        stream_->avail_out = static_cast<uInt>(packed.size() - done);
        deflate(stream_.get(), Z_SYNC_FLUSH);
    } while (stream_->avail_out == 0);
    packed.resize(packed.size() - stream_->avail_out);
    return packed;
}

}  // namespace goldstone::web
