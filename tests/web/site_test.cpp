// Routes and guards, without a socket.
#include "web/site.h"

#include <doctest/doctest.h>

#include <array>

#include "core/file.h"
#include "support/files.h"
#include "web/guards.h"
#include "web/inbox.h"

using namespace goldstone;
using namespace goldstone::web;
using namespace std::chrono_literals;

namespace {

constexpr std::array<PageFile, 3> small_page{{
    {"index.html", R"(<p title="Lobby">)"},
    {"app.js", "start()"},
    {"style.css", "p {}"},
}};

Answer route(std::string target, Headers headers = {}, std::string method = "GET") {
    static const Site site{
        small_page, {"games.example.edu"}, [](const Request& request) { return plain_response(200, request.query()); }};
    headers.try_emplace("host", "192.168.1.20:6180");
    return site({std::move(method), std::move(target), std::move(headers)});
}

Response get(std::string target, Headers headers = {}, std::string method = "GET") {
    const Answer answer = route(std::move(target), std::move(headers), std::move(method));
    return std::holds_alternative<DeferredResponse>(answer) ? std::get<DeferredResponse>(answer)()
                                                            : std::get<Response>(answer);
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace

TEST_CASE("a host answers to its addresses and its own names, and to no name that a stranger could register") {
    const OwnNames names{
        "Teacher-PC.cs.example.edu",
        search_domains("# search old.example\nnameserver 10.0.0.1\nsearch lab.example.edu. example.edu\n"),
        {"Games.example.org"}};
    for (const char* host : {"10.0.0.7", "203.0.113.9:8080", "[::1]:6180", "localhost:6180", "a.localhost",
                             "teacher-pc", "TEACHER-PC:6180", "teacher-pc.local.:6180", "teacher-pc-2.local",
                             "teacher-pc.lan", "teacher-pc.cs.example.edu", "teacher-pc.lab.example.edu",
                             "teacher-pc.example.edu", "games.example.org:80"}) {
        CAPTURE(host);
        CHECK(is_own_host(host, names));
    }
    for (const char* host :
         {"", ":6180", "evil.example", "teacher-pc.evil.example", "teacher-pc.local.evil.example",
          "10.0.0.7.evil.example", "localhost.evil.example", "evillocalhost", "other.local", "teacher-pc-x.local",
          "teacher-pc.old.example", "other.example.edu", "x.games.example.org", "10.0.0.7, evil.example",
          "10.0.0.7:80; script-src *", "a; script-src *.localhost", "evil.example@10.0.0.7", "[]", "[::1"}) {
        CAPTURE(host);
        CHECK_FALSE(is_own_host(host, names));
    }
    CHECK(get("/", {{"host", "games.example.edu"}}).status == 200);
    for (const char* path : {"/", "/ws", "/data/games.json"})
        CHECK(get(path, {{"host", "evil.example"}}).status == 403);
}

TEST_CASE("only the host's own pages, and programs with no Origin, get a socket or data") {
    for (const char* origin : {"", "http://192.168.1.20:6180", "https://192.168.1.20:6180"})
        CHECK(std::holds_alternative<Upgrade>(route("/ws", {{"upgrade", "WebSocket"}, {"origin", origin}})));
    for (const char* origin : {"null", "http://evil.example", "http://192.168.1.20", "http://192.168.1.20:61800",
                               "http://192.168.1.21:6180", "http://192.168.1.20:6180.evil.example"}) {
        CAPTURE(origin);
        CHECK(get("/ws", {{"upgrade", "websocket"}, {"origin", origin}}).status == 403);
        CHECK(get("/data/", {{"origin", origin}}, "POST").status == 403);
    }
    CHECK(is_own_origin("http://teacher-pc", "Teacher-PC:80"));
}

TEST_CASE("a URL path is looked up in a list, and never on disk") {
    CHECK(get("/?lang=zh").body == small_page[0].bytes);
    CHECK(get("/app.js").headers["Content-Type"] == "text/javascript; charset=utf-8");
    for (const char* path : {"/../app.js", "//app.js", "/app.js/", "/%61pp.js", "app.js", "", "*", "/etc/passwd"})
        CHECK(get(path).status == 404);
    CHECK(get("/data").headers["Location"] == "/data/");
    CHECK(get("/data/1.csv?pin=7").body == "pin=7\n");
    CHECK(get("/ws").status == 426);
    CHECK(get("/", {}, "POST").status == 405);
    CHECK(get("/data/1.csv", {}, "DELETE").status == 405);
}

TEST_CASE("every response forbids inline code, framing and other sites") {
    for (const char* path : {"/", "/missing", "/data/"}) {
        const std::string policy = get(path).headers["Content-Security-Policy"];
        CHECK(policy.starts_with("default-src 'none'; script-src 'self'; style-src 'self';"));
        CHECK(contains(policy, "connect-src 'self' ws://192.168.1.20:6180;"));
        CHECK(contains(policy, "frame-ancestors 'none'"));
    }
    CHECK_FALSE(contains(get("/", {{"host", "evil.example"}}).headers["Content-Security-Policy"], "evil"));
}

TEST_CASE("a browser keeps a file only for as long as it is unchanged") {
    Response first = get("/app.js");
    CHECK(first.headers["Cache-Control"] == "no-cache");
    const Headers cached{{"if-none-match", "W/" + first.headers["ETag"]}};
    CHECK(get("/app.js", cached).status == 304);
    CHECK(get("/app.js", cached).body.empty());
    CHECK(get("/style.css", cached).status == 200);
}

TEST_CASE("the page gets the refusals and the phrases that its scripts translate, and no others") {
    const std::string chinese = get("/zh.json").body;
    int phrases = 0;
    for (const auto& file : std::filesystem::directory_iterator{test::fixture_path("../assets/web")}) {
        const std::string script = *read_file(file.path(), 1);
        for (auto at = script.find("tr(\""); at != std::string_view::npos; at = script.find("tr(\"", at + 1)) {
            const std::string literal{script.substr(at + 3, script.find('"', at + 4) - at - 2)};
            CHECK_MESSAGE(contains(chinese, literal), literal);
            ++phrases;
        }
    }
    CHECK(phrases > 200);
    CHECK(contains(chinese, R"("It is not your turn.":)"));
    for (const char* key : {R"("Host LAN game":)", R"("":)"}) CHECK_FALSE(contains(chinese, key));
    CHECK(contains(get("/refusals.json").body, R"("not_your_turn":"It is not your turn.")"));
}

TEST_CASE("a form's values are decoded, and broken escapes stay as they are") {
    CHECK(form_value("room_pin=1&pin=%E9%87%91+a%2b", "pin") == "金 a+");
    CHECK(form_value("pin=%4&x=1", "pin") == "%4");
    CHECK(form_value("pin=%zz%-1%", "pin") == "%zz%-1%");
    CHECK(form_value("&&pin&pins=1", "pin").empty());
}

TEST_CASE("a connection that has had its share of the inbox waits for the host, and others do not") {
    int wakes = 0;
    Inbox inbox{[&] { ++wakes; }};
    const Event flood{Event::Kind::Received, ConnectionId{1}, std::string(5000, 'x')};
    CHECK(inbox.put(flood));
    CHECK(inbox.put(flood));
    CHECK_FALSE(inbox.put(flood));
    CHECK(inbox.put({Event::Kind::Received, ConnectionId{2}, "{}"}));
    const Inbox::Batch batch = inbox.take();
    CHECK(batch.events.size() == 4);
    CHECK(batch.held_back == std::vector{ConnectionId{1}});
    CHECK(wakes == 1);
    CHECK(inbox.put(flood));
    CHECK(wakes == 2);
}

TEST_CASE("a file is gzipped for a browser that takes that, under a tag of its own") {
    Response plain = get("/app.js");
    Response packed = get("/app.js", {{"accept-encoding", "gzip, deflate"}});
    CHECK_FALSE(plain.headers.contains("Content-Encoding"));
    CHECK(packed.headers["Content-Encoding"] == "gzip");
    CHECK(packed.body.starts_with("\x1F\x8B"));
    CHECK(packed.headers["ETag"] != plain.headers["ETag"]);
    CHECK(plain.headers["Vary"] == "Accept-Encoding");
}
