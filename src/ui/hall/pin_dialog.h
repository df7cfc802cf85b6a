// Asking for the PIN of a host or a room.
#pragma once

#include "ui/kit/kit.h"

namespace goldstone::ui {

// `wrong` says that the last one tried was refused. Its controls are pin.field, pin.join and pin.close.
Answer ask_for_pin(std::string& pin, bool wrong);

}  // namespace goldstone::ui
