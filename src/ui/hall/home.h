// The first screen: host, join, or do something that needs no host.
#pragma once

#include <variant>

#include "protocol/lobby_messages.h"
#include "ui/hall/door_dialogs.h"
#include "ui/preferences.h"

namespace goldstone::ui {

namespace home {

struct Listing {
    std::string address;
    protocol::Advert advert;
};

// Why the last try came to nothing. It is shown beside its cause.
struct Problem {
    enum class Place : std::uint8_t { Name, Hosting, Port, Joining, Pin, Number, Code, HostKey };
    Place place = Place::Joining;
    Phrase message;
    bool was_wrong = false;  // what a dialog asks for was given, and refused
};

struct View {
    std::vector<Listing> listings;
    std::vector<Phrase> unfinished;  // the games that hosting would resume
    std::vector<std::string> classes;
    bool opening = false;
    std::optional<std::string> joining;
    std::optional<int> waiting;  // for the host's approval, under this number
    std::optional<Problem> problem;
};

struct Host {
    bool resume = true;
    bool another_port = false;
};
struct Practise {};
struct Join {
    std::string address;
    std::string hall;  // if it was picked from the list
    std::string host_key;
};
struct GivePin {
    std::string pin;
};
struct GiveClaim {
    Claim claim;
};
// The class in the preferences has changed.
struct ChooseClass {};
// Stops trying, and clears the problem.
struct Dismiss {};
enum class Go : std::uint8_t { LocalGame, Computer, Record, History, Classes, Lessons, Puzzles };

using Intent = std::variant<Host, Join, GivePin, GiveClaim, ChooseClass, Dismiss, Go, Practise>;

}  // namespace home

class HomeScreen {
public:
    std::optional<home::Intent> draw(Rect area, const home::View& view, Preferences& preferences);

private:
    void draw_corner(Rect row, Preferences& preferences);
    void draw_name(Rect& column, const home::View& view, Preferences& preferences);
    void draw_class_choice(Rect row, const home::View& view, Preferences& preferences);
    void draw_hosting(Rect column, const home::View& view);
    void draw_archives(Rect row, const home::View& view);
    void draw_joining(Rect area, const home::View& view, Preferences& preferences);
    void draw_listings(Rect area, const home::View& view);
    void draw_door(const home::View& view, Preferences& preferences);
    void draw_dialogs();

    std::optional<home::Intent> intent_;
    std::string pin_;
    Claim claim_;
    std::string host_key_;
    bool giving_host_key_ = false;
    bool starting_afresh_ = false;
    bool reading_help_ = false;
};

}  // namespace goldstone::ui
