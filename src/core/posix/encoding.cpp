#include "core/encoding.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace goldstone {

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
    if (encoding.empty()) return std::nullopt;
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> owner{converter, iconv_close};

    std::string text;
    text.reserve(bytes.size());
    char* in = const_cast<char*>(bytes.data());
    std::size_t in_left = bytes.size();
    while (in_left > 0) {
        std::array<char, 16384> buffer;
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        const bool stopped = iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
        if (stopped && errno != E2BIG) return std::nullopt;
        text.append(buffer.data(), out);
    }
    return text;
}

}  // namespace goldstone
