#include "fuzz/targets/client.h"

#include <sstream>

#include "fuzz/targets/mutate.h"
#include "fuzz/targets/targets.h"
#include "protocol/codec.h"
#include "report/report.h"

namespace goldstone::fuzz {
namespace {

using namespace protocol;

// What a screen asks of the state.
void look_at(const client::State& state, Time now) {
    now = state.game_time(now);
    if (const auto& room = state.room) {
        require(room->history_known <= room->history.size(), "known history is history");
        require(!check(room->state.options), "a room's options are legal");
        clock_text(room->left(now).value_or(Millis{}));
        room->my_round(room->state.closed_rounds());
    }
    if (const auto& table = state.table) {
        require(table->game.options() == table->state.options, "a table's game is the one that was sent");
        for (const gomoku::Side side : {gomoku::Side::First, gomoku::Side::Second}) {
            clock_text(table->clock(side, now).value_or(Millis{}));
            clock_text(table->time_to_return(side, now).value_or(Millis{}));
        }
    }
}

void save_download(client::Client& client) {
    const auto archive = client.take_download();
    if (!archive) return;
    std::ostringstream out;
    for (const report::Format format : {report::Format::Csv, report::Format::Json, report::Format::Html}) {
        report::write(out, {.golden = {*archive}}, format);
    }
}

}  // namespace

bool follow(client::Client& client, std::string_view line, Time now) {
    if (line == "lost") {
        client.lost();
        client.connected();
    }
    if (line == "submit") client.send(Submit{1, {"23.5"}});
    if (line == "download") client.start_download();
    const auto message = decode_message(line);
    if (message) client.receive(*message, now);
    client.tick(now);
    const std::vector<Request> requests = client.take_outbox();
    require(requests.size() <= 8, "one message does not make a client flood its host", line);
    for (const Request& request : requests) encode(request);
    return static_cast<bool>(message);
}

bool try_client(std::string_view script) {
    client::Client client{{.name = "Ada"}};
    client.connected();
    Time now{Millis{1000}};
    bool taken = false;
    for (const std::string_view line : lines_in(script)) {
        now += Millis{300};
        taken = follow(client, line, now) || taken;
        look_at(client.state(), now);
        save_download(client);
    }
    return taken;
}

}  // namespace goldstone::fuzz
