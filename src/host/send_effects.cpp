#include "host/send_effects.h"

#include "protocol/codec.h"

namespace goldstone::host {
namespace {

web::OutgoingText::Kind text_kind_of(const hall::OutgoingMessage& item) {
    using namespace protocol;
    using Kind = web::OutgoingText::Kind;
    const Message& message = item.message;
    if (std::holds_alternative<Chat>(message)) return Kind::Chat;
    if (std::holds_alternative<Progress>(message)) return Kind::ListChange;
    if (!std::holds_alternative<Roster>(message) && !std::holds_alternative<Lobby>(message)) return Kind::Play;
    return item.batched ? Kind::ListBatch : Kind::ListNow;
}

}  // namespace

void send_effects(const hall::Effects& effects, EncodedMessages messages, net::Transport& transport,
                  WebTransport& web) {
    auto next = messages.begin();
    std::vector<web::OutgoingText> texts;
    for (const hall::OutgoingMessage& item : effects.outgoing) {
        net::EncodedMessage& message = *next++;
        const protocol::Channel channel = protocol::channel_of(item.message);
        net::SharedText for_phones;
        for (const ConnectionId to : item.to) {
            if (!web::Server::owns(to)) {
                transport.send(to, channel, message);
                continue;
            }
            if (!for_phones) for_phones = std::make_shared<const std::string>(message.text());
            texts.push_back({to, for_phones, text_kind_of(item)});
        }
    }
    for (const ConnectionId connection : effects.closes) {
        if (web::Server::owns(connection)) texts.push_back({connection, nullptr});
        transport.close(connection);
    }
    web.send(std::move(texts));
    transport.flush();
}

}  // namespace goldstone::host
