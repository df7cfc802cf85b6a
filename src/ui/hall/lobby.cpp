#include "ui/hall/lobby.h"

#include "ui/hall/frame.h"
#include "ui/pictures/marks.h"

namespace goldstone::ui {

using namespace protocol;

namespace {

std::string describe(Activity activity) {
    switch (activity) {
        case Activity::Idle: return tr("Free");
        case Activity::Seeking: return tr("Seeking a game");
        case Activity::Waiting: return tr("At a table");
        case Activity::Playing: return tr("Playing");
        case Activity::Watching: return tr("Watching");
        case Activity::InRoom: return tr("In a room");
        case Activity::Offline: break;
    }
    return tr("Offline");
}

void draw_person(Rect row, const Person& person, const Session& session) {
    avatar(row.cut_left(26, space::medium), person.name);
    const Rect rating = row.cut_right(38, space::small);
    text(rating, std::to_string(person.rating), type::caption.right());
    tooltip(rating, tr("Gomoku rating"));
    const Colour tone =
        person.state == Activity::Seeking || person.state == Activity::Waiting ? colour::teal : colour::muted;
    text_piece(row, describe(person.state), type::tiny.in(tone).right());
    if (person.muted || session.state.chat.is_muted(person.player)) icon(row.cut_right(16, space::small), Icon::Mute);
    const bool room_for_badge = text_width(person.name) + badge_width(tr("Host")) + space::small < row.w;
    if (person.is_host && room_for_badge) badge(row, tr("Host"), colour::gold, Align::Right);
    text(row, person.name);
}

}  // namespace

void LobbyScreen::draw(Rect area, const Session& session, ChatPanel& chat) {
    const client::State& state = session.state;
    const bool hosting = session.host.is_ours && !session.host.is_practice;
    const bool has_history = session.is_host() && !session.host.is_practice;
    const float link = has_history ? button_width(tr("Past games"), {Look::Link}) : 0;
    TopBar bar = session_bar(area, session,
                             {.back = hosting ? tr("Stop hosting") : tr("Leave"),
                              .title = tr("Lobby"),
                              .note = state.hall.title,
                              .actions_width = link});
    if (bar.back) session.intend(intent::Disconnect{});
    if (has_history && button("lobby.past_games", bar.actions, tr("Past games"), {Look::Link}))
        session.intend(intent::ShowPastGames{});

    // The space goes to what is in use: an empty card shrinks first, and then the host's strip gives up its QR code.
    const bool has_gomoku = state.hall.gomoku != false || !state.lobby.tables.empty();
    const bool has_rooms = state.hall.rooms != false || !state.lobby.rooms.empty();
    const float tables_height = has_gomoku ? TablesCard::wanted_height(state.lobby) : 0;
    const float least_rooms =
        state.lobby.rooms.empty() ? RoomsCard::header_only : RoomsCard::wanted_height(state.lobby);
    if (session.is_host() && !session.host.is_practice)
        host_strip_.draw(area, session, least_rooms + space::gap + tables_height);

    Rect side = area.cut_right(std::clamp(area.w * 0.3F, 300.0F, 420.0F), space::gap);
    const float spare = area.h - space::gap - tables_height;
    float rooms_height =
        std::min(RoomsCard::wanted_height(state.lobby), std::max({spare, area.h * 0.45F - 40, 124.0F}));
    if (state.lobby.rooms.empty() && spare < 124) rooms_height = RoomsCard::header_only;
    if (has_rooms) rooms_.draw(area.cut_top(has_gomoku ? rooms_height : area.h, space::gap), session);
    if (has_gomoku) tables_.draw(area, session, !has_rooms || !rooms_.has_main_action(session));
    if (!has_rooms && !has_gomoku) empty_state(panel(area), tr("The host has turned the games off."));
    const Rect talk = side.cut_bottom(std::max(side.h * 0.45F, std::clamp(side.h - 236, 140.0F, 190.0F)), space::gap);
    draw_people(side, session);
    chat.draw(talk, session);
    draw_closed_room(bar.notices, session);
    draw_challenges(bar.notices, session);
    if (state.shown_board) {
        const Notice notice{"shown", bar.notices, tr("The host is showing a study board."), Tone::Plain,
                            button_width(tr("Watch"))};
        if (button("shown.watch", notice.actions, tr("Watch"))) session.intend(intent::WatchBoard{});
    }

    if (person_menu_.draw(session, chat) == PersonMenu::Choice::Challenge) tables_.challenge(person_menu_.person());
    rooms_.draw_dialogs(session);
    host_strip_.draw_dialogs(session);
}

void LobbyScreen::draw_people(Rect area, const Session& session) {
    const Lobby& lobby = session.state.lobby;
    auto [header, body] = card(area, tr("Players"));
    text(header, tr("{0} online", lobby.online), type::caption.right());
    if (const auto page = draw_pager("lobby.people_page", body, lobby.players_page, lobby.online)) {
        Browse browse = session.state.browsing;
        browse.players_page = *page;
        session.send(browse);
    }
    ListOptions options{.row_height = 38, .clickable = true};
    const auto mine = std::ranges::find(lobby.players, session.me(), &Person::player);
    if (mine != lobby.players.end()) options.mine = mine - lobby.players.begin();

    List list{"lobby.people", body, lobby.players.size(), options};
    for (const Row& row : list) {
        const Person& person = lobby.players[row.index];
        draw_person(row.area, person, session);
        const bool picked = list.clicked == row.index || list.right_clicked == row.index;
        if (picked && person.player != session.me()) person_menu_.open(person, row.area, true);
    }
}

}  // namespace goldstone::ui
