#include "net/berkeley.h"

#include <mstcpip.h>

namespace goldstone::net::berkeley {
namespace {

// SIO_UDP_CONNRESET and SIO_UDP_NETRESET, which not every SDK names.
constexpr std::array<DWORD, 2> reset_ioctls{_WSAIOW(IOC_VENDOR, 12), _WSAIOW(IOC_VENDOR, 15)};

}  // namespace

void start() {
    [[maybe_unused]] static const int started = [] {
        WSADATA data{};
        return WSAStartup(MAKEWORD(2, 2), &data);
    }();
}

std::error_code last_error() {
    const int error = WSAGetLastError();
    // A port that another program holds exclusively, or that Hyper-V has reserved, gives WSAEACCES.
    if (error == WSAEADDRINUSE || error == WSAEACCES) return std::make_error_code(std::errc::address_in_use);
    if (error == WSAEADDRNOTAVAIL) return std::make_error_code(std::errc::address_not_available);
    return {error, std::system_category()};
}

void configure(SocketHandle handle) {
    u_long non_blocking = 1;
    ioctlsocket(handle, static_cast<long>(FIONBIO), &non_blocking);
    // Unless these are turned off, a datagram sent to a closed port makes a later receive fail.
    for (const DWORD control_code : reset_ioctls) {
        BOOL enabled = FALSE;
        DWORD unused = 0;
        WSAIoctl(handle, control_code, &enabled, sizeof enabled, nullptr, 0, &unused, nullptr, nullptr);
    }
}

void set_exclusive_port(SocketHandle handle) { enable_option(handle, SO_EXCLUSIVEADDRUSE); }

void close(SocketHandle handle) { closesocket(handle); }

bool has_room_to_receive(SocketHandle /*handle*/) { return false; }

// Windows has no socketpair and can poll only sockets, so this uses UDP on loopback, which causes no firewall prompt.
std::array<SocketHandle, 2> socket_pair() {
    start();
    const std::array<SocketHandle, 2> ends{socket(AF_INET, SOCK_DGRAM, 0), socket(AF_INET, SOCK_DGRAM, 0)};
    std::array<sockaddr_in, 2> addresses{native({loopback, 0}), native({loopback, 0})};
    const auto address = [&](std::size_t end) { return reinterpret_cast<sockaddr*>(&addresses.at(end)); };
    int size = sizeof(sockaddr_in);
    const auto bind_end = [&](std::size_t end) {
        return bind(ends.at(end), address(end), size) == 0 && getsockname(ends.at(end), address(end), &size) == 0;
    };
    if (!bind_end(0) || !bind_end(1) || connect(ends[0], address(1), size) != 0 ||
        connect(ends[1], address(0), size) != 0) {
        const std::error_code error = last_error();
        for (const SocketHandle end : ends) close(end);
        throw socket_failure(error);
    }
    for (const SocketHandle end : ends) configure(end);
    return ends;
}

void poll(std::span<pollfd> watched, int milliseconds) {
    WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), milliseconds);
}

}  // namespace goldstone::net::berkeley
