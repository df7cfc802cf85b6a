#include "protocol/codec.h"

#include <doctest/doctest.h>

#include <set>
#include <sstream>

#include "core/file.h"
#include "core/random.h"
#include "protocol/schema.h"
#include "support/files.h"

using namespace goldstone;
using namespace goldstone::protocol;

namespace {

// Each line of a fixture has every field of its type, so a field that is renamed is dropped and the line differs.
template <class Decode>
std::set<std::string_view> types_pinned_by(const char* fixture, const Decode& decode) {
    std::istringstream lines{*read_file(test::fixture_path(fixture), 1)};
    std::set<std::string_view> types;
    for (std::string line; std::getline(lines, line);) {
        CAPTURE(line);
        const auto value = decode(line);
        REQUIRE(value);
        CHECK(encode(*value) == line);
        types.insert(type_of(*value));
    }
    return types;
}

template <class Enum>
std::string spelled(Enum last) {
    const auto names = names_of(last);
    REQUIRE(names.size() == static_cast<std::size_t>(last) + 1);
    std::string all;
    for (const std::string_view name : names) all.append(all.empty() ? "" : " ").append(name);
    return all;
}

std::string complaint(std::string_view text) {
    const auto request = decode_request(text);
    return request ? "" : request.error().message;
}

}  // namespace

TEST_CASE("every request, message and record keeps its JSON") {
    CHECK(types_pinned_by("protocol/fixtures/requests.jsonl", decode_request).size() ==
          std::variant_size_v<Request::Variant>);
    CHECK(types_pinned_by("protocol/fixtures/messages.jsonl", decode_message).size() ==
          std::variant_size_v<Message::Variant>);
    CHECK(types_pinned_by("protocol/fixtures/records.jsonl", decode_record).size() ==
          std::variant_size_v<Record::Variant>);
    const std::string advert = R"({"type":"advert","version":1,"hall":"h","title":"t","port":2,"address":"10.0.0.1",)"
                               R"("online":3,"tables":4,"rooms":5,"round":6,"rounds":7,"has_pin":true})";
    CHECK(encode(*decode_advert(advert)) == advert);
}

TEST_CASE("every enumerator keeps its name") {
    CHECK(spelled(OfferKind::Rematch) == "draw takeback rematch");
    CHECK(spelled(ChatScope::Private) == "lobby room table private");
    CHECK(spelled(RoomPhase::Finished) == "waiting open break finished");
    CHECK(spelled(TablePhase::Finished) == "waiting playing finished");
    CHECK(spelled(PeopleFilter::NotSubmitted) == "all here missing not_submitted");
    CHECK(spelled(Seating::Gone) == "in away gone");
    CHECK(spelled(Activity::Offline) == "idle seeking waiting playing watching golden_point offline");
    CHECK(spelled(games::Publish::Never) == "live at_end never");
    CHECK(spelled(games::Matching::Random) == "fixed random");
    CHECK(spelled(games::BlockKind::Row) == "paragraph heading row");
    CHECK(spelled(gomoku::Stone::White) == "black white");
    CHECK(spelled(gomoku::Side::Second) == "first second");
    CHECK(spelled(gomoku::Rule::Renju) == "freestyle standard renju");
    CHECK(spelled(gomoku::Choice::MostFifths) == "black white place_two 1 2 3 4 5 6 7 8 9 10 11 12");
    CHECK(spelled(gomoku::Opening::Taraguchi10) == "free rif yamaguchi soosyrv8 taraguchi10");
    CHECK(spelled(gomoku::System::RoundRobin) == "swiss round_robin");
    CHECK(spelled(gomoku::GameResult::Neither) == "1-0 0-1 1/2 0-0");
    CHECK(spelled(gomoku::Ending::Passes) ==
          "five full_board resignation timeout abandoned agreement no_legal_move foul passes");
}

TEST_CASE("unknown fields are ignored, and missing or null ones take their defaults") {
    const auto request = decode_request(R"( {"colour":[1,{}], "seconds":null, "room":3, "type":"add_time"} )");
    CHECK(encode(*request) == R"({"type":"add_time","room":3,"seconds":30})");
}

TEST_CASE("all of JSON is read: a byte-order mark, a huge number, a name given twice") {
    const auto read = [](std::string_view text) { return encode(*decode_request(text)); };
    CHECK(read("\xEF\xBB\xBF{\"type\":\"leave\"}") == R"({"type":"leave"})");
    CHECK(read(R"({"type":"leave","id":123456789012345678901234567890})") == R"({"type":"leave"})");
    CHECK(read(R"({"type":"submit","round":1,"round":2,"numbers":[7]})") ==
          R"({"type":"submit","round":2,"numbers":["7"]})");
    CHECK(complaint(R"({"type":"leave","id":01})") == "That is not valid JSON in UTF-8.");
}

TEST_CASE("an error names the field at fault") {
    CHECK(complaint(R"({"type":"open_table","options":{"size":"big"}})") ==
          R"("options.size" must be a whole number in range.)");
    CHECK(complaint(R"({"type":"join_room","room":4294967296})") == R"("room" must be a whole number in range.)");
    CHECK(complaint(R"({"type":"offer","kind":"tea"})") == R"("kind" must be one of: draw takeback rematch.)");
}

TEST_CASE("a request may have 16 KiB and be nested 8 deep") {
    std::string request = R"({"type":"leave"})";
    request.resize(16384, ' ');
    CHECK(decode_request(request));
    CHECK(decode_request(request + " ").error().code == "too_large");
    CHECK(decode_request(R"({"type":"leave","x":[[[[[[["[[\"[[{{"]]]]]]]})"));
    CHECK(complaint(R"({"type":"leave","x":[[[[[[[[]]]]]]]]})") == "The JSON is nested more than 8 deep.");
}

TEST_CASE("text stays text") {
    const std::string text = "\",\"type\":\"leave\" \\ \n \x7F 金石 \U0001F600";
    CHECK(std::get<Say>(*decode_request(encode(Request{Say{.text = text}}))).text == text);
}

TEST_CASE("whatever a damaged request is read as, it is read the same again") {
    std::istringstream lines{*read_file(test::fixture_path("protocol/fixtures/requests.jsonl"), 1)};
    Random random{7};
    int readable = 0;
    for (std::string line; std::getline(lines, line);) {
        for (int attempt = 0; attempt < 60; ++attempt) {
            std::string text = line;
            text[random.below(text.size())] = static_cast<char>(random.below(256));
            const auto request = decode_request(text);
            // A move without a point has one off the board, which has no text.
            if (!request || std::holds_alternative<Move>(*request)) continue;
            ++readable;
            CHECK(encode(*decode_request(encode(*request))) == encode(*request));
        }
    }
    CHECK(readable > 100);
}

TEST_CASE("chat and pages have channels of their own") {
    CHECK(channel_of(Request{Say{}}) == Channel::Chat);
    CHECK(channel_of(Request{Move{}}) == Channel::Game);
    CHECK(channel_of(Message{Chat{}}) == Channel::Chat);
    CHECK(channel_of(Message{TableState{}}) == Channel::Game);
    for (const Message& page : std::vector<Message>{HistoryPage{}, RoundPage{}, DataPage{}}) {
        CHECK(channel_of(page) == Channel::Bulk);
    }
}

TEST_CASE("a message that no game could give is refused, wherever in it the value is") {
    const auto believed = [](const std::string& type, const std::string& fields) {
        return static_cast<bool>(decode_message(R"({"type":")" + type + "\"," + fields + "}"));
    };
    CHECK(believed("your_round", R"("round":1000000,"golden_point":"200","total":-2000000,"lines":[{"points":-2}])"));
    CHECK(believed("table", R"("seats":[{"rating_change":-16,"person":{"rating":-3}}])"));
    CHECK(believed("seat", R"("numbers":["-5","100000"],"precise_total":"-0.5")"));
    CHECK(believed("outcomes", R"("rounds":[{"own":{"payoff":"-1e12"},"room_means":{"bid":5000}}])"));
    CHECK_FALSE(believed("outcomes", R"("rounds":[{"own":{"payoff":"1e300"}}])"));
    CHECK(decode_message(R"({"type":"result","golden_point":"201"})").error().message ==
          R"("golden_point" is beyond what any host could give.)");
    CHECK_FALSE(believed("roster", R"("seats":-1)"));
    CHECK_FALSE(believed("roster", R"("standings":[{"rank":-1}])"));
    CHECK_FALSE(believed("roster", R"("page":2147483647)"));
    CHECK_FALSE(believed("seat", R"("total":-9223372036854775808)"));
    CHECK_FALSE(believed("room", R"("left_ms":9223372036854775807)"));
    CHECK_FALSE(believed("result", R"("summary":{"mean":1e308})"));
    CHECK_FALSE(believed("result", R"("summary":{"histogram":{"counts":[1,-1]}})"));
    CHECK_FALSE(believed("data", R"("rounds":[{"lines":[{"number":"-1e-400"}]}])"));
    CHECK_FALSE(believed("hall", R"("title":")" + std::string(5000, 'x') + '"'));
    CHECK_FALSE(decode_advert(R"({"type":"advert","online":-1})"));
}
