// Real clients and the host's machine, joined by wires, under one clock. Each step checks every invariant.
#pragma once

#include "simulation/machine.h"
#include "simulation/message_checker.h"
#include "simulation/wire.h"

namespace goldstone::simulation {

struct Device {
    std::string name;
    protocol::Hello hello;
    // A phone has one stream in place of channels, no way to say goodbye, and a host that is slow to give it up.
    bool is_phone = false;
    client::Client client{hello};
    std::optional<ConnectionId> connection;
    Time dial_at;
    Time refused_at = Time::min();  // for going too fast, after which a client waits before it asks again
    std::vector<protocol::Request> sent;

    const client::State& state() const { return client.state(); }
};

class World {
public:
    World(std::uint64_t seed, Trace& trace);

    Device& add_device(const protocol::Hello& hello, bool is_phone = false);
    // Starts the app again, as whoever has that token.
    void relaunch(Device& device, const std::string& token);
    // Goes round the client.
    void send(Device& device, const protocol::Request& request);
    // What is on its way is lost, and each end takes up to this long to notice.
    void cut(Device& device, Millis longest);

    // A phone's page is loaded again, and a window is closed and opened. The host finds out at once.
    void reload(Device& device);
    // Nothing passes for this long, as behind a locked screen. The connection may or may not outlast it.
    void stall(Device& device, Millis length);

    void start_host(bool resume);
    void stop_host();
    void crash_host(bool power_cut);
    // The host dies with its next messages half sent.
    void crash_while_posting() { crash_in_post_ = true; }

    // Moves the clocks, and lets the host and then each client have a turn.
    void step(Millis time);
    void set_wall_clock_on(Millis time) { now_.wall += time; }
    // Whether the device has heard everything that the host has to say to it, and has been answered.
    bool at_rest(const Device& device) const;

    std::deque<Device>& devices() { return devices_; }
    Machine& machine() { return machine_; }
    MessageChecker& checker() { return checker_; }
    const ReferenceModel& model() const { return model_; }
    int crashes() const { return crashes_; }
    int returns() const { return grace_check_.returns(); }
    int outages() const { return outages_; }

    Millis longest_delay{};

private:
    Time arrival();
    void break_wire(Wire& wire, Millis longest);
    void lose_host();
    void post(const hall::Effects& effects, const host::EncodedMessages& encoded);
    protocol::Channel lane_of(ConnectionId connection, protocol::Channel channel) const;
    std::vector<net::Event> host_events();
    void turn_of_host(Millis time);
    void turn_of(Device& device);
    void hang_up(Device& device);

    Random random_;
    Trace& trace_;
    // Most of a seed's time would go on reading JSON, so only some seeds read their messages back from it.
    bool through_json_;
    Now now_{Time{Millis{1'000'000}}, Timestamp{Millis{1'772'357'400'000}}};
    ReferenceModel model_;
    MessageChecker checker_{model_};
    Millis grace_;
    GraceCheck grace_check_{model_, grace_};
    Machine machine_;
    std::deque<Device> devices_;
    std::map<ConnectionId, Wire> wires_;
    ConnectionId last_connection_{};
    Timestamp last_pass_;
    bool crash_in_post_ = false;
    int crashes_ = 0;
    int outages_ = 0;
};

}  // namespace goldstone::simulation
