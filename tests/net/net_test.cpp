// Addresses, transports, clients and discovery, with real sockets on loopback only.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "core/secret.h"
#include "net/connection.h"
#include "net/discovery.h"
#include "net/intake.h"
#include "protocol/codec.h"

using namespace goldstone;
using namespace goldstone::net;
using namespace std::chrono_literals;
using protocol::Channel;

namespace {

bool eventually(const std::function<bool()>& holds) {
    for (const Time until = steady_now() + 20s; steady_now() < until; std::this_thread::sleep_for(1ms)) {
        if (holds()) return true;
    }
    return false;
}

SharedText text_of(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

struct TestTransport {
    explicit TestTransport(Transport::Role role, std::uint16_t port = 0) : transport{role, {loopback, port}, 4} {}

    // Waits for the next event, and meanwhile pumps `other` too unless it is null.
    Event next(TestTransport* other = nullptr) {
        REQUIRE(eventually([&] {
            if (other != nullptr) other->transport.pump();
            transport.pump();
            for (Event& event : transport.take_events()) events.push_back(std::move(event));
            return !events.empty();
        }));
        Event event = events.front();
        events.pop_front();
        return event;
    }
    Endpoint endpoint() const { return {loopback, transport.port()}; }

    Transport transport;
    std::deque<Event> events;
};

struct ConnectionFixture {
    TestTransport host{Transport::Role::Listen};
    TestTransport dialler{Transport::Role::Dial};
    ConnectionId to_host = dialler.transport.dial(host.endpoint()).value();
    ConnectionId to_dialler = host.next(&dialler).connection;
    Event connected = dialler.next(&host);
};

std::string read_as(std::string_view typed) {
    const auto address = parse_address(typed);
    return address ? address->host + " " + std::to_string(address->port) : address.error().english();
}

}  // namespace

TEST_CASE_FIXTURE(ConnectionFixture, "a host that is too busy to flush acknowledges all the same") {
    host.transport.flush();
    const std::uint32_t sent_before = host.transport.traffic().sent;
    dialler.transport.send(to_host, Channel::Game, text_of("{}"));
    CHECK(eventually([&] {
        dialler.transport.pump();
        host.transport.receive();
        return host.transport.traffic().sent > sent_before && !dialler.transport.busy();
    }));
}

TEST_CASE("addresses as people type them") {
    CHECK(read_as(" 192.168.1.20 ") == "192.168.1.20 6180");
    CHECK(read_as("１９２。１６８。１。２０：７０００") == "192.168.1.20 7000");
    CHECK(read_as("http://Teacher-PC:81/") == "teacher-pc 81");
    for (const char* bad :
         {"", "192.168.1", "192.168.1.256", "1.2.3.4.5", "a:0", "a:65536", "a:", "::1", "a b", ":5"}) {
        CAPTURE(bad);
        CHECK_FALSE(parse_address(bad));
    }
    CHECK(to_text(*parse_ip("010.0.0.1")) == "10.0.0.1");
    CHECK(resolve({"localhost", 7}) == Endpoint{loopback, 7});
    CHECK(to_text(Interface{*parse_ip("10.1.2.3"), *parse_ip("255.255.240.0")}.broadcast()) == "10.1.15.255");
}

TEST_CASE_FIXTURE(ConnectionFixture, "a port in use is named") {
    CHECK_THROWS_AS((TestTransport{Transport::Role::Listen, host.transport.port()}), PortInUse);
}

TEST_CASE_FIXTURE(ConnectionFixture,
                  "silence counts from the connection, also when nothing has been acknowledged yet") {
    const Millis at_first = dialler.transport.silence(to_host);
    CHECK(at_first >= Millis{0});
    CHECK(at_first < std::chrono::hours{1});
    CHECK(eventually([&] { return dialler.transport.silence(to_host) > at_first; }));
}

TEST_CASE_FIXTURE(ConnectionFixture, "a long message and a short one both arrive before the close") {
    const std::string page(1 << 20, 'x');
    host.transport.send(to_dialler, Channel::Bulk, text_of(page));
    host.transport.send(to_dialler, Channel::Game, text_of("goodbye"));
    host.transport.close(to_dialler);
    const std::set arrived{dialler.next(&host).text, dialler.next(&host).text};
    CHECK((arrived == std::set<std::string>{page, "goodbye"}));
    CHECK(dialler.next(&host).kind == Event::Kind::Lost);
}

TEST_CASE_FIXTURE(ConnectionFixture, "a reader that falls 4 MiB behind is dropped, and may come back") {
    const SharedText quarter = text_of(std::string(1 << 20, 'x'));
    for (int i = 0; i < 4; ++i) host.transport.send(to_dialler, Channel::Bulk, quarter);
    CHECK_FALSE(host.transport.has_events());
    host.transport.send(to_dialler, Channel::Game, text_of("x"));
    CHECK(host.next().kind == Event::Kind::Lost);
    CHECK(quarter.use_count() == 1);
    CHECK_FALSE(host.transport.busy());
    dialler.transport.dial(host.endpoint());
    CHECK(host.next(&dialler).kind == Event::Kind::Connected);
}

TEST_CASE_FIXTURE(ConnectionFixture, "bundled and plain messages keep their order, and a long one shrinks on the way") {
    const std::string page(100'000, 'x');
    EncodedMessage first{"{}", 1};
    EncodedMessage second{page, 1};
    const Traffic before = host.transport.traffic();
    host.transport.send(to_dialler, Channel::Game, first);
    host.transport.send(to_dialler, Channel::Game, text_of("plain"));
    host.transport.send(to_dialler, Channel::Game, second);
    for (const std::string& text : {std::string{"{}"}, std::string{"plain"}, page})
        CHECK((dialler.next(&host).text == text));
    CHECK(host.transport.traffic().sent - before.sent < 10'000);
}

TEST_CASE_FIXTURE(ConnectionFixture,
                  "a request of any length is truncated to one that is still too large, and the next one arrives") {
    for (const std::size_t size : {protocol::max_request_bytes, max_intake_bytes + 1, std::size_t{600'000}}) {
        dialler.transport.send(to_host, Channel::Game, text_of(std::string(size, 'x')));
        dialler.transport.send(to_host, Channel::Game, text_of("next"));
        CHECK(host.next(&dialler).text.size() == std::min(size, max_intake_bytes));
        CHECK(host.next(&dialler).text == "next");
    }
}

TEST_CASE_FIXTURE(ConnectionFixture, "a flood is slowed down, and none of it is lost") {
    constexpr int count = 4000;
    const Time began = steady_now();
    for (int i = 0; i < count; ++i) dialler.transport.send(to_host, Channel::Game, text_of(std::to_string(i)));
    for (int i = 0; i < count; ++i) {
        if (host.events.empty()) host.events.push_front(host.next(&dialler));
        REQUIRE(host.events.front().text == std::to_string(i));
        host.events.pop_front();
    }
    CHECK(steady_now() - began >= 200ms);
}

TEST_CASE("a client learns from a restarted host that its connection is gone, without waiting out a silence") {
    std::optional<TestTransport> host{Transport::Role::Listen};
    const std::uint16_t port = host->transport.port();
    Transport dialler{Transport::Role::Dial, {loopback, 0}, 1, {.ping_interval = 10ms, .silence = 1h}};
    dialler.dial(host->endpoint());
    REQUIRE(eventually([&] {
        dialler.pump();
        host->transport.pump();
        return host->transport.has_events();
    }));
    host->transport.reset(host->next().connection);
    host.emplace(Transport::Role::Listen, port);
    dialler.take_events();
    const Time began = steady_now();
    CHECK(eventually([&] {
        dialler.pump();
        host->transport.pump();
        return dialler.has_events();
    }));
    CHECK(dialler.take_events().at(0).kind == Event::Kind::Lost);
    // ENet by itself gives up after 20 s.
    CHECK(steady_now() - began < 15s);
}

TEST_CASE_FIXTURE(ConnectionFixture, "clients in different slots are told apart, and a clean disconnect is a goodbye") {
    const ConnectionId second_to_host = dialler.transport.dial(host.endpoint()).value();
    const ConnectionId second = host.next(&dialler).connection;
    CHECK(dialler.next(&host).connection == second_to_host);
    dialler.transport.close(second_to_host);
    const Event goodbye = host.next(&dialler);
    CHECK(goodbye.kind == Event::Kind::Goodbye);
    CHECK(goodbye.connection == second);
    dialler.transport.send(to_host, Channel::Game, text_of("still here"));
    CHECK(host.next(&dialler).connection == to_dialler);
}

TEST_CASE("the signal is as bad as the worst of delay, loss and silence") {
    using client::Signal;
    CHECK(signal_of(30ms, 0.09, 1200ms) == Signal::Good);
    CHECK(signal_of(200ms, 0, 0ms) == Signal::Fair);
    CHECK(signal_of(3ms, 0.15, 0ms) == Signal::Fair);
    CHECK(signal_of(500ms, 0, 0ms) == Signal::Poor);
    CHECK(signal_of(3ms, 0.3, 0ms) == Signal::Poor);
    CHECK(signal_of(3ms, 0, 3s) == Signal::Poor);
}

TEST_CASE_FIXTURE(ConnectionFixture, "stray and oversized datagrams disturb nobody") {
    const UdpSocket stray{{loopback, 0}};
    for (const std::size_t size : {0, 1, 3, 50, 5000, 60'000}) stray.send(host.endpoint(), std::string(size, '\xFF'));
    dialler.transport.send(to_host, Channel::Game, text_of("still here"));
    CHECK(host.next(&dialler).text == "still here");
}

TEST_CASE("a client gives up on an address that does not answer within five seconds") {
    const TestTransport unresponsive{Transport::Role::Listen};
    client::Client client{{}};
    ClientGroup clients{unresponsive.endpoint()};
    clients.add(client);
    for (const Millis time : {0ms, 4000ms}) clients.step(Time{time});
    CHECK(client.state().link == client::Link::Connecting);
    clients.step(Time{5s});
    CHECK(client.state().cause == Refusal::NoAnswer);
}

TEST_CASE("a connection comes back by itself, with its token") {
    TestTransport host{Transport::Role::Listen};
    const Connection connection{{"127.0.0.1", host.transport.port()}, {.name = "Ada"}, [](const client::State&) {}};
    const ConnectionId first = host.next().connection;
    CHECK(std::get<protocol::Hello>(*protocol::decode_request(host.next().text)).name == "Ada");
    host.transport.send(first, Channel::Game, text_of(R"({"type":"news from a later version"})"));
    host.transport.send(first, Channel::Game, text_of(R"({"type":"welcome","token":"t"})"));
    host.transport.close(first);
    CHECK(host.next().kind == Event::Kind::Connected);
    CHECK(std::get<protocol::Hello>(*protocol::decode_request(host.next().text)).token == "t");
}

TEST_CASE("a HostFinder finds each host, and forgets one that has gone") {
    const std::string hall = new_secret();
    const HostFinder finder{loopback, [] {}};
    const auto finds = [&](const std::vector<const Advertiser*>& advertisers) {
        return eventually([&] {
            for (const Advertiser* advertiser : advertisers)
                advertiser->answer([&] { return protocol::Advert{.hall = hall}; });
            const auto ours = [&](const FoundHost& found) { return found.advert.hall == hall; };
            return std::ranges::count_if(finder.found_hosts(), ours) == std::ssize(advertisers);
        });
    };
    const Advertiser first{{loopback, 1}};
    const Advertiser second{{loopback, 2}};
    CHECK(finds({&first, &second}));
    CHECK(finds({&first}));
}
