#include "host/post.h"

#include <algorithm>

#include "protocol/codec.h"

namespace goldstone::host {
namespace {

// About half of the 208 KB that most systems allow a socket's buffer.
constexpr std::size_t batch_bytes = 96'000;
constexpr std::size_t datagram_overhead = 700;

struct Delivery {
    ConnectionId to;
    protocol::Channel channel;
    net::SharedText text;
};

}  // namespace

void post(const hall::Effects& effects, net::Transport& transport, WebDoor& web) {
    std::vector<Delivery> deliveries;
    std::vector<web::Parcel> parcels;
    for (const hall::Letter& letter : effects.letters) {
        const auto text = std::make_shared<const std::string>(protocol::encode(letter.message));
        for (const ConnectionId to : letter.to) {
            if (web::Server::owns(to)) {
                parcels.push_back({to, text});
            } else {
                deliveries.push_back({to, protocol::channel_of(letter.message), text});
            }
        }
    }
    for (const ConnectionId connection : effects.closes) {
        if (web::Server::owns(connection)) parcels.push_back({connection, nullptr});
    }
    web.send(std::move(parcels));

    // A reader's letters then share datagrams.
    std::ranges::stable_sort(deliveries, {}, &Delivery::to);

    std::size_t batch = 0;
    ConnectionId reader{};
    for (Delivery& delivery : deliveries) {
        if (std::exchange(reader, delivery.to) != delivery.to && (batch += datagram_overhead) > batch_bytes) {
            transport.pump();
            batch = 0;
        }
        batch += delivery.text->size();
        transport.send(delivery.to, delivery.channel, std::move(delivery.text));
    }
    for (const ConnectionId connection : effects.closes) transport.close(connection);
    transport.flush();
}

}  // namespace goldstone::host
