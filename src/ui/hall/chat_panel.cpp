#include "ui/hall/chat_panel.h"

namespace goldstone::ui {

void ChatPanel::draw(Rect area, const Session&) { panel(area); }
void ChatPanel::talk_to(const Session&, PlayerId, const std::string&) {}
int unread_lines(const client::State&) { return 0; }

}  // namespace goldstone::ui
