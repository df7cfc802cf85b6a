// One interface to POSIX sockets and Winsock. No header includes this, since it brings in windows.h.
#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#endif

#include <array>
#include <span>
#include <system_error>

#include "core/phrase.h"
#include "net/socket.h"

namespace goldstone::net::berkeley {

inline constexpr auto invalid_handle = static_cast<SocketHandle>(-1);

// Initialises the socket library. Call it before anything else here; further calls do nothing.
void start();

// The last socket call's error. std::errc::address_in_use and address_not_available match it on every system.
std::error_code last_error();
inline Failure socket_failure(std::error_code error) {
    return Failure{Phrase("Cannot open a network socket: {0}", error.message())};
}

// Makes a UDP socket non-blocking, not inherited by child processes, and immune to errors from a peer's closed port.
void configure(SocketHandle handle);
// Stops other programs from binding the socket's port. Call it before binding.
void set_exclusive_port(SocketHandle handle);
void close(SocketHandle handle);
// Whether the socket's receive buffer is known to be less than half full. Only Linux says.
bool has_room_to_receive(SocketHandle handle);

// Two configured sockets, of which the first reads what the second sends. Throws Failure.
std::array<SocketHandle, 2> socket_pair();

void poll(std::span<pollfd> watched, int milliseconds);

inline Ip ip_of(const sockaddr* address) {
    return {static_cast<std::uint32_t>(ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr))};
}

inline sockaddr_in native(Endpoint endpoint) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(endpoint.port);
    address.sin_addr.s_addr = htonl(endpoint.ip.bits);
    return address;
}

inline void enable_option(SocketHandle handle, int option) {
    const int on = 1;
    setsockopt(handle, SOL_SOCKET, option, reinterpret_cast<const char*>(&on), sizeof on);
}

// The interfaces that are up, in the system's order.
std::vector<Interface> list_interfaces();

}  // namespace goldstone::net::berkeley
