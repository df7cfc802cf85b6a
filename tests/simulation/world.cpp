#include "simulation/world.h"

#include "protocol/codec.h"
#include "simulation/invariant.h"

namespace goldstone::simulation {

using namespace protocol;
using namespace std::chrono_literals;

World::World(std::uint64_t seed, Trace& trace)
    : random_{seed},
      trace_{trace},
      through_json_{random_.chance(0.05)},
      grace_{random_.chance(0.7) ? hall::default_grace : 3s},
      machine_{seed, model_, trace, [this](const auto& effects, const auto& encoded) { post(effects, encoded); },
               grace_} {
    machine_.on_stored = [this](const Record& record) { grace_check_.check(record); };
}

Device& World::add_device(const Hello& hello, bool is_phone) {
    return devices_.emplace_back(Device{hello.name, hello, is_phone});
}

void World::relaunch(Device& device, const std::string& token) {
    trace_("{} starts the app with the token '{}'", device.name, token);
    cut(device, 5s);
    hang_up(device);
    device.hello.token = token;
    device.client = client::Client{device.hello};
}

void World::reload(Device& device) {
    if (!device.connection) return;
    Wire& wire = wires_.at(*device.connection);
    wire.said_goodbye = !device.is_phone && !wire.broken();
    break_wire(wire, 0s);
    relaunch(device, device.state().me.token);
}

void World::stall(Device& device, Millis length) {
    trace_("nothing reaches or leaves {} for {} ms", device.name, length.count());
    device.dial_at = now_.time + length;
    if (!device.connection) return;
    Wire& wire = wires_.at(*device.connection);
    wire.silent_from = wire.silent_from.value_or(now_.time);
    wire.stalled_until = now_.time + length;
    const Millis retry_policy = device.is_phone ? 16s : 8s;
    if (wire.broken() || length < retry_policy) return;
    wire.host_notices = now_.time + retry_policy;
    wire.client_notices = now_.time + length;
}

Channel World::lane_of(ConnectionId connection, Channel channel) const {
    const auto device = std::ranges::find(devices_, std::optional{connection}, &Device::connection);
    return device != devices_.end() && device->is_phone && channel == Channel::Bulk ? Channel::Game : channel;
}

Time World::arrival() {
    return now_.time + (random_.chance(0.7) ? 0ms : Millis{random_.below(longest_delay.count() + 1)});
}

void World::send(Device& device, const Request& request) {
    if (!device.connection) return;
    Wire& wire = wires_.at(*device.connection);
    if (!wire.broken() && !wire.closed)
        wire.up.send(device.is_phone ? Channel::Game : channel_of(request), encode(request), arrival());
}

void World::break_wire(Wire& wire, Millis longest) {
    if (wire.broken()) return;
    wire.silent_from = wire.silent_from.value_or(now_.time);
    wire.host_notices = now_.time + Millis{random_.below(longest.count() + 1)};
    wire.client_notices = now_.time + Millis{random_.below(longest.count() + 1)};
}

void World::cut(Device& device, Millis longest) {
    if (!device.connection) return;
    trace_("{}'s connection {} breaks", device.name, number_of(*device.connection));
    break_wire(wires_.at(*device.connection), longest);
}

void World::start_host(bool resume) {
    trace_(resume ? "the host starts" : "the host starts afresh");
    machine_.start(resume, now_);
    grace_check_.restart();
}

void World::stop_host() {
    trace_("the host is stopped");
    try {
        machine_.stop(now_);
        lose_host();
    } catch (const Crash&) {
        crash_host(false);
    } catch (const Failure&) {
        crash_host(false);
    }
}

void World::crash_host(bool power_cut) {
    trace_(power_cut ? "the host loses power" : "the host is killed");
    ++crashes_;
    machine_.kill();
    if (power_cut) machine_.disk().cut_power(random_);
    lose_host();
}

// What it had sent may still arrive.
void World::lose_host() {
    crash_in_post_ = false;
    checker_.forget_everyone();
    for (auto& [connection, wire] : wires_) {
        wire.closed = true;
        if (random_.chance(0.5)) break_wire(wire, 2s);
    }
}

void World::post(const hall::Effects& effects, const host::EncodedMessages& encoded) {
    auto next = encoded.begin();
    for (const hall::OutgoingMessage& item : effects.outgoing) {
        const std::string& text = next++->text();
        if (crash_in_post_ && random_.chance(0.3)) throw Crash{};
        if (item.to.empty()) continue;
        const auto message = std::make_shared<const Message>(through_json_ ? *decode_message(text) : item.message);
        for (const ConnectionId to : item.to) {
            const auto wire = wires_.find(to);
            if (wire == wires_.end() || wire->second.closed) continue;
            trace_("host > {} {}", number_of(to), text);
            checker_.check_sent(to, *message, text);
            grace_check_.check_sent(to, *message);
            if (!wire->second.broken()) wire->second.down.send(lane_of(to, channel_of(*message)), message, arrival());
        }
    }
    for (const ConnectionId connection : effects.closes) {
        checker_.forget(connection);
        if (wires_.contains(connection)) wires_.at(connection).closed = true;
    }
}

std::vector<net::Event> World::host_events() {
    using Kind = net::Event::Kind;
    std::vector<net::Event> events;
    for (auto& [connection, wire] : wires_) {
        if (wire.closed) continue;
        if (!std::exchange(wire.announced, true)) events.push_back({Kind::Connected, connection, {}});
        const bool stalled = now_.time < wire.stalled_until;
        if (!stalled && !wire.broken()) wire.silent_from.reset();
        const bool silent = wire.silent_from && now_.time - *wire.silent_from >= silence_reported;
        if (std::exchange(wire.reported_silent, silent) != silent)
            events.push_back({silent ? Kind::Silent : Kind::Heard, connection, {}});
        // Part of what was sent before a break gets through.
        while (auto text = stalled ? std::nullopt : wire.up.receive(now_.time)) {
            trace_("host < {} {}", number_of(connection), *text);
            grace_check_.receive(connection, *decode_request(*text));
            events.push_back({Kind::Received, connection, *std::move(text)});
        }
        if (wire.host_notices.value_or(Time::max()) > now_.time) continue;
        trace_("the host notices that connection {} has gone", number_of(connection));
        events.push_back({wire.said_goodbye ? Kind::Goodbye : Kind::Lost, connection, {}});
        grace_check_.lose(connection, wire.said_goodbye);
        checker_.forget(connection);
        wire.closed = true;
    }
    return events;
}

void World::hang_up(Device& device) {
    if (!device.connection) return;
    trace_("{} hangs up", device.name);
    break_wire(wires_.at(*device.connection), 0s);
    device.connection.reset();
    device.client.lost();
    device.dial_at = std::max(device.dial_at, now_.time + Millis{random_.below(1200)});
}

// What net::ClientGroup does for a client.
void World::turn_of(Device& device) {
    if (device.connection) {
        Wire& wire = wires_.at(*device.connection);
        while (const auto message = now_.time < wire.stalled_until ? std::nullopt : wire.down.receive(now_.time)) {
            const auto* error = std::get_if<Error>(message->get());
            if (error != nullptr && error->code == code_of(Refusal::RateLimited)) device.refused_at = now_.time;
            device.client.receive(**message, now_.time);
        }
        const bool gone = wire.client_notices ? *wire.client_notices <= now_.time : wire.closed && wire.down.empty();
        if (gone || device.state().link == client::Link::Ended) hang_up(device);
    } else if (machine_.running() && now_.time >= device.dial_at && device.state().link != client::Link::Ended) {
        device.connection = last_connection_ = next_id(last_connection_);
        trace_("{} dials, as connection {}", device.name, number_of(last_connection_));
        wires_[last_connection_];
        device.sent.clear();
        device.client.connected();
    }
    device.client.tick(now_.time);
    for (Request& request : device.client.take_outbox()) send(device, device.sent.emplace_back(std::move(request)));
}

bool World::at_rest(const Device& device) const {
    if (!device.connection || !machine_.caught_up() || device.refused_at > now_.time - 1s) return false;
    const Wire& wire = wires_.at(*device.connection);
    // A client that was refused for a full disk says hello again by itself.
    return !wire.broken() && !wire.closed && wire.up.empty() && wire.down.empty() &&
           device.state().link == client::Link::Online;
}

void World::turn_of_host(Millis time) {
    const auto clocks_run = [this] { return machine_.healthy() && !machine_.hall().holding(); };
    const bool was_out = machine_.hall().network_is_out();
    // A pass that comes late, or after the wall clock was set, begins a hold.
    grace_check_.pass(time, clocks_run() && time < 3s && now_.wall - last_pass_ < 3s);
    last_pass_ = now_.wall;
    machine_.pass(host_events(), now_);
    outages_ += int{!was_out && machine_.hall().network_is_out()};
    if (!machine_.caught_up()) return;
    grace_check_.forget_requests();
    if (clocks_run()) checker_.check_rounds_move(grace_check_);
    if (random_.chance(0.02)) machine_.checkpoint();
}

void World::step(Millis time) {
    ++trace_.step;
    now_ = {now_.time + time, now_.wall + time};
    try {
        if (machine_.running()) turn_of_host(time);
    } catch (const Crash&) {
        crash_host(random_.chance(0.5));
    }
    for (Device& device : devices_) {
        turn_of(device);
        if (at_rest(device)) checker_.check_client_state(device.state());
    }
    std::erase_if(wires_, [this](const auto& entry) {
        return entry.second.closed &&
               std::ranges::count(devices_, std::optional{entry.first}, &Device::connection) == 0;
    });
}

}  // namespace goldstone::simulation
