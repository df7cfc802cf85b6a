// The study board that the host shows: in a player's window, and on the projector.
#pragma once

#include "protocol/study_board.h"
#include "ui/hall/chat_panel.h"
#include "ui/session.h"

namespace goldstone::ui {

// Takes the place of the lobby. Returns false once the user has gone back to that.
bool draw_shown_board(Rect area, const Session& session, const protocol::ShownBoard& board, ChatPanel& chat);

void draw_board_slide(Rect area, const protocol::ShownBoard& board);

}  // namespace goldstone::ui
