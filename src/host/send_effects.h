// Sends the hall's messages, each over the transport that its recipient is connected by.
#pragma once

#include "hall/effects.h"
#include "host/message_encoder.h"
#include "host/web_transport.h"
#include "net/transport.h"

namespace goldstone::host {

// Sends the messages, then closes the connections that the hall is done with.
void send_effects(const hall::Effects& effects, EncodedMessages messages, net::Transport& transport, WebTransport& web);

}  // namespace goldstone::host
