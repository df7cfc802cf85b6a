#include "ui/hall/screens.h"

#include <utility>

#include "ui/gomoku/study/shown_board.h"
#include "ui/people/entry_requests.h"
#include "ui/room/projector.h"

namespace goldstone::ui {

void SessionScreens::draw(Rect area, const Session& session, bool projecting) {
    const client::State& state = session.state;
    const auto room = state.room ? std::optional{state.room->state.room} : std::nullopt;
    const auto table = state.table && !room ? std::optional{state.table->state.table} : std::nullopt;
    follow_seat(state);
    if (room != room_ || table != table_) {
        if (room) screen_.emplace<RoomScreen>();
        if (table) screen_.emplace<TableScreen>();
        if (!room && !table) screen_.emplace<LobbyScreen>(seats_);
        if (table && state.table->state.event) club_.emplace(intent::ShowClub{});
        room_ = room;
        table_ = table;
    }
    show_notice(state);
    follow_tournament(session, projecting);
    if (projecting && !table) {
        remind(waiting_line(state.entry_requests));
        return draw_projector_with_controls(area, session);
    }
    draw_screen(area, session);
    follow_tournament(session, projecting);
    dialogs_.draw(session);
}

void SessionScreens::draw_screen(Rect area, const Session& session) {
    const auto& board = session.state.shown_board;
    if (!board && session.state.settled && session.live()) board_hidden_ = false;
    if (board && !board_hidden_ && !room_ && !table_) {
        board_hidden_ = !draw_shown_board(area, session, *board, chat_);
        if (board_hidden_) redraw_in({});
    } else if (!club_ || room_ || table_) {
        std::visit([&](auto& shown) { shown.draw(area, session, chat_); }, screen_);
    } else if (!club_->draw(area, session)) {
        club_.reset();
        redraw_in({});
    }
    std::erase_if(session.intents, [this](const Intent& intent) {
        if (std::holds_alternative<intent::WatchBoard>(intent)) board_hidden_ = false;
        const auto* wanted = std::get_if<intent::ShowClub>(&intent);
        if (wanted == nullptr) return false;
        club_.emplace(*wanted);
        redraw_in({});
        return true;
    });
}

// The projector shows the pages that the club's screen is at.
void SessionScreens::follow_tournament(const Session& session, bool projecting) {
    const client::Club& club = session.state.club;
    const bool projects = projecting || session.projector_open;
    protocol::FollowTournament wanted;
    if (club_ && (projects || (!room_ && !table_))) wanted = club_->followed(club);
    if (!club_ && projects && club.open_tournament() != nullptr) wanted.tournament = club.open_tournament()->tournament;
    wanted.moves = projects && wanted.tournament != GameId{};
    const std::pair now{wanted, wanted.tournament != GameId{} ? session.state.epoch : 0};
    if (session.live() && std::exchange(followed_, now) != now) session.send(wanted);
}

void SessionScreens::follow_seat(const client::State& state) {
    if (std::exchange(seats_token_, state.me.token) != state.me.token) {
        seats_.clear();
        if (std::holds_alternative<LobbyScreen>(screen_)) screen_.emplace<LobbyScreen>();
    }
    // Leaving before the first round gives the seat up.
    if (state.room && state.room->seat.seated && state.room->state.round > 0) seats_.insert(state.room->state.room);
}

void SessionScreens::show_notice(const client::State& state) {
    if (!state.notice || notice_shown_ == state.notice->serial) return;
    notice_shown_ = state.notice->serial;
    const client::Notice& notice = *state.notice;
    const bool shown_beside_its_cause =
        notice.request == protocol::Say::type || notice.request == protocol::Submit::type ||
        notice.request == protocol::RenameSelf::type || notice.request == protocol::RenamePlayer::type ||
        notice.request == protocol::ImportMembers::type || notice.refusal == Refusal::PinNeeded ||
        notice.refusal == Refusal::WrongPin;
    if (!shown_beside_its_cause) toast(tr(explain(notice.refusal)), Tone::Notice);
}

}  // namespace goldstone::ui
