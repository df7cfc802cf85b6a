// A look at each datagram before ENet has it, which bounds what a client can make the host allocate. Private to net.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

struct _ENetPeer;

namespace goldstone::net {

// Of one request, as it is taken in: twice what is allowed, so that a longer one is still refused for its length.
inline constexpr std::size_t max_intake_bytes = 32'768;
// What a client's requests may hold while an earlier one is missing.
inline constexpr std::size_t max_waiting_bytes = 131'072;

// The connection that a datagram belongs to, from its first two bytes.
struct Label {
    std::size_t slot;  // among the receiver's peers
    int session;
};
// That of a request for a connection.
inline constexpr std::size_t no_slot = 0xFFF;
Label label_of(std::span<const std::uint8_t> datagram);
void address_to_first_slot(std::span<std::uint8_t> datagram);

// The answer to a datagram for a connection that the host does not have. ENet by itself ignores it.
std::array<std::uint8_t, 4> disowning(std::span<const std::uint8_t> datagram);
std::optional<Label> disowned_by(std::span<const std::uint8_t> datagram);

// Cuts a request of any length down to max_intake_bytes, and returns how much of the datagram ENet may have. The rest
// goes unacknowledged, so an honest sender sends it again.
std::size_t screen(std::span<std::uint8_t> datagram, _ENetPeer& from);

}  // namespace goldstone::net
