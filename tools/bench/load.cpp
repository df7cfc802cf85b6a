#include "load.h"

#include <fmt/core.h>

#include "child.h"
#include "command/command.h"
#include "protocol/codec.h"

namespace goldstone::bench {

bool is_a(std::string_view text, std::string_view type) {
    constexpr std::size_t before = std::string_view{R"({"type":")"}.size();
    return text.size() > before + type.size() && text[before + type.size()] == '"' &&
           text.substr(before).starts_with(type);
}

Load::Load(std::uint16_t port, std::size_t players) : host_{net::loopback, port}, players_(players) {
    for (std::size_t player = 0; player < players; ++player) {
        if (player % players_a_socket == 0) {
            sockets_.push_back({std::make_unique<net::Transport>(net::Transport::Role::Dial,
                                                                 net::Endpoint{net::loopback, 0}, players_a_socket)});
            handles_.push_back(sockets_.back().transport->handle());
        }
        dial(player);
    }
}

void Load::dial(std::size_t player) {
    Socket& socket = sockets_[player / players_a_socket];
    const auto connection = socket.transport->dial(host_);
    expect(connection.has_value(), "a free peer");
    players_[player].connection = *connection;
    socket.players[*connection] = player;
}

void Load::send(std::size_t player, const protocol::Request& request) {
    sockets_[player / players_a_socket].transport->send(players_[player].connection, protocol::channel_of(request),
                                                        std::make_shared<const std::string>(protocol::encode(request)));
}

void Load::send_from_all(const std::function<net::SharedText(std::size_t)>& text_of) {
    for (std::size_t player = 0; player < size(); ++player) {
        net::Transport& transport = *sockets_[player / players_a_socket].transport;
        transport.send(players_[player].connection, protocol::Channel::Game, text_of(player));
        if ((player + 1) % players_a_socket == 0 || player + 1 == size()) transport.flush();
    }
}

void Load::take(Socket& socket, net::Event& event) {
    const std::size_t number = socket.players.at(event.connection);
    Player& player = players_[number];
    if (event.kind == net::Event::Kind::Lost) return dial(number);
    if (event.kind == net::Event::Kind::Connected) {
        return send(number, protocol::Hello{.version = protocol::current_version,
                                            .name = fmt::format("Student {}", number + 1),
                                            .token = player.token,
                                            .progress = true});
    }
    if (is_a(event.text, protocol::Error::type)) expect(false, "no refusal, and got " + event.text);
    if (is_a(event.text, protocol::Welcome::type)) {
        const auto welcome = std::get<protocol::Welcome>(*protocol::decode_message(event.text));
        player.id = welcome.player;
        player.token = welcome.token;
    }
    if (on_message) on_message(number, event.text);
}

void Load::step(Millis longest) {
    for (const Socket& socket : sockets_) {
        socket.transport->flush();
        longest = std::min(longest, socket.transport->longest_wait());
    }
    const std::vector<bool> ready = readable(handles_, std::max(longest, Millis{}));
    for (std::size_t i = 0; i < sockets_.size(); ++i) {
        net::Transport& transport = *sockets_[i].transport;
        if (!ready[i] && transport.longest_wait() > Millis{}) continue;
        transport.receive();
        for (net::Event& event : transport.take_events()) take(sockets_[i], event);
        transport.flush();
    }
}

void Load::run_until(const std::function<bool()>& done) {
    const Time deadline = steady_now() + std::chrono::minutes{1};
    while (!done()) {
        expect(steady_now() < deadline && !command::interrupted(), "the host to answer");
        step(Millis{10});
    }
}

void Load::run_for(Millis time) {
    for (const Time until = steady_now() + time; steady_now() < until;) step(until - steady_now());
}

net::Traffic Load::take_traffic() {
    net::Traffic sum;
    for (Socket& socket : sockets_) {
        const net::Traffic now = socket.transport->traffic();
        sum.sent += now.sent - socket.taken.sent;
        sum.received += now.received - socket.taken.received;
        socket.taken = now;
    }
    return sum;
}

}  // namespace goldstone::bench
