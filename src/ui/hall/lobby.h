// The lobby: who is online, the Golden Point rooms and the gomoku tables.
#pragma once

#include "ui/golden/room_dialog.h"
#include "ui/gomoku/screens.h"
#include "ui/hall/person_menu.h"
#include "ui/hall/phones.h"

namespace goldstone::ui {

class LobbyScreen {
public:
    void draw(Rect area, const Session& session, ChatPanel& chat);

private:
    struct Knock {
        protocol::JoinRoom request;
        int notice_before = 0;
        bool asking_pin = false;
    };

    void draw_host_strip(Rect& area, const Session& session);
    void draw_host_row(Rect row, const Session& session);
    void draw_host_settings(const Session& session);
    void draw_rooms(Rect area, const Session& session);
    void draw_room(const Row& row, const protocol::RoomInfo& room, const Session& session);
    void draw_people(Rect area, const Session& session);
    void knock(protocol::JoinRoom request, const Session& session);
    void draw_pin_dialog(const Session& session);

    TablesCard tables_;
    PersonMenu person_menu_;
    PhonesRow phones_;
    std::optional<RoomDialog> new_room_;
    std::optional<protocol::Configure> settings_;
    std::optional<Knock> knock_;
};

}  // namespace goldstone::ui
