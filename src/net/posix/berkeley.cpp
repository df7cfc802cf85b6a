#include "net/berkeley.h"

#include <fcntl.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/sock_diag.h>
#endif

#include <cerrno>

namespace goldstone::net::berkeley {

void start() {}

std::error_code last_error() { return {errno, std::generic_category()}; }

void configure(SocketHandle handle) {
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
}

// POSIX needs no option: a port is shared only if both sockets ask for that.
void set_exclusive_port(SocketHandle /*handle*/) {}

void close(SocketHandle handle) { ::close(handle); }

bool has_room_to_receive([[maybe_unused]] SocketHandle handle) {
#ifdef __linux__
    std::array<std::uint32_t, SK_MEMINFO_VARS> memory{};
    socklen_t size = sizeof memory;
    return getsockopt(handle, SOL_SOCKET, SO_MEMINFO, memory.data(), &size) == 0 &&
           memory[SK_MEMINFO_RMEM_ALLOC] < memory[SK_MEMINFO_RCVBUF] / 2;
#else
    return false;
#endif
}

std::array<SocketHandle, 2> socket_pair() {
    std::array<SocketHandle, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, ends.data()) != 0) throw socket_failure(last_error());
    for (const SocketHandle end : ends) configure(end);
    return ends;
}

void poll(std::span<pollfd> watched, int milliseconds) { ::poll(watched.data(), watched.size(), milliseconds); }

}  // namespace goldstone::net::berkeley
