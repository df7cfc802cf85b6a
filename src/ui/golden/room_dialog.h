// The dialog in which the host sets a Golden Point room's options.
#pragma once

#include "ui/kit/kit.h"
#include "ui/session.h"

namespace goldstone::ui {

class RoomDialog {
public:
    // For a new room, or for one that is open.
    explicit RoomDialog(const Preferences& preferences);
    explicit RoomDialog(const client::GoldenRoom& room);

    // False once it is closed.
    bool draw(const Session& session);

private:
    bool draw_numbers(Rect column);
    void draw_switches(Rect column);
    void send(const Session& session) const;

    std::optional<GameId> room_;
    std::string title_;
    std::string pin_;
    golden::Options options_;
    std::string factor_ = options_.factor.text();
    bool plays_ = true;
    bool started_ = false;
    bool entered_ = false;
};

}  // namespace goldstone::ui
