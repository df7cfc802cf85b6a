// goldstone-frames: how long the real screens take to build a frame in a room of 4,000 players and 10,000 rounds. It
// opens no window, so the GPU's part is left out. `goldstone-bench frame` runs it, and reads a line a figure.
#include <algorithm>
#include <chrono>
#include <iostream>

#include "core/random.h"
#include "hall/hall.h"
#include "ui/hall/screens.h"
#include "ui/kit/state.h"

namespace goldstone {
namespace {

constexpr int rounds_played = 10'000;
constexpr int frames_timed = 101;

// The lists are those of one real round. The history repeats it with other numbers.
class FullRoom {
public:
    FullRoom() {
        hall::Hall hall{{.host_key = "key", .new_secret = [count = 0]() mutable { return std::to_string(++count); }}};
        hall::Effects opening = hall.open({});
        const GameId id = *hall.open_room(
            {.options = {.rounds = 0, .break_seconds = 0, .min_players = games::max_players}}, opening, {});
        client::Client first{{}};
        const auto from_everyone = [&](const std::function<protocol::Request(ConnectionId)>& request) {
            for (std::uint32_t number = 1; number <= games::max_players; ++number) {
                const ConnectionId from{number};
                for (const hall::OutgoingMessage& item : hall.handle(from, request(from), {}).outgoing) {
                    if (*item.to.begin() == ConnectionId{1}) first.receive(item.message, {});
                }
            }
        };
        from_everyone([&](ConnectionId from) {
            hall.connect(from, {});
            return protocol::Hello{protocol::current_version, "Student " + std::to_string(number_of(from))};
        });
        from_everyone([&](ConnectionId) { return protocol::JoinRoom{id}; });
        from_everyone([](ConnectionId) { return protocol::Ready{}; });
        from_everyone([&](ConnectionId) { return protocol::Submit{1, {any_number().text()}}; });
        from_everyone([](ConnectionId) { return protocol::Browse{}; });

        state = first.state();
        client::ClassRoom& room = state.room.value();
        while (room.state.round <= rounds_played) close_round();
    }

    void close_round() {
        client::ClassRoom& room = *state.room;
        protocol::YourRound round = room.history.at(0);
        round.round = room.result->round = room.state.round++;
        round.golden_point = any_number() / 7 * golden::Options{}.factor;
        round.golden_point = Rational::parse(round.golden_point->digits());
        round.lines.at(0).number = any_number();
        round.total = round.round + random_.between(0, 4000);
        round.best_total = 2 * *round.total;
        room.apply(round);
    }

    client::State state;

private:
    Rational any_number() { return Rational{random_.between(1, 99'999)} / 1000; }

    Random random_{1};
};

void measure() {
    FullRoom room;
    ui::Toolkit toolkit;
    ui::SessionScreens screens;
    ui::Preferences preferences;
    const ui::HostFacts host;
    std::vector<ui::Intent> intents;
    Time time{std::chrono::hours{1}};
    bool projecting = false;
    const auto frame = [&](const std::vector<ui::Input>& inputs) {
        time += Millis{16};
        toolkit.frame({1920, 1080}, time, inputs, [&] {
            screens.draw(ui::screen(), {room.state, host, preferences, intents}, projecting);
        });
    };
    const auto report = [&](const char* what, bool new_round) {
        std::vector<double> milliseconds;
        for (int i = 0; i < frames_timed; ++i) {
            if (new_round) room.close_round();
            const auto start = std::chrono::steady_clock::now();
            frame({});
            milliseconds.push_back(
                std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count());
        }
        std::ranges::sort(milliseconds);
        std::cout << milliseconds[milliseconds.size() / 2] << ' ' << what << '\n';
    };

    report("room", false);
    report("room, as a round closes", true);
    preferences.log_scale = true;
    report("the same on a log scale", true);
    const auto* tabs = ui::state().previous("plot.tabs");
    if (tabs == nullptr) throw std::runtime_error{"the room has no plots"};
    ImGuiIO& io = ImGui::GetIO();
    frame({[&, area = tabs->area] { io.AddMousePosEvent(area.right() - 20, area.centre().y); },
           [&] { io.AddMouseButtonEvent(ImGuiMouseButton_Left, true); },
           [&] { io.AddMouseButtonEvent(ImGuiMouseButton_Left, false); }});
    if (ui::state().previous("totals.chart") == nullptr) throw std::runtime_error{"the totals are not shown"};
    report("totals, as a round closes", true);
    projecting = true;
    report("projector", true);
}

}  // namespace
}  // namespace goldstone

int main() {
    try {
        goldstone::measure();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
