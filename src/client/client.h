// One player's side of the protocol, without I/O: messages are folded into a state, and requests wait in an outbox.
#pragma once

#include <span>
#include <utility>

#include "client/chat.h"
#include "client/class_room.h"
#include "client/table.h"
#include "gomoku/record.h"
#include "protocol/people_messages.h"

namespace goldstone::client {

enum class Link : std::uint8_t { Connecting, Online, Reconnecting, Ended };

// How well the link is carrying, as a phone's bars would show it.
enum class Signal : std::uint8_t { Poor, Fair, Good };

// The last refusal.
struct Notice {
    Refusal refusal = Refusal::BadRequest;
    std::string request;  // the type of what was refused, if anything
    Time at;
    int serial = 0;  // rises with each, so that a repeat can be told from the one before
};

// A copy of the host's database, on its way.
struct Copy {
    int serial = 0;
    std::string bytes;
    std::int64_t size = 0;

    bool complete() const { return size > 0 && std::ssize(bytes) >= size; }
};

// The host's latest word on each.
struct Club {
    std::vector<protocol::TournamentInfo> tournaments;
    std::optional<protocol::TournamentPage> page;
    std::optional<protocol::Ladder> ladder;
    std::optional<protocol::Profile> profile;
    std::optional<protocol::GameRecord> record;

    const protocol::TournamentInfo* open_tournament() const {
        return tournaments.empty() || tournaments.front().finished ? nullptr : &tournaments.front();
    }
};

struct State {
    Link link = Link::Connecting;
    std::optional<Refusal> cause;           // why the link ended, or is being made again
    std::optional<std::string> other_hall;  // the hall that answered, if the link ended because it is another
    std::optional<int> waiting;             // for the host's approval, under this number
    protocol::Welcome me;
    protocol::HallState hall;
    bool storage_failed = false;
    protocol::You you;
    protocol::Lobby lobby;
    protocol::Browse browsing;
    std::optional<ClassRoom> room;
    std::optional<Table> table;
    Chat chat;
    Club club;
    std::optional<protocol::ShownBoard> shown_board;  // by the host, to everyone
    // For the host alone.
    protocol::EntryRequests entry_requests;
    std::optional<protocol::PeoplePage> people;
    std::optional<protocol::Imported> imported;  // the answer to the last list sent
    std::optional<Copy> copy;
    std::optional<Notice> notice;
    int renamings = 0;  // rises with each, so that whoever asked for one can tell that it is done
    PlayerId last_renamed{};
    bool settled = false;  // the host has said where we are, and not only welcomed us
    int epoch = 0;         // rises whenever requests may have been lost: to a link, a storage fault or the limit
    Millis round_trip{};
    Signal signal = Signal::Good;
    std::optional<Time> frozen_at;

    // The time to read countdowns and clocks at: it stands still while the host's clocks do, or the link is down.
    Time game_time(Time now) const { return frozen_at.value_or(now); }
};

class Client {
public:
    explicit Client(protocol::Hello hello);

    const State& state() const { return state_; }
    Chat& chat() { return state_.chat; }
    // For this client alone: hides the player's chat, and declines their challenges.
    void mute(PlayerId player, bool muted);

    // While the link is down, a submission is kept until it is up again and anything else is dropped.
    void send(protocol::Request request);
    // Fetches the room's published data into ClassRoom::download, and hands it over when it is whole.
    void start_download();
    std::optional<golden::Archive> take_download();

    // The tables at which this player's games have ended or been judged, though they may have moved on since.
    std::vector<Table> take_finished_tables() { return std::exchange(finished_tables_, {}); }
    // The game that GetGame has fetched, once.
    std::optional<gomoku::Record> take_record();
    // For the host of a lesson: sets ClassRoom::projected. With none, the projector follows the lesson.
    void project(std::optional<int> stage) {
        if (state_.room) state_.room->projected = stage;
    }

    // For the host: sends a class list in pieces. The answer comes in State::imported.
    void send_list(std::span<const Member> members, bool keep_others, bool preview);
    // For the host: fetches a copy of the database into State::copy, and hands it over when it is whole.
    void start_copy();
    void cancel_copy() { state_.copy.reset(); }
    std::optional<std::string> take_copy();

    // For whoever does the I/O.
    void connected();
    void receive(const protocol::Message& message, Time now);
    void tick(Time now);
    void lost();
    void end(Refusal cause);
    void set_round_trip(Millis round_trip) { state_.round_trip = round_trip; }
    void set_signal(Signal signal) { state_.signal = signal; }
    bool has_mail() const { return !outbox_.empty(); }
    std::vector<protocol::Request> take_outbox() { return std::exchange(outbox_, {}); }

private:
    void fold(const protocol::Welcome& welcome, Time now);
    void fold(const protocol::Error& error, Time now);
    void fold(const protocol::Pong&, Time) {}
    void fold(const protocol::HallState& hall, Time now);
    void fold(const protocol::You& you, Time now);
    void fold(const protocol::Lobby& lobby, Time now);
    void fold(const protocol::Chat& chat, Time now);
    void fold(const protocol::RoomState& room, Time now);
    void fold(const protocol::TableState& table, Time now);
    void fold(const protocol::WaitingForHost& waiting, Time now);
    void fold(const protocol::Renamed& renamed, Time now);
    void fold(const protocol::EntryRequests& requests, Time) { state_.entry_requests = requests; }
    void fold(const protocol::PeoplePage& people, Time) { state_.people = people; }
    void fold(const protocol::Imported& imported, Time) { state_.imported = imported; }
    void fold(const protocol::TournamentList& list, Time now);
    void fold(const protocol::TournamentPage& page, Time) { state_.club.page = page; }
    void fold(const protocol::Ladder& ladder, Time) { state_.club.ladder = ladder; }
    void fold(const protocol::Profile& profile, Time) { state_.club.profile = profile; }
    void fold(const protocol::GameRecord& record, Time) { state_.club.record = record; }
    void fold(const protocol::StudyBoard& study, Time) { state_.shown_board = study.board; }
    void fold(const protocol::CopyPiece& piece, Time now);
    void fold(ClassRoom& room, const protocol::SeatState& seat, Time now);
    void fold(ClassRoom& room, const protocol::Accepted& accepted, Time now);
    void fold(ClassRoom& room, const protocol::Roster& roster, Time now);
    void fold(ClassRoom& room, const protocol::Progress& progress, Time now);
    void fold(ClassRoom& room, const protocol::RoundResult& result, Time now);
    void fold(ClassRoom& room, const protocol::YourRound& round, Time now);
    void fold(ClassRoom& room, const protocol::HistoryPage& page, Time now);
    void fold(ClassRoom& room, const protocol::RoundPage& page, Time now);
    void fold(ClassRoom& room, const protocol::DataPage& page, Time now);
    void fold(ClassRoom& room, const protocol::GameForm& form, Time now);
    void fold(ClassRoom& room, const protocol::Outcomes& outcomes, Time now);
    void fold(ClassRoom& room, const protocol::Corrections& corrections, Time now);
    void fold(ClassRoom& room, const protocol::Desk& desk, Time now);
    void fold(ClassRoom& room, const protocol::StageResult& result, Time now);
    void send_plan_pieces(protocol::OpenRoom& open);

    void decline_muted_challengers();
    void forget_places_left();
    void fetch_history(const ClassRoom& room);
    void catch_up();

    protocol::Hello hello_;
    State state_;
    std::vector<protocol::Request> outbox_;

    std::vector<protocol::Chat> early_chat_;  // chat has its own channel, and can overtake the welcome
    std::vector<Table> finished_tables_;
    bool fetching_history_ = false;
    bool returned_ = false;  // to the same place, on a new link
    std::optional<Time> retry_at_;
    Time now_;  // as last told
};

}  // namespace goldstone::client
