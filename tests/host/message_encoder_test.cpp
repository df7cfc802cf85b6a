// Encoding on two threads gives what encoding on one does.
#include "host/message_encoder.h"

#include <doctest/doctest.h>

#include "protocol/codec.h"

using namespace goldstone;

namespace {

hall::Effects numbered_messages(int count) {
    hall::Effects effects = hall::storing(protocol::ClockSaved{});
    for (int round = 1; round <= count; ++round) effects += hall::sending({ConnectionId{1}}, protocol::Accepted{round});
    return effects;
}

}  // namespace

TEST_CASE("messages are encoded in their order, however many there are, and the other work is done once") {
    host::MessageEncoder encoder;
    for (const int count : {0, 1, 31, 32, 33, 64, 5000, 65}) {
        int runs = 0;
        const host::EncodedMessages messages = encoder.encode_during(numbered_messages(count), [&] { ++runs; });
        CHECK(runs == 1);
        REQUIRE(std::ssize(messages) == count);
        int round = 0;
        for (const net::EncodedMessage& message : messages)
            REQUIRE(message.text() == protocol::encode(protocol::Message{protocol::Accepted{++round}}));
    }
}

TEST_CASE("an encoder can be destroyed straight after its work") {
    const hall::Effects effects = numbered_messages(32);
    for (int attempt = 0; attempt < 200; ++attempt)
        REQUIRE(host::MessageEncoder{}.encode_during(effects, [] { std::this_thread::yield(); }).size() == 32);
}

TEST_CASE("after other work that fails, the effects can be destroyed and the encoder used again") {
    host::MessageEncoder encoder;
    const auto fail = [] {
        std::this_thread::yield();
        throw Failure{Phrase::verbatim("full")};
    };
    for (int attempt = 0; attempt < 20; ++attempt)
        CHECK_THROWS_AS(encoder.encode_during(numbered_messages(1000), fail), Failure);
    CHECK(encoder.encode_during(numbered_messages(1000), [] {}).size() == 1000);
}
