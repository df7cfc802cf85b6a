// The cards beside the board in every game: the players, the status and its buttons.
#pragma once

#include <optional>
#include <string>

#include "gomoku/game.h"
#include "ui/gomoku/move_list.h"
#include "ui/kit/controls.h"

namespace goldstone::ui {

struct GameLayout {
    explicit GameLayout(Rect area);

    Rect board;
    Rect side;
    float gap;
    float player_height;
};

struct PlayerCard {
    std::string name;
    bool is_me = false;
    std::optional<gomoku::Stone> colour;
    std::string detail;  // such as the rating
    std::optional<int> rating_change;
    std::optional<int> half_points;
    std::optional<Millis> clock;
    std::string absence;  // in red, in place of the details
    bool to_act = false;
};

void draw_player(Rect area, const PlayerCard& player);

struct Status {
    std::string headline;
    std::string advice;
    Colour headline_colour = colour::text;
    bool urgent = false;             // the advice needs an answer
    bool shows_move_number = false;  // the headline says which move is shown
};

// What the player to act has to do, said to that player, and said about that player to everyone else.
std::string advice_to_player(const gomoku::Game& game);
std::string advice_about_player(const gomoku::Game& game, const std::string& name);

struct StatusCard {
    Rect body;
    Rect buttons;
};

// With `moves`, the card has the step buttons, and says so when an earlier position is shown.
StatusCard draw_status(Rect area, Status status, Steps steps, MoveList* moves, bool has_buttons = true);

// Fills the row with a place for each label, with as much to spare in each.
std::vector<Rect> places_for(const Labels& labels, Rect row, float gap);

// The buttons swap2.black, swap2.white and swap2.place_two, or swap2.N for a number of fifth moves.
std::optional<gomoku::Choice> draw_choices(Rect row, const gomoku::Game& game);

// The rules, and the name of a renju opening.
std::string note_on(const gomoku::Game& game);

// "Ada won", short enough for a status card's headline.
std::string winner_headline(const std::string& name);

}  // namespace goldstone::ui
