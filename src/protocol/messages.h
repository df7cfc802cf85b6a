// Everything that a host may tell a client.
#pragma once

#include <variant>

#include "gomoku/types.h"
#include "protocol/club_messages.h"
#include "protocol/desk_messages.h"
#include "protocol/form_messages.h"
#include "protocol/golden_messages.h"
#include "protocol/large_variant.h"
#include "protocol/lobby_messages.h"
#include "protocol/people_messages.h"
#include "protocol/study_board.h"

namespace goldstone::protocol {

struct TableSeat {
    Person person;
    bool present = true;  // false after dropping or leaving
    std::optional<gomoku::Stone> colour;
    std::optional<Millis> clock_ms;
    std::optional<Millis> return_ms;  // how long a dropped player has left to come back
    int half_points = 0;              // the running score of this pairing
    std::optional<int> rating_change;
    GOLDSTONE_FIELDS(person, present, colour, clock_ms, return_ms, half_points, rating_change)
};

struct OfferInfo {
    OfferKind kind = OfferKind::Draw;
    PlayerId from{};
    GOLDSTONE_FIELDS(kind, from)
};

// A step of a renju opening.
struct OpeningPrompt {
    Translated advice;         // to the player to act
    Translated news;           // for everyone else
    std::optional<int> reach;  // how far from the centre the stone may lie
    bool picks = false;        // one of the fifths is to be picked
    GOLDSTONE_FIELDS(advice, news, reach, picks)
};

// A gomoku table, whole, whenever anything at it changes.
struct TableState {
    TableId table{};
    gomoku::Options options;
    TablePhase phase = TablePhase::Waiting;
    std::optional<GameId> game;
    std::optional<Timestamp> started_at;
    int step = 0;                  // rises with every move, choice and takeback
    std::vector<TableSeat> seats;  // the side that opens, then the other
    std::string moves;             // a pos string
    std::vector<gomoku::Choice> choices;
    std::optional<PlayerId> to_act;
    std::optional<gomoku::Outcome> outcome;
    std::optional<OfferInfo> offer;
    std::vector<Person> applicants;
    int watching = 0;
    // What follows from the rules, for clients that do not know them. Each is absent where it does not apply.
    std::optional<std::string> forbidden;     // a pos string
    std::optional<std::string> winning_line;  // a pos string
    std::optional<int> opening_stones;        // of swap2, yet to be placed
    std::optional<std::vector<gomoku::Choice>> may_choose;
    std::optional<std::string> fifths;  // offered in a renju opening, as a pos string
    std::optional<OpeningPrompt> prompt;
    std::optional<Translated> opening_name;
    std::optional<bool> may_pass;
    std::optional<bool> paused;   // then nobody is to act
    std::optional<bool> is_void;  // it counts for no rating and in no profile
    std::optional<bool> judged;   // the outcome is the arbiter's
    std::optional<Event> event;
    GOLDSTONE_TYPE("table", table, options, phase, game, started_at, step, seats, moves, choices, to_act, outcome,
                   offer, applicants, watching, forbidden, winning_line, opening_stones, may_choose, fifths, prompt,
                   opening_name, may_pass, paused, is_void, judged, event)
};

using Message = LargeVariant<
    std::variant<Welcome, Error, HallState, You, Lobby, Chat, RoomState, SeatState, Accepted, Roster, RoundResult,
                 YourRound, HistoryPage, RoundPage, DataPage, TableState, Pong, Progress, GameForm, Outcomes,
                 WaitingForHost, Renamed, EntryRequests, PeoplePage, Imported, CopyPiece, Corrections, Desk,
                 StageResult, TournamentList, TournamentPage, Ladder, Profile, GameRecord, StudyBoard>>;

}  // namespace goldstone::protocol
