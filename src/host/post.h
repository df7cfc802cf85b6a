// Sending the hall's letters without flooding the socket.
#pragma once

#include "hall/effects.h"
#include "host/web_door.h"
#include "net/transport.h"

namespace goldstone::host {

// Serialises each letter once, and sends them a few connections at a time, reading the socket between batches so that
// the acknowledgements do not overflow it. Then closes the connections that the hall is done with.
void post(const hall::Effects& effects, net::Transport& transport, WebDoor& web);

}  // namespace goldstone::host
