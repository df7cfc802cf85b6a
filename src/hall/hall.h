// The authoritative state of a host, and the router of requests to its parts. It does no I/O: requests and the time go
// in, and effects come out.
#pragma once

#include "hall/admission.h"
#include "hall/club/ladder.h"
#include "hall/club/shown_board.h"
#include "hall/members/list_upload.h"
#include "hall/members/moderation.h"
#include "hall/publisher.h"

namespace goldstone::hall {

// `now.time` is any steady clock. From it the hall keeps play time, which its rooms and tables run on.
class Hall {
public:
    explicit Hall(Setup setup) : context_{std::move(setup)} {}
    Hall(const Hall&) = delete;
    Hall& operator=(const Hall&) = delete;

    // First the stored records, if any, then open().
    void replay(const protocol::Record& record);
    Effects open(Now now);

    // `address` is the IPv4 address that the connection comes from.
    void connect(ConnectionId connection, Now now, std::uint32_t address = 0);
    Effects receive(ConnectionId connection, std::string_view text, Now now);
    Effects handle(ConnectionId connection, const protocol::Request& request, Now now);
    // The link is lost, so its player is away.
    Effects disconnect(ConnectionId connection, Now now);
    // The other end has said goodbye, so its player is absent.
    Effects take_goodbye(ConnectionId connection, Now now);
    // The connection has sent nothing for protocol::silence_reported, or has been heard again.
    void set_silent(ConnectionId connection, bool silent, Now now);
    Effects tick(Now now);
    std::optional<Time> next_deadline() const;

    // Every record given out so far is stored, so old rounds can be let go of and recalled when they are asked for.
    void stored();

    // The host has not been running: the time since the last call is charged to nobody, and clocks stand still for a
    // while.
    Effects interrupt(Now now);
    // Ends every game as it stands, for a host that starts afresh.
    Effects wind_up(Now now);
    // Says goodbye to everyone.
    Effects close();

    // What the host's own program may do without being a player.
    Result<Effects> configure(const protocol::Configure& change);
    Result<GameId> open_room(const protocol::OpenRoom& open, Effects& effects, Now now);
    Result<Effects> edit_room(const protocol::EditRoom& edit, Now now);
    Result<Effects> open_tournament(const protocol::OpenTournament& open, Now now) {
        return tournaments_.handle({}, open, now);
    }
    bool has_open_tournament() const { return tournaments_.is_open(); }
    // Tells everyone the web server's port, if it has changed, so that any window can show the QR code.
    Effects announce_web(std::optional<int> port, bool publishing) { return publisher_.announce_web(port, publishing); }

    std::vector<protocol::RoomInfo> rooms() const { return rooms_.list(); }
    std::vector<ConnectionId> connections() const { return connections_.all(); }
    bool holding() const { return context_.time.hold().is_on(); }
    bool network_is_out() const { return context_.time.hold().network_is_out(); }
    // Whether someone with a seat in a room may still come back within the grace.
    bool anyone_away_from_a_room() const { return rooms_.anyone_away(); }
    protocol::Advert advert() const { return publisher_.advert(); }

private:
    Effects greet(ConnectionId connection, const protocol::Hello& hello, Now now);
    Effects bring_up_to_date(ConnectionId connection, Now now);
    Result<Effects> let_in(const protocol::LetIn& answer, Now now);
    Result<Effects> route(PlayerId player, const protocol::Request& request, Now now);
    Effects run_throttled(ConnectionId connection, const protocol::Request& request, Now now);
    // Follows whatever may have changed a game or a player.
    Effects settle(Now now);
    Effects follow_hold(Now now);
    std::optional<Time> next_in_play() const;

    HallContext context_;
    Connections connections_{context_.people};
    Rooms rooms_{context_};
    ChatLog chat_{context_};
    Approvals approvals_{context_};
    Admission admission_{context_, connections_, rooms_, approvals_};
    Moderation moderation_{context_, connections_, rooms_, chat_};
    ListUpload list_upload_{context_, connections_, rooms_};
    Tournaments tournaments_{context_, rooms_};
    TournamentPages tournament_pages_{context_, rooms_, tournaments_};
    ClubLadder ladder_{context_};
    BoardShow board_show_{context_};
    Publisher publisher_{context_, connections_, rooms_, chat_, approvals_, tournament_pages_};
};

}  // namespace goldstone::hall
