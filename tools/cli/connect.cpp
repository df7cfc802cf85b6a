// goldstone-cli connect: the protocol as JSON lines, from stdin to a host and from the host to stdout.
#include <poll.h>
#include <unistd.h>

#include <array>
#include <iostream>

#include "commands.h"
#include "core/text.h"
#include "net/party.h"
#include "protocol/codec.h"

namespace goldstone::cli {
namespace {

constexpr Millis poll_interval{20};
// After the end of the input, the last answers are waited for until the host is quiet, but not for ever.
constexpr Millis quiet_enough{400};
constexpr Millis longest_farewell{2000};

struct ConnectArguments {
    std::string address;
    bool stay = false;
};

class Input {
public:
    bool ended() const { return ended_; }

    // The whole lines that are waiting. One that is too long is cut, to a length that a host still refuses.
    std::vector<std::string> take_lines() {
        std::vector<std::string> lines;
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (ended_ || poll(&input, 1, 0) <= 0) return lines;
        std::array<char, 16384> block;
        const auto size = read(STDIN_FILENO, block.data(), block.size());
        ended_ = size <= 0;
        for (const char c :
             ended_ ? std::string_view{"\n"} : std::string_view{block.data(), static_cast<std::size_t>(size)}) {
            if (c != '\n' && line_.size() <= protocol::max_request_bytes) line_ += c;
            if (c != '\n') continue;
            if (!trim(line_).empty()) lines.push_back(line_);
            line_.clear();
        }
        return lines;
    }

private:
    std::string line_;
    bool ended_ = false;
};

void relay(net::Transport& transport, ConnectionId connection, bool stay) {
    const Time started = steady_now();
    Time last_heard = started;
    Time input_ended = Time::max();
    bool connected = false;
    Input input;
    const net::Waker waker;
    while (!command::interrupted()) {
        // A host that hangs up was heard a moment ago; one that timed out was not.
        const Millis silence = transport.silence(connection);
        transport.pump();
        const Time now = steady_now();
        for (const net::Event& event : transport.take_events()) {
            if (event.kind == net::Event::Kind::Received) std::cout << event.text << std::endl;
            if (event.kind == net::Event::Kind::Lost) {
                if (silence > net::Patience{}.silence) throw Failure{explain(Refusal::NoAnswer)};
                return;
            }
            connected = true;
            last_heard = now;
        }
        if (!connected && now - started > net::Patience{}.first_answer) throw Failure{explain(Refusal::NoAnswer)};
        std::vector<net::SocketHandle> handles{transport.handle()};
        if (connected && !transport.busy() && !input.ended()) {
            for (std::string& line : input.take_lines()) {
                transport.send(connection, protocol::Channel::Game,
                               std::make_shared<const std::string>(std::move(line)));
            }
            transport.flush();
            if (input.ended()) input_ended = last_heard = now;
            if (!input.ended() && !transport.busy()) handles.push_back(STDIN_FILENO);
        }
        if (input.ended() && !stay && (now - last_heard > quiet_enough || now - input_ended > longest_farewell)) return;
        waker.wait(handles, poll_interval);
    }
}

void connect(const ConnectArguments& arguments) {
    const auto host = net::resolve(command::or_bad_input(net::parse_address(arguments.address)));
    if (!host) throw Failure{explain(Refusal::UnknownAddress)};
    command::catch_interrupts();
    net::Transport transport{net::Transport::Role::Dial, {host->ip.is_loopback() ? net::loopback : net::Ip{}, 0}, 1};
    relay(transport, transport.dial(*host).value(), arguments.stay);
}

}  // namespace

void add_connect(command::Command program) {
    auto command = program.subcommand("connect", "Send JSON lines from stdin to a host, and print what it says.");
    auto& arguments = command.arguments<ConnectArguments>();
    command.option("ADDR", arguments.address, "HOST or HOST:PORT").required();
    command.flag("--stay", arguments.stay, "Go on listening after the input ends");
    command.examples({R"(echo '{"type":"hello","version":1,"name":"Ada"}' | goldstone-cli connect 127.0.0.1)"});
    command.action([&arguments] { connect(arguments); });
}

}  // namespace goldstone::cli
