#include "net/socket.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace goldstone::net {
namespace {

Failure no_socket(int error) { return Failure{Phrase("Cannot open a network socket: {0}", std::strerror(error))}; }

void never_block(SocketHandle handle) {
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
}

sockaddr_in native(Endpoint endpoint) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(endpoint.port);
    address.sin_addr.s_addr = htonl(endpoint.ip.bits);
    return address;
}

}  // namespace

UdpSocket::UdpSocket(Endpoint bind) : handle_{socket(AF_INET, SOCK_DGRAM, 0)} {
    if (handle_ < 0) throw no_socket(errno);
    never_block(handle_);
    const int on = 1;
    setsockopt(handle_, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
    if (bind.port != 0) setsockopt(handle_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    const sockaddr_in address = native(bind);
    if (::bind(handle_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        const int error = errno;
        close(handle_);
        throw no_socket(error);
    }
}

UdpSocket::~UdpSocket() { close(handle_); }

void UdpSocket::send(Endpoint to, std::string_view bytes) const {
    const sockaddr_in address = native(to);
    sendto(handle_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

std::optional<Datagram> UdpSocket::receive() const {
    std::array<char, 1500> bytes;
    sockaddr_in from{};
    socklen_t length = sizeof from;
    const auto size = recvfrom(handle_, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&from), &length);
    if (size < 0) return std::nullopt;
    return Datagram{{Ip{ntohl(from.sin_addr.s_addr)}, ntohs(from.sin_port)},
                    {bytes.data(), static_cast<std::size_t>(size)}};
}

Waker::Waker() {
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, ends_) != 0) throw no_socket(errno);
    for (const SocketHandle end : ends_) never_block(end);
}

Waker::~Waker() {
    for (const SocketHandle end : ends_) close(end);
}

void Waker::wake() const { ::send(ends_[1], "", 1, 0); }

void Waker::wait(std::span<const SocketHandle> sockets, Millis timeout) const {
    std::vector<pollfd> watched{{ends_[0], POLLIN, 0}};
    for (const SocketHandle handle : sockets) watched.push_back({handle, POLLIN, 0});
    poll(watched.data(), watched.size(), static_cast<int>(std::max(timeout, Millis{}).count()));
    char byte = 0;
    while (watched[0].revents != 0 && recv(ends_[0], &byte, 1, 0) > 0) {
    }
}

}  // namespace goldstone::net
