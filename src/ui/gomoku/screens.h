// The gomoku screens.
#pragma once

#include "ui/gomoku/replay_screen.h"
#include "ui/hall/chat_panel.h"

namespace goldstone::ui {

// The lobby's gomoku card: quick match, a new table and the list of tables.
class TablesCard {
public:
    void draw(Rect area, const Session&) { card(area, "Gomoku"); }
    // Opens the dialog that sets the rules of a challenge.
    void challenge(const protocol::Person&) {}
};

// Challenges to and from the player, wherever they are shown. Cuts what it needs off the top of `area`.
inline void draw_challenges(Rect&, const Session&) {}

// The whole window while the player is at a table.
class TableScreen {
public:
    void draw(Rect, const Session&, ChatPanel&) {}
};

// Two people at one computer. False once the user has left it.
class LocalGameScreen {
public:
    bool draw(Rect, Preferences&) { return false; }
    bool in_progress() const { return false; }
};

}  // namespace goldstone::ui
