// One stay at a host, which may be this app's own: the connection, its screens, and what their intents set in motion.
#pragma once

#include "app/house_bots.h"
#include "app/keyring.h"
#include "app/practice.h"
#include "app/seated_computer.h"
#include "app/window.h"
#include "host/host.h"
#include "net/connection.h"
#include "ui/hall/screens.h"

namespace goldstone::app {

struct Destination {
    net::Address address;
    Identity identity;
    std::string pin;
    std::string host_key;
};

// A host that runs in this app.
struct OwnHost {
    std::unique_ptr<Practice> practice;  // if that is what it is for; its folder must outlive the host
    std::unique_ptr<host::HostThread> thread;
    host::Options options;
    std::set<GameId> resumed;
};

class Stay {
public:
    // What the app has to follow up after a picture.
    struct Outcome {
        bool arrived = false;  // otherwise nothing was drawn
        std::optional<Refusal> ended;
        bool wants_to_leave = false;
        std::optional<golden::Archive> to_analyse;
        std::optional<gomoku::Record> to_review;
        bool at_running_game = false;  // of gomoku, as a player or a spectator
    };

    Stay(Window& window, Destination destination, std::optional<OwnHost> own_host, const std::filesystem::path& config);
    ~Stay();

    // With no area, something else is on the screen, and it only keeps up and reminds.
    Outcome draw(std::optional<ui::Rect> area, ui::Preferences& preferences);
    // What the user should be asked before this ends, if anything would be disturbed.
    std::optional<ui::Question> parting_question();
    // Gives up a running gomoku game, so that the opponent need not wait for it.
    void take_leave();
    void toggle_projector() { project(!projecting_); }

    const Destination& destination() const { return destination_; }
    bool is_hosting() const { return own_host_.has_value(); }

private:
    void connect();
    void settle_in(client::Client& client, const ui::Preferences& preferences);
    void update_facts(const ui::Preferences& preferences);
    void learn_of_web(const protocol::HallState& hall);
    void find_networks();
    void serve_web(ui::intent::ServeWeb wish);
    void act(const ui::Intent& intent, client::Client& client, Outcome& outcome);
    void add_bots(int count, const client::State& state);
    void seat_computer(SeatedComputer::Seat seat, const client::State& state);
    void tend_computer(client::Client& client);
    void project(bool on);
    void call_for_attention(const client::State& state);
    void draw_signed_out(ui::Rect area, Refusal cause, Outcome& outcome);

    Window& window_;
    Destination destination_;
    Keyring keyring_;
    std::filesystem::path computer_seats_;
    std::optional<GameId> computer_sought_for_;
    PlayerId admitted_{};
    std::string token_kept_;
    ui::HostFacts facts_;
    Time facts_due_ = Time::min();
    ui::SessionScreens screens_;
    bool arrived_ = false;
    bool greeted_ = false;  // on this connection
    bool projecting_ = false;
    std::string last_call_;

    // The host goes first, so that its players leaving does not close a round or lose a game.
    std::optional<net::Connection> connection_;
    std::optional<HouseBots> bots_;
    std::optional<SeatedComputer> computer_;
    std::optional<OwnHost> own_host_;
};

}  // namespace goldstone::app
