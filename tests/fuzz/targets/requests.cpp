// Requests, into a real hall. A script has a line for each thing that happens to one of five connections, of which 0 is
// the host's and 4 has not said hello: `2{"type":…}` sends that, `2-` drops, `2+` comes back, and `t30` lets 30 s pass.
#include <algorithm>
#include <array>
#include <charconv>

#include "fuzz/targets/mutate.h"
#include "fuzz/targets/targets.h"
#include "hall/hall.h"
#include "protocol/codec.h"

namespace goldstone::fuzz {
namespace {

using namespace protocol;

class OpenHall {
public:
    OpenHall() {
        hall_.open(now_);
        for (std::size_t who = 0; who < connections_.size(); ++who) come_back(who);
    }

    bool follow(std::string_view line) {
        const unsigned first = take_settings(line);
        const std::size_t who = (first - '0') % connections_.size();
        bool taken = false;
        if (first == 't') {
            std::uint16_t seconds = 0;
            std::from_chars(line.data(), line.data() + line.size(), seconds);
            now_ = {now_.time + std::chrono::seconds{seconds}, now_.wall + std::chrono::seconds{seconds}};
        } else if (line == "-") {
            inspect(hall_.disconnect(connections_[who], now_));
        } else if (line == "+") {
            inspect(come_back(who));
        } else {
            taken = send(connections_[who], line);
        }
        inspect(hall_.tick(now_));
        require(hall_.next_deadline().value_or(Time::max()) > now_.time, "no deadline outlives its tick");
        return taken;
    }

private:
    hall::Effects come_back(std::size_t who) {
        connections_[who] = last_connection_ = next_id(last_connection_);
        hall_.connect(connections_[who], now_);
        if (who + 1 == connections_.size()) return {};
        // The first secret went to the hall itself.
        const Hello hello{
            .version = current_version, .token = std::to_string(who + 2), .host_key = who == 0 ? "key" : ""};
        return hall_.handle(connections_[who], hello, now_);
    }

    bool send(ConnectionId connection, std::string_view text) {
        const auto request = decode_request(text);
        const hall::Effects effects = hall_.receive(connection, text, now_);
        inspect(effects);
        if (!request) {
            const auto refusal_to_sender = [&](const hall::OutgoingMessage& item) {
                return std::ranges::equal(item.to, std::array{connection}) &&
                       std::holds_alternative<Error>(item.message);
            };
            require(effects.records.empty() && std::ranges::all_of(effects.outgoing, refusal_to_sender),
                    "a malformed request changes nothing and disturbs nobody", text);
            return false;
        }
        // A move that names no point has one off the board, which cannot be written.
        if (const auto* move = std::get_if<Move>(&*request); move != nullptr && move->point == Move{}.point)
            return true;
        const std::string written = encode(*request);
        const auto again = decode_request(written);
        require(written.size() > max_request_bytes || (again && encode(*again) == written), "a request reads back",
                written);
        return true;
    }

    static void inspect(const hall::Effects& effects) {
        for (const Record& record : effects.records) {
            const std::string text = encode(record);
            const auto again = decode_record(text);
            require(again && encode(*again) == text, "a record reads back", text);
        }
        for (const hall::OutgoingMessage& item : effects.outgoing) {
            const std::string text = encode(item.message);
            require(static_cast<bool>(decode_message(text)), "a client can read what the hall says", text);
        }
    }

    int secrets_ = 0;
    hall::Hall hall_{{"key", [this] { return std::to_string(++secrets_); }}};
    Now now_{Time{Millis{1000}}, Timestamp{Millis{1'772'357'400'000}}};
    std::array<ConnectionId, 5> connections_{};
    ConnectionId last_connection_{};
};

}  // namespace

bool try_requests(std::string_view script) {
    OpenHall hall;
    bool taken = false;
    for (const std::string_view line : lines_in(script)) taken = hall.follow(line) || taken;
    return taken;
}

}  // namespace goldstone::fuzz
