// What a screen has while the app is connected to a host: the state to show, and a place for the user's intents.
#pragma once

#include <variant>
#include <vector>

#include "client/client.h"
#include "gomoku/record.h"
#include "ui/preferences.h"
#include "ui/slide.h"

namespace goldstone::ui {

namespace intent {

struct Disconnect {};
struct AddBots {
    int count = 0;
};
struct Project {
    Projection how = Projection::Toggle;
};
struct ShowPastGames {
    std::optional<GameId> game;  // to open at once
};
struct ShowLessons {};
struct OpenStudy {};
// SessionScreens takes this one itself: back to the board that the host is showing.
struct WatchBoard {};
// SessionScreens takes this one itself.
struct ShowClub {
    bool ladder = false;
    std::optional<PlayerId> profile;
};
struct ExportTournament {
    enum class As : std::uint8_t { Page, CrossTable, Pairings, Standings, Games };
    GameId tournament{};
    As as = As::Page;
    std::filesystem::path path;
};

// See client::ClassRoom::projected.
struct ProjectStage {
    std::optional<int> stage;
};
// Fetches the room's data and shows its analysis, from where it can be saved.
struct Analyse {};
struct ServeWeb {
    bool on = true;
    bool publishing = true;
    bool on_another_port = false;
    bool earlier_games = false;
};
// One of SessionDialogs.
enum class Show : std::uint8_t { Account, People, EntryRequests };
struct AskToRename {
    PlayerId player{};
    std::string name;
};
struct SignOut {};
struct SendList {
    std::vector<Member> members;
    bool keep_others = false;
    bool preview = false;
};
// In the free seat of the user's table.
struct SeatComputer {
    int level = 0;
};
struct Review {
    gomoku::Record record;
};
struct MarkRead {
    client::Conversation conversation;
};
struct OpenPrivate {
    PlayerId with{};
    std::string name;
};
struct ClosePrivate {
    client::Conversation conversation;
};
// For this user alone.
struct Mute {
    PlayerId player{};
    bool muted = true;
};

}  // namespace intent

using Intent =
    std::variant<protocol::Request, intent::Disconnect, intent::AddBots, intent::Project, intent::Analyse,
                 intent::ServeWeb, intent::MarkRead, intent::OpenPrivate, intent::ClosePrivate, intent::Mute,
                 intent::SeatComputer, intent::Review, intent::ShowPastGames, intent::Show, intent::AskToRename,
                 intent::SignOut, intent::SendList, intent::ShowLessons, intent::ProjectStage, intent::ShowClub,
                 intent::ExportTournament, intent::OpenStudy, intent::WatchBoard>;

// How others can reach the host that this window is connected to.
struct HostFacts {
    struct Network {
        std::string name;
        std::string ip;
    };
    struct Web {
        bool serving = false;
        bool publishing = false;
        std::string address;  // empty unless a phone could reach it
        std::optional<Phrase> problem;

        bool earlier_games = false;
        // The address of a proxy has its scheme already.
        std::string url() const { return address.find("://") == std::string::npos ? "http://" + address : address; }
    };

    std::vector<std::string> addresses;  // the first is shown
    bool is_ours = false;                // it runs in this app
    bool discoverable = true;
    bool is_practice = false;  // nobody else can join
    std::optional<Phrase> storage_error;
    std::vector<Network> networks;  // if it is ours, with the likeliest first
    std::size_t network = 0;        // the one whose addresses are shown
    Web web;
};

struct Session {
    const client::State& state;
    const HostFacts& host;
    Preferences& preferences;
    std::vector<Intent>& intents;
    bool projector_open = false;  // in a window of its own

    void send(protocol::Request request) const { intents.emplace_back(std::move(request)); }
    void intend(Intent intent) const { intents.push_back(std::move(intent)); }

    PlayerId me() const { return state.me.player; }
    bool is_host() const { return state.me.is_host; }
    // Whether a request would be acted on now.
    bool live() const { return state.link == client::Link::Online && !state.storage_failed; }
};

}  // namespace goldstone::ui
