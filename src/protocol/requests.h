// What a client may ask of a host. No request says who is asking: the connection does.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/ids.h"
#include "core/member.h"
#include "games/room_options.h"
#include "games/setup.h"
#include "gomoku/options.h"
#include "gomoku/tournament/tournament.h"
#include "gomoku/types.h"
#include "protocol/fields.h"
#include "protocol/large_variant.h"
#include "protocol/study_board.h"

namespace goldstone::protocol {

struct Hello {
    int version = 0;
    std::string name;
    std::string token;
    std::string pin;
    std::string host_key;
    bool is_bot = false;
    bool numbered = false;              // if the name is taken, add a number to it
    std::optional<bool> progress;       // takes a Progress in place of a Roster in which only submissions are new
    std::optional<bool> forms;          // can play in a room with a Setup; other clients are not shown those rooms
    std::optional<std::string> member;  // the number on the class list
    std::optional<std::string> code;    // with `member` or `name`, makes this device the same player
    std::optional<std::string> hall;    // the one that `token` is for; any other answers other_hall
    // A secret of the client's own, which stands for the token until that has been used, in case the welcome is lost.
    std::optional<std::string> attempt;
    std::optional<bool> recognise;  // can ask "Is this you?", so a known name gets code_needed
    std::optional<bool> newcomer;   // the answer was no
    std::optional<bool> ask_host;   // waits for the host's approval, in place of a code or a place on the list
    std::optional<bool> club;       // knows tournaments, renju's openings, passes and fouls that lose
    std::optional<bool> unrated;    // no game of this player's is rated
    GOLDSTONE_TYPE("hello", version, name, token, pin, host_key, is_bot, numbered, progress, forms, member, code, hall,
                   attempt, recognise, newcomer, ask_host, club, unrated)
};

// For a browser, which has no other way to learn that its connection has silently died.
struct Ping {
    GOLDSTONE_TYPE("ping")
};

// Which page of each live list this connection wants to be kept up to date on, counting from 0.
struct Browse {
    int players_page = 0;
    int tables_page = 0;
    int seats_page = 0;
    GOLDSTONE_TYPE("browse", players_page, tables_page, seats_page)
};

struct Leave {
    GOLDSTONE_TYPE("leave", )
};

// For a WebSocket, whose closing may only be a reload: the player is absent at once, as after a clean ENet disconnect.
struct Goodbye {
    GOLDSTONE_TYPE("goodbye", )
};

// As Goodbye, and the token that this connection came with stops working.
struct SignOut {
    GOLDSTONE_TYPE("sign_out", )
};

struct RenameSelf {
    std::string name;
    GOLDSTONE_TYPE("rename", name)
};

struct Say {
    ChatScope scope = ChatScope::Lobby;
    std::string text;
    PlayerId to{};
    GOLDSTONE_TYPE("say", scope, text, to)
};

// Classroom games

struct JoinRoom {
    GameId room{};
    std::string pin;
    bool watch = false;
    GOLDSTONE_TYPE("join_room", room, pin, watch)
};

struct Ready {
    bool ready = true;
    GOLDSTONE_TYPE("ready", ready)
};

struct Submit {
    int round = 0;
    std::vector<std::string> numbers;  // as typed
    GOLDSTONE_TYPE("submit", round, numbers)
};

struct GetRound {
    int round = 0;
    int page = 0;
    GOLDSTONE_TYPE("get_round", round, page)
};

struct GetHistory {
    int from_round = 1;
    GOLDSTONE_TYPE("get_history", from_round)
};

struct GetData {
    int from_round = 1;
    GOLDSTONE_TYPE("get_data", from_round)
};

// Gomoku

struct OpenTable {
    gomoku::Options options;
    bool ask_owner = false;
    GOLDSTONE_TYPE("open_table", options, ask_owner)
};

struct JoinTable {
    TableId table{};
    bool watch = false;
    GOLDSTONE_TYPE("join_table", table, watch)
};

struct Admit {
    PlayerId player{};
    bool accept = true;
    GOLDSTONE_TYPE("admit", player, accept)
};

struct Challenge {
    PlayerId player{};
    gomoku::Options options;
    GOLDSTONE_TYPE("challenge", player, options)
};

struct AnswerChallenge {
    PlayerId player{};
    bool accept = true;
    GOLDSTONE_TYPE("answer_challenge", player, accept)
};

struct QuickMatch {
    std::optional<gomoku::Options> options;  // none takes any
    GOLDSTONE_TYPE("quick_match", options)
};

// Withdraws a quick match, a challenge or a request for a seat.
struct Cancel {
    GOLDSTONE_TYPE("cancel", )
};

struct Move {
    gomoku::Point point{-1, -1};
    std::optional<int> step;  // of the table that the mover saw
    GOLDSTONE_TYPE("move", point, step)
};

struct Choose {
    std::optional<gomoku::Choice> choice;
    std::optional<int> step;
    GOLDSTONE_TYPE("choose", choice, step)
};

struct Resign {
    GOLDSTONE_TYPE("resign", )
};

struct Offer {
    std::optional<OfferKind> kind;
    GOLDSTONE_TYPE("offer", kind)
};

struct Answer {
    std::optional<OfferKind> kind;
    bool accept = true;
    GOLDSTONE_TYPE("answer", kind, accept)
};

struct WithdrawOffer {
    GOLDSTONE_TYPE("withdraw_offer", )
};

// The gomoku club

// Enters the open tournament, or withdraws from it. A host may name someone else.
struct Enter {
    bool entered = true;
    std::optional<PlayerId> player;
    GOLDSTONE_TYPE("enter", entered, player)
};

// Asks for a TournamentPage now and whenever it changes. Without a tournament, it asks for no more.
struct FollowTournament {
    GameId tournament{};
    int round = 0;  // 0 is the latest
    int standings_page = 0;
    int boards_page = 0;
    bool moves = false;
    GOLDSTONE_TYPE("follow_tournament", tournament, round, standings_page, boards_page, moves)

    auto operator<=>(const FollowTournament&) const = default;
};

struct GetLadder {
    int page = 0;
    GOLDSTONE_TYPE("get_ladder", page)
};

struct GetProfile {
    PlayerId player{};
    int page = 0;
    GOLDSTONE_TYPE("get_profile", player, page)
};

struct GetGame {
    GameId game{};
    GOLDSTONE_TYPE("get_game", game)
};

// For the host alone

struct HostOnly {};

struct Configure : HostOnly {
    std::optional<std::string> title;
    std::optional<std::string> pin;
    std::optional<bool> chat;
    std::optional<bool> gomoku;         // whether new games of gomoku may start
    std::optional<bool> rooms;          // whether rooms may be opened
    std::optional<int> return_seconds;  // how long a dropped player has to come back to a game of gomoku
    GOLDSTONE_TYPE("configure", title, pin, chat, gomoku, rooms, return_seconds)
};

struct RemovePlayer : HostOnly {
    PlayerId player{};
    GOLDSTONE_TYPE("remove_player", player)
};

struct MutePlayer : HostOnly {
    PlayerId player{};
    bool muted = true;
    GOLDSTONE_TYPE("mute_player", player, muted)
};

// Undoes RemovePlayer.
struct RestorePlayer : HostOnly {
    PlayerId player{};
    GOLDSTONE_TYPE("restore_player", player)
};

struct RenamePlayer : HostOnly {
    PlayerId player{};
    std::string name;
    GOLDSTONE_TYPE("rename_player", player, name)
};

// Cancels the player's tokens and code, so that only the host's approval brings them back.
struct ResetPlayer : HostOnly {
    PlayerId player{};
    GOLDSTONE_TYPE("reset_player", player)
};

struct MergePlayers : HostOnly {
    PlayerId player{};
    PlayerId into{};
    GOLDSTONE_TYPE("merge_players", player, into)
};

struct ErasePlayer : HostOnly {
    PlayerId player{};
    GOLDSTONE_TYPE("erase_player", player)
};

// Answers one of EntryRequests or, with no `request`, all that are uncontested.
struct LetIn : HostOnly {
    std::optional<int> request;
    bool accept = true;
    GOLDSTONE_TYPE("let_in", request, accept)
};

enum class PeopleFilter : std::uint8_t { All, Here, Missing, NotSubmitted };

// Asks for a PeoplePage, and with `follow` for a new one whenever it may have changed.
struct GetPeople : HostOnly {
    std::string search;
    PeopleFilter filter = PeopleFilter::All;
    int page = 0;
    bool follow = false;
    GOLDSTONE_TYPE("get_people", search, filter, page, follow)
};

// A piece of a class list. The last piece, which has no `more`, imports all of it or nothing.
struct ImportMembers : HostOnly {
    std::vector<Member> members;
    int offset = 0;  // how many came before
    bool more = false;
    bool keep_others = false;  // members who are not in this list stay
    bool preview = false;      // only counts
    GOLDSTONE_TYPE("import_members", members, offset, more, keep_others, preview)
};

// Asks for a piece of a copy of the database. Offset 0 begins a new copy.
struct GetCopy : HostOnly {
    std::int64_t offset = 0;
    GOLDSTONE_TYPE("get_copy", offset)
};

struct OpenRoom : HostOnly {
    std::string title;
    games::RoomOptions options;
    std::string pin;
    bool watch = false;                 // the host enters the room without taking a seat
    std::optional<games::Setup> setup;  // without one, the room plays Golden Point
    std::optional<std::string> plan;    // of a lesson: its file, or the rest of it
    std::optional<int> plan_offset;     // how many bytes came in PlanPieces
    std::optional<GameId> again;        // takes the plan of this room
    GOLDSTONE_TYPE("open_room", title, options, pin, watch, setup, plan, plan_offset, again)
};

// The start of a plan that is too long for one request.
struct PlanPiece : HostOnly {
    std::string text;
    int offset = 0;  // how many bytes came before
    GOLDSTONE_TYPE("plan_piece", text, offset)
};

struct OpenTournament : HostOnly {
    gomoku::TournamentRules rules;
    std::optional<int> min_players;  // if it is given, rounds are paired by themselves once so many have entered
    GOLDSTONE_TYPE("open_tournament", rules, min_players)
};

// Pairs the open tournament's next round and seats everyone. A Swiss goes on beyond its planned rounds.
struct PairRound : HostOnly {
    int round = 0;  // so that asking twice pairs no more
    GOLDSTONE_TYPE("pair_round", round)
};

// Games that are still running are annulled.
struct EndTournament : HostOnly {
    GOLDSTONE_TYPE("end_tournament", )
};

// For a board of the newest tournament, in any round. 0-0 annuls the game.
struct SetResult : HostOnly {
    int round = 0;
    int board = 0;
    std::optional<gomoku::GameResult> result;
    GOLDSTONE_TYPE("set_result", round, board, result)
};

// Two players change places in the last round, and their boards start afresh. One who is not in the round takes the
// other's place, or plays them if they have the bye.
struct SwapPlayers : HostOnly {
    PlayerId player{};
    PlayerId other{};
    GOLDSTONE_TYPE("swap_players", player, other)
};

// Sets the result of any game of gomoku, running or over. 0-0 annuls it.
struct JudgeGame : HostOnly {
    GameId game{};
    std::optional<gomoku::GameResult> result;
    GOLDSTONE_TYPE("judge_game", game, result)
};

struct PauseTable : HostOnly {
    std::optional<TableId> table;  // without one, every board of the tournament
    bool paused = true;
    GOLDSTONE_TYPE("pause_table", table, paused)
};

struct AddClockTime : HostOnly {
    TableId table{};
    PlayerId player{};
    int seconds = 60;
    GOLDSTONE_TYPE("add_clock_time", table, player, seconds)
};

// Shows a position to everyone, in place of the last one. Without a board, it stops showing.
struct ShowBoard : HostOnly {
    std::optional<ShownBoard> board;

    GOLDSTONE_TYPE("show_board", board)
};

struct RoomCommand : HostOnly {
    GameId room{};
};

struct EditRoom : RoomCommand {
    std::string title;
    games::RoomOptions options;
    std::string pin;
    std::optional<games::Setup> setup;  // if it is given, it must be for the same game
    std::optional<std::string> plan;    // replaces a lesson's
    GOLDSTONE_TYPE("edit_room", room, title, options, pin, setup, plan)
};

struct StartRound : RoomCommand {
    GOLDSTONE_TYPE("start_round", room)
};

struct Pause : RoomCommand {
    bool paused = true;
    GOLDSTONE_TYPE("pause", room, paused)
};

struct AddTime : RoomCommand {
    int seconds = 30;
    GOLDSTONE_TYPE("add_time", room, seconds)
};

struct CloseRound : RoomCommand {
    int round = 0;
    GOLDSTONE_TYPE("close_round", room, round)
};

struct EndGame : RoomCommand {
    GOLDSTONE_TYPE("end_game", room)
};

struct CloseRoom : RoomCommand {
    GOLDSTONE_TYPE("close_room", room)
};

// While a room is locked, only those who have a seat in it can sit down.
struct LockRoom : RoomCommand {
    bool locked = true;
    GOLDSTONE_TYPE("lock_room", room, locked)
};

// Takes their seats from those who are absent.
struct ClearAbsent : RoomCommand {
    GOLDSTONE_TYPE("clear_absent", room)
};

// Gives the stage that is being played, or one to come, more rounds.
struct ExtendStage : RoomCommand {
    int stage = 0;
    int rounds = 0;  // in all, so that asking twice adds no more
    GOLDSTONE_TYPE("extend_stage", room, stage, rounds)
};

// Plays no more of a stage. An open round is scored as it stands, unless nobody has decided in it.
struct SkipStage : RoomCommand {
    int stage = 0;
    GOLDSTONE_TYPE("skip_stage", room, stage)
};

using Request = LargeVariant<std::variant<
    Hello, Browse, Leave, Say, JoinRoom, Ready, Submit, GetRound, GetHistory, GetData, OpenTable, JoinTable, Admit,
    Challenge, AnswerChallenge, QuickMatch, Cancel, Move, Choose, Resign, Offer, Answer, Configure, RemovePlayer,
    MutePlayer, OpenRoom, EditRoom, StartRound, Pause, AddTime, CloseRound, EndGame, CloseRoom, Ping, Goodbye, LockRoom,
    ClearAbsent, SignOut, RenameSelf, RestorePlayer, RenamePlayer, ResetPlayer, MergePlayers, ErasePlayer, LetIn,
    GetPeople, ImportMembers, GetCopy, PlanPiece, ExtendStage, SkipStage, WithdrawOffer, Enter, FollowTournament,
    GetLadder, GetProfile, GetGame, OpenTournament, PairRound, EndTournament, SetResult, SwapPlayers, JudgeGame,
    PauseTable, AddClockTime, ShowBoard>>;

}  // namespace goldstone::protocol
