// A bundle is several messages in one ENet packet, with the long ones deflated, so that a round's messages fit one
// datagram. A client asks for bundles when it connects. The format is in docs/protocol.md.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace goldstone::net {

inline constexpr std::size_t max_packet_bytes = std::size_t{3} << 20;
// The bit of ENet's connection data by which a client asks for bundles.
inline constexpr std::uint32_t accepts_bundles_flag = 1;

// An encoded message to be sent. It is deflated at most once, however many recipients it has.
class EncodedMessage {
public:
    EncodedMessage() = default;
    EncodedMessage(std::string text, std::size_t recipients);

    const std::string& text() const { return text_; }
    // Deflates the text now if that is worth while, which add_to would otherwise do.
    void deflate();
    void add_to(std::string& bundle);

private:
    std::string text_;
    bool worth_deflating_ = false;
    std::string deflated_;
};

bool is_bundle(std::string_view packet);

class Unbundler {
public:
    // Passes each message to the callback. Stops at a damaged message, or before the total exceeds max_packet_bytes.
    void open(std::string_view bundle, const std::function<void(std::string_view)>& on_message);

private:
    struct Inflated {
        std::string deflated;
        std::string text;
    };

    const std::string& inflated(std::string_view bytes);

    // The last messages inflated, since bots that share a socket are all sent the same results.
    std::array<Inflated, 4> cache_;
    std::size_t oldest_ = 0;
};

}  // namespace goldstone::net
