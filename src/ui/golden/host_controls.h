// The host's buttons for a Golden Point room, on its screen and on the projector.
#pragma once

#include "ui/golden/room_dialog.h"

namespace goldstone::ui {

class HostControls {
public:
    // Those that run a game: start, close the round, pause, add time.
    static void draw_running(Rect& row, const Session& session, const client::GoldenRoom& room);
    // All of them.
    void draw(Rect row, const Session& session, const client::GoldenRoom& room);
    // After the rest of the screen.
    void draw_dialogs(const Session& session, const client::GoldenRoom& room);

private:
    std::optional<RoomDialog> options_;
    bool ending_ = false;
};

}  // namespace goldstone::ui
