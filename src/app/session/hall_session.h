// A session with one host, which may be this app's own: the connection, its screens, and the handling of their intents.
#pragma once

#include "app/desktop/window.h"
#include "app/history/hosts_copy.h"
#include "app/session/computer_opponent.h"
#include "app/session/host_addresses.h"
#include "app/session/room_bots.h"
#include "app/session/token_store.h"
#include "core/secret.h"
#include "net/connection.h"
#include "ui/hall/screens.h"
#include "ui/sound/cues.h"

namespace goldstone::app {

class HallSession {
public:
    // What the app has to act on after a frame.
    struct Outcome {
        bool joined = false;  // otherwise nothing was drawn
        std::optional<Refusal> ended;
        bool wants_to_leave = false;
        bool signed_out = false;
        std::optional<int> waiting;  // for the host's approval, under this number
        bool wants_lessons = false;
        bool wants_study = false;
        bool wants_past_games = false;
        std::optional<GameId> past_game;  // to open among those, or in the copy
        std::optional<HostsCopy> copy;    // of the games on a server that this user is the host of
        std::optional<ui::Projection> projection;
        std::optional<golden::Archive> to_analyse;
        std::optional<gomoku::Record> to_review;
        std::vector<gomoku::Record> finished;  // the user's games that have just ended, or got another result
        bool at_running_game = false;          // of gomoku, as a player or a spectator
        ui::SoundState sound_state;
    };

    HallSession(Window& window, JoinTarget target, std::optional<EmbeddedHost> own_host,
                const std::filesystem::path& config);

    // With no area, another screen covers the session, which then only updates its state and draws a reminder.
    Outcome draw(std::optional<ui::Rect> area, ui::Preferences& preferences, bool projecting);
    // For the projector's own window. Returns false if there is nothing to show yet.
    bool draw_projector(ui::Rect area, ui::Preferences& preferences);
    // The confirmation to show before ending the session, or none if ending it disturbs no game.
    std::optional<ui::Question> leave_question();
    // For a host: opens the lesson's room as soon as the link allows. It waits there for the host to start it.
    void open_lesson(const lesson::Plan& plan);
    // For a host: the study board to show to everyone from now on, or none.
    void show_board(std::optional<protocol::ShownBoard> board);
    bool may_show_board() const { return may_show_board_; }
    // Gives up a running gomoku game, so that the opponent need not wait for it, and returns it.
    std::optional<gomoku::Record> leave_game();

    const JoinTarget& target() const { return target_; }
    bool is_hosting() const { return own_host_.has_value(); }
    // The class and the folder that this app is hosting, if it is, and not only for practice.
    std::optional<store::ClassEntry> hosted() const;
    bool is_practising() const { return own_host_ && own_host_->practice; }

private:
    void connect();
    void follow_to_hall(std::string hall);
    void take_copy(client::Client& client, Outcome& outcome);
    void save_seat(const client::State& state);
    void sync_saved_seat(client::Client& client, const ui::Preferences& preferences);
    void serve_web(ui::intent::ServeWeb request);
    void handle(const ui::Intent& intent, client::Client& client, Outcome& outcome);
    void add_bots(int count, const client::State& state);
    void send_board(client::Client& client);
    void request_attention(const client::State& state);
    void draw_signed_out(ui::Rect area, Refusal cause, Outcome& outcome);

    Window& window_;
    JoinTarget target_;
    TokenStore tokens_;
    SavedSeat saved_;
    std::string attempt_ = new_secret();
    HostAddresses addresses_;
    ui::SessionScreens screens_;
    bool joined_ = false;
    bool restored_ = false;  // on this connection
    std::string last_pending_action_;
    std::optional<protocol::OpenRoom> to_open_;
    std::optional<GameId> past_game_;
    bool may_show_board_ = false;
    std::optional<protocol::ShownBoard> board_;
    std::optional<int> board_sent_in_;  // the client's epoch, or none if it has changed since
    bool has_shown_board_ = false;

    // The host is destroyed first, so that the departure of these clients does not close a round or lose a game.
    std::optional<net::Connection> connection_;
    std::optional<RoomBots> bots_;
    ComputerOpponent computer_;
    std::optional<EmbeddedHost> own_host_;
};

}  // namespace goldstone::app
