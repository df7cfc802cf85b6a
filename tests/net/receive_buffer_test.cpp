// What the host knows of its socket's receive buffer, by which it decides when to read acknowledgements.
#include <doctest/doctest.h>

#include "net/berkeley.h"

using namespace goldstone::net;

#ifdef __linux__
TEST_CASE("a receive buffer is said to be short of room before it loses a datagram") {
    const UdpSocket receiver{{loopback, 0}};
    const UdpSocket sender{{loopback, 0}};
    sockaddr_in address{};
    socklen_t size = sizeof address;
    REQUIRE(getsockname(receiver.handle(), reinterpret_cast<sockaddr*>(&address), &size) == 0);

    int sent = 0;
    for (; sent < 100'000 && berkeley::has_room_to_receive(receiver.handle()); ++sent)
        sender.send({loopback, ntohs(address.sin_port)}, "an acknowledgement");
    int received = 0;
    while (receiver.receive()) ++received;
    CHECK(sent > 0);
    CHECK(received == sent);
    CHECK(berkeley::has_room_to_receive(receiver.handle()));
}
#endif
