// The screens that are shown while the app is connected to a host, and which of them is showing.
#pragma once

#include "ui/club/club_screen.h"
#include "ui/gomoku/table_screen.h"
#include "ui/hall/lobby.h"
#include "ui/people/session_dialogs.h"
#include "ui/room/room_screen.h"

namespace goldstone::ui {

class SessionScreens {
public:
    void draw(Rect area, const Session& session, bool projecting);

private:
    void follow_seat(const client::State& state);
    void follow_tournament(const Session& session, bool projecting);
    void draw_screen(Rect area, const Session& session);
    void show_notice(const client::State& state);

    ChatPanel chat_;
    SessionDialogs dialogs_;
    // Each starts afresh with a change of place.
    std::variant<LobbyScreen, RoomScreen, TableScreen> screen_;
    std::optional<ClubScreen> club_;  // in place of the lobby, and kept while the user is at a table
    std::pair<protocol::FollowTournament, int> followed_;  // and the epoch in which the host was told
    bool board_hidden_ = false;                            // the user has gone from the host's study board to the lobby
    std::optional<GameId> room_;
    std::optional<TableId> table_;
    // A host says whether one has a seat only inside a room, so the lobby has to be reminded.
    std::set<GameId> seats_;
    std::string seats_token_;  // whose they are
    int notice_shown_ = 0;
};

}  // namespace goldstone::ui
