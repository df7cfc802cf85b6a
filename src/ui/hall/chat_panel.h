// Chat: a tab for the room or table, one for the lobby and one for each private conversation.
#pragma once

#include "ui/kit/kit.h"
#include "ui/session.h"

namespace goldstone::ui {

class ChatPanel {
public:
    // Fills `area` with a card of its own.
    void draw(Rect area, const Session& session);
    // Brings up a private conversation, ready to type in.
    void talk_to(const Session& session, PlayerId player, const std::string& name);
};

// In the conversations that the panel would show.
int unread_lines(const client::State& state);

}  // namespace goldstone::ui
