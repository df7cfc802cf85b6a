// Compresses all that one WebSocket is sent as one zlib stream, so that a message costs little more than what is new in
// it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace goldstone::web {

class DeflateStream {
public:
    DeflateStream();
    ~DeflateStream();

    // Returns the bytes from which a reader, who has had all before them, gets the whole of the text.
    std::string add(std::string_view text);

private:
    std::unique_ptr<z_stream_s> stream_;
};

}  // namespace goldstone::web
