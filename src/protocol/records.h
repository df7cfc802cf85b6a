// The facts that a host stores. Its state after a restart is these, replayed. Times named `time` are play time.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/ids.h"
#include "core/time.h"
#include "games/golden/round.h"
#include "games/room_options.h"
#include "gomoku/options.h"
#include "gomoku/tournament/tournament.h"
#include "gomoku/types.h"
#include "lesson/round.h"
#include "lesson/schedule.h"
#include "protocol/fields.h"
#include "protocol/large_variant.h"

namespace goldstone::protocol {

// These three replace the last of their kind.

struct HallSaved {
    std::string id;
    std::string title;
    std::string pin;
    bool chat = true;
    GameId last_game{};  // so that no id is used twice, even after its game is deleted
    TableId last_table{};
    std::optional<bool> gomoku;  // these two are on unless they are false
    std::optional<bool> rooms;
    std::optional<int> renamings;  // rises with each PlayerRenamed, for readers that keep names
    std::optional<int> return_seconds;
    GOLDSTONE_TYPE("hall", id, title, pin, chat, last_game, last_table, gomoku, rooms, renamings, return_seconds)
};

struct ClockSaved {
    Time time;
    GOLDSTONE_TYPE("clock", time)
};

struct PlayerSaved {
    PlayerId player{};
    std::string name;
    bool is_bot = false;
    std::vector<std::string> token_hashes;  // one for each device, the newest last
    int rating = 0;
    int games = 0;
    bool muted = false;
    std::string code;
    std::string member;  // the number on the class list, if they have been on it
    std::string listed_name;
    bool dropped = false;  // by a later list
    bool joined = true;    // false for a member who has only been imported
    bool removed = false;
    bool name_locked = false;  // the host chose it
    bool erased = false;
    PlayerId merged_into{};
    PlayerId invited_by{};  // a bot in a class, which a player other than the host brought
    GOLDSTONE_TYPE("player", player, name, is_bot, token_hashes, rating, games, muted, code, member, listed_name,
                   dropped, joined, removed, name_locked, erased, merged_into, invited_by)

    // Whether this still stands for a person, and not only for results in old games.
    bool is_current() const { return !erased && merged_into == PlayerId{}; }
    bool is_on_list() const { return !member.empty() && !dropped; }
};

// Rewrites the player's name in the records of all games. It is not kept, so it is never replayed.
struct PlayerRenamed {
    PlayerId player{};
    std::string name;
    GOLDSTONE_TYPE("player_renamed", player, name)
};

// Classroom games

struct RoomRecord {
    GameId game{};
};

// The first one opens the room.
struct RoomSaved : RoomRecord {
    std::string title;
    games::RoomOptions options;
    std::string pin;
    Timestamp at;
    std::optional<bool> locked;
    std::optional<games::Setup> setup;
    std::optional<std::string> plan;  // of a lesson, as its file; a room has this or a Setup, or neither
    std::optional<std::uint64_t> seed;
    GOLDSTONE_TYPE("room", game, title, options, pin, at, locked, setup, plan, seed)

    bool has_forms() const { return setup || plan; }
};

enum class Seating : std::uint8_t { In, Away, Gone };

struct SeatChanged : RoomRecord {
    PlayerId player{};
    std::string name;
    bool is_bot = false;
    Seating seating = Seating::In;
    std::optional<bool> ready;  // if it is given, nothing else has changed
    GOLDSTONE_TYPE("seat", game, player, name, is_bot, seating, ready)
};

struct RoundOpened : RoomRecord {
    int round = 0;
    Time time;
    Timestamp at;
    GOLDSTONE_TYPE("round_opened", game, round, time, at)
};

using games::Play;

// In a room with forms, `round` counts the steps of all its stages.
// This follows the RoundOpened of a first step: everyone's group and dealt values, in the order of their ids.
struct RoundDealt : RoomRecord {
    int round = 0;
    std::vector<Play> plays;
    GOLDSTONE_TYPE("round_dealt", game, round, plays)
};

// Precedes the RoundClosed of any step but the last: the same, with the decisions so far.
struct StepClosed : RoomRecord {
    int round = 0;
    std::vector<Play> plays;
    GOLDSTONE_TYPE("step_closed", game, round, plays)
};

// Precedes the RoundClosed of a last step: the same, with all the decisions and the outcomes.
struct RoundSettled : RoomRecord {
    int round = 0;
    std::vector<Play> plays;
    std::optional<lesson::Position> position;  // without one, it is that round of stage 1
    GOLDSTONE_TYPE("round_settled", game, round, plays, position)
};

// What a submission has besides its numbers. It replaces the player's last, and comes without a Submitted if it was
// wrong.
struct Answered : RoomRecord {
    int round = 0;
    PlayerId player{};
    games::Texts texts;
    games::Values counted;        // the tries so far
    std::vector<Rational> wrong;  // the numbers, if they were refused
    GOLDSTONE_TYPE("answered", game, round, player, texts, counted, wrong)
};

// The host has changed a stage's number of rounds or, without one, has cut it short.
struct StageChanged : RoomRecord {
    int stage = 0;
    std::optional<int> rounds;
    GOLDSTONE_TYPE("stage_changed", game, stage, rounds)
};

struct Submitted : RoomRecord {
    int round = 0;
    PlayerId player{};
    std::vector<Rational> numbers;
    Timestamp at;
    Millis response_ms{};
    GOLDSTONE_TYPE("submitted", game, round, player, numbers, at, response_ms)
};

struct PauseChanged : RoomRecord {
    bool paused = false;
    Time time;
    GOLDSTONE_TYPE("pause", game, paused, time)
};

struct TimeAdded : RoomRecord {
    Millis added_ms{};
    GOLDSTONE_TYPE("time_added", game, added_ms)
};

// The result of a round in a room without a Setup.
using ScoredRound = golden::Round;
// Reads one back from the store: whole, or one player's lines without G. Throws Failure.
using RecallRound = std::function<ScoredRound(GameId, int round, std::optional<PlayerId> only)>;

struct RoundClosed : RoomRecord {
    int round = 0;
    Time time;
    Timestamp at;
    std::shared_ptr<const ScoredRound> result;  // stored as rows, not as JSON; null in a room with a Setup
    // What a resuming host would otherwise have to read every row for. Older records lack them.
    std::optional<std::int64_t> best_total;
    std::optional<std::int64_t> twice_median_total;
    bool abridged = false;  // the result was replayed without its lines
    GOLDSTONE_TYPE("round_closed", game, round, time, at, best_total, twice_median_total)
};

struct RoomFinished : RoomRecord {
    Timestamp at;
    GOLDSTONE_TYPE("room_finished", game, at)
};

// The players have had the final result, so a restarted host need not bring the room back.
struct RoomArchived : RoomRecord {
    GOLDSTONE_TYPE("room_archived", game)
};

// Gomoku

struct TableRecord {
    GameId game{};
};

struct Contestant {
    PlayerId player{};
    std::string name;
    int rating = 0;
    int half_points = 0;
    GOLDSTONE_FIELDS(player, name, rating, half_points)
};

struct GomokuStarted : TableRecord {
    TableId table{};
    gomoku::Options options;
    Contestant first;
    Contestant second;
    Time time;
    Timestamp at;
    std::optional<Event> event;
    GOLDSTONE_TYPE("gomoku_started", game, table, options, first, second, time, at, event)
};

struct Moved : TableRecord {
    gomoku::Point point{};
    Time time;
    Timestamp at;
    GOLDSTONE_TYPE("moved", game, point, time, at)
};

struct Chose : TableRecord {
    gomoku::Choice choice{};
    Time time;
    GOLDSTONE_TYPE("chose", game, choice, time)
};

struct TookBack : TableRecord {
    gomoku::Side asker{};
    Time time;
    GOLDSTONE_TYPE("took_back", game, asker, time)
};

struct TablePaused : TableRecord {
    bool paused = false;
    Time time;
    GOLDSTONE_TYPE("table_paused", game, paused, time)
};

struct ClockExtended : TableRecord {
    gomoku::Side side{};
    Millis added_ms{};
    GOLDSTONE_TYPE("clock_extended", game, side, added_ms)
};

struct GomokuFinished : TableRecord {
    gomoku::Outcome outcome{};
    int first_rating_change = 0;
    Time time;
    Timestamp at;
    std::optional<gomoku::GameResult> result;  // older records lack it
    std::optional<bool> unplayed;              // it ended before both had moved
    std::optional<bool> judged;
    GOLDSTONE_TYPE("gomoku_finished", game, outcome, first_rating_change, time, at, result, unplayed, judged)
};

// An arbiter's result in place of a finished game's. 0-0 makes the game void.
struct ResultChanged {
    GameId game{};
    gomoku::GameResult result{};
    int first_rating_change = 0;
    GOLDSTONE_TYPE("result_changed", game, result, first_rating_change)
};

// A finished game in brief. It is not stored: a replay makes it from the game's records.
struct GomokuSummary {
    GameId game{};
    Contestant first;
    Contestant second;
    bool rated = true;
    Timestamp at;
    gomoku::GameResult result{};
    bool unplayed = false;  // it ended before both had moved
    int first_rating_change = 0;
    GOLDSTONE_TYPE("gomoku_summary", game, first, second, rated, at, result, unplayed, first_rating_change)

    bool is_void() const { return unplayed || result == gomoku::GameResult::Neither; }
    void apply(const ResultChanged& change) {
        result = change.result;
        first_rating_change = change.first_rating_change;
    }
};

// A tournament's id is from the same series as those of games. Each of its records replaces the last about the same
// thing.
struct TournamentRecord {
    GameId game{};
};

struct TournamentSaved : TournamentRecord {
    gomoku::TournamentRules rules;
    std::optional<int> min_players;  // see OpenTournament
    bool finished = false;
    Timestamp at;
    GOLDSTONE_TYPE("tournament", game, rules, min_players, finished, at)

    void apply_to(gomoku::Tournament& tournament) const {
        tournament.id = game;
        tournament.rules = rules;
        tournament.finished = finished;
    }
};

struct EntrySaved : TournamentRecord {
    gomoku::Entrant entrant;
    GOLDSTONE_TYPE("entry", game, entrant)

    void apply_to(gomoku::Tournament& tournament) const { tournament.set(entrant); }
};

struct PairingSaved : TournamentRecord {
    int round = 0;
    int board = 0;
    gomoku::Pairing pairing;
    GOLDSTONE_TYPE("pairing", game, round, board, pairing)

    void apply_to(gomoku::Tournament& tournament) const { tournament.set(round, board, pairing); }
};

using Record = LargeVariant<
    std::variant<HallSaved, ClockSaved, PlayerSaved, RoomSaved, SeatChanged, RoundOpened, Submitted, PauseChanged,
                 TimeAdded, RoundClosed, RoomFinished, RoomArchived, GomokuStarted, Moved, Chose, TookBack,
                 GomokuFinished, RoundDealt, RoundSettled, PlayerRenamed, StepClosed, Answered, StageChanged,
                 TablePaused, ClockExtended, ResultChanged, GomokuSummary, TournamentSaved, EntrySaved, PairingSaved>>;

}  // namespace goldstone::protocol
