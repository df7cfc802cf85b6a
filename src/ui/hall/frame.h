// What every screen of a session has at its top: the bar, and a banner while the link or the host is in trouble.
#pragma once

#include "ui/kit/kit.h"
#include "ui/session.h"

namespace goldstone::ui {

// Fills in the bar's status and avatar, cuts the bar and any banner off `area`, and insets the rest by space::gap.
TopBar session_bar(Rect& area, const Session& session, TopBarOptions options);

// Asks for the next picture when a countdown that shows whole seconds will have changed.
void redraw_for_countdown(Millis left);

}  // namespace goldstone::ui
