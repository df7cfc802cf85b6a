#include "ui/hall/lobby.h"

#include "core/text.h"
#include "ui/hall/frame.h"
#include "ui/hall/pin_dialog.h"
#include "ui/hall/wording.h"
#include "ui/kit/qr.h"

namespace goldstone::ui {

using namespace protocol;

namespace {

constexpr float room_row = 56;

std::string describe(Activity activity) {
    switch (activity) {
        case Activity::Idle: return tr("Free");
        case Activity::Seeking: return tr("Seeking a game");
        case Activity::Waiting: return tr("At a table");
        case Activity::Playing: return tr("Playing");
        case Activity::Watching: return tr("Watching");
        case Activity::GoldenPoint: return tr("Golden Point");
        case Activity::Offline: break;
    }
    return tr("Offline");
}

std::string describe(const RoomInfo& room) {
    std::string stage = room.round == 0 ? tr("Not started") : round_label(room.round, room.options.rounds);
    if (room.phase == RoomPhase::Finished) stage = tr("Game over");
    return joined({stage, player_count(room.players), tr("{0} × the mean", room.options.factor.text())});
}

void draw_person(Rect row, const Person& person, const Session& session) {
    avatar(row.cut_left(26, space::medium), person.name);
    text(row.cut_right(38, space::small), std::to_string(person.rating), type::caption.right());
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
    const std::string back = session.host.is_ours && !session.host.is_practice ? tr("Stop hosting") : tr("Leave");
    if (session_bar(area, session, {.back = back, .title = tr("Lobby"), .note = state.hall.title}).back) {
        session.intend(intent::Disconnect{});
    }
    if (session.is_host() && !session.host.is_practice) draw_host_strip(area, session);
    draw_challenges(area, session);

    Rect side = area.cut_right(std::clamp(area.w * 0.3F, 300.0F, 420.0F), space::gap);
    const float wanted = 68 + (room_row + space::small) * std::max(static_cast<float>(state.lobby.rooms.size()), 1.5F);
    draw_rooms(area.cut_top(std::min(wanted, std::max(area.h * 0.45F - 40, 132.0F)), space::gap), session);
    tables_.draw(area, session);
    const Rect talk = side.cut_bottom(std::max(side.h * 0.45F, 190.0F), space::gap);
    draw_people(side, session);
    chat.draw(talk, session);

    if (person_menu_.draw(session, chat) == PersonMenu::Choice::Challenge) tables_.challenge(person_menu_.person());
    if (new_room_ && !new_room_->draw(session)) new_room_.reset();
    if (settings_) draw_host_settings(session);
    if (knock_) draw_pin_dialog(session);
    phones_.draw_dialog(session);
}

void LobbyScreen::draw_host_strip(Rect& area, const Session& session) {
    const HostFacts& host = session.host;
    // The code has 33 modules, and a tall window has room for 4 pixels each.
    const float code = area.h > 620 ? 132 : 99;
    const float rows = 2 * height::compact + space::medium;
    Rect strip =
        area.cut_top(host.web.address.empty() ? rows + space::padding : code + 2 * space::small, space::medium);
    fill(strip, colour::card, radius::card);
    strip.cut_right(space::padding);
    strip.cut_left(host.web.address.empty() ? space::padding : space::small);
    if (!host.web.address.empty()) qr_code(strip.cut_left(code, space::gap), host.web.url());
    strip = strip.middle(rows);
    draw_host_row(strip.cut_top(height::compact, space::medium), session);
    phones_.draw(strip, session);
}

void LobbyScreen::draw_host_row(Rect row, const Session& session) {
    const HallState& hall = session.state.hall;
    if (button_right("lobby.settings", row, tr("Host settings")))
        settings_ = Configure{{}, hall.title, hall.pin.value_or(""), hall.chat};
    if (button_right("lobby.projector", row, tr("Projector"), {.icon = Icon::FullScreen, .tip = "F11"}))
        session.intend(intent::Project{});
    if (!hall.pin.value_or("").empty()) badge(row, tr("PIN {0}", *hall.pin), colour::gold, Align::Right);

    const auto& addresses = session.host.addresses;
    if (addresses.empty()) {
        text(row, tr("This computer is not on a network yet, so nobody else can join."), type::body.in(colour::red));
        return;
    }
    text_piece(row, session.host.discoverable ? tr("Others press Join, or type") : tr("Others join by typing"),
               type::body.muted());
    text_piece(row, addresses.front(), type::heading.in(colour::gold), space::tight);
    if (icon_button("lobby.copy", row.cut_left(height::compact, space::small), Icon::Copy, tr("Copy the address"))) {
        copy_to_clipboard(addresses.front());
        toast(tr("Copied {0}", addresses.front()));
    }
}

void LobbyScreen::draw_host_settings(const Session& session) {
    Modal dialog{"hosting", tr("Host settings"), 460,
                 Modal::chrome_with_footer + 2 * labelled_height + height::control};
    Rect buttons = dialog.footer();
    const auto line = [&](Id id, const std::string& label, std::string& value, std::size_t max_length) {
        const auto clean = clean_line(value, max_length);
        text_field(id, labelled(dialog.body, label), value,
                   {.error = clean ? "" : tr(explain(clean.error())), .max_length = max_length});
        return static_cast<bool>(clean);
    };
    const bool title_good = line("hosting.title", tr("Name in the list of games"), *settings_->title, max_title_length);
    const bool pin_good = line("hosting.pin", tr("PIN for newcomers (optional)"), *settings_->pin, max_pin_length);
    toggle("hosting.chat", dialog.body.cut_top(height::control), tr("Players may chat"), *settings_->chat);

    const bool saved = button("hosting.save", buttons.cut_right(120), tr("Save"),
                              {Look::Gold, title_good && pin_good && session.live()});
    if (saved) session.send(*settings_);
    if (saved || dialog.dismissed()) settings_.reset();
}

void LobbyScreen::draw_rooms(Rect area, const Session& session) {
    auto [header, body] = card(area, tr("Golden Point"));
    const auto& rooms = session.state.lobby.rooms;
    if (session.is_host()) {
        Rect actions = header.middle(height::compact);
        const ButtonOptions options{rooms.empty() ? Look::Gold : Look::Plain, session.live(), Icon::Plus};
        if (button_right("lobby.new_room", actions, tr("New room"), options)) new_room_.emplace(session.preferences);
    }
    if (rooms.empty()) {
        return empty_state(body, tr("Everyone picks a number. The closest to 0.618 × the mean wins."),
                           session.is_host() ? tr("Open a room, and the others can join it.")
                                             : tr("The host has not opened a room yet."));
    }
    const List list{"lobby.rooms",
                    body,
                    rooms.size(),
                    {.row_height = room_row, .gap = space::small, .look = RowLook::Raised, .margin = 0}};
    for (const Row& row : list) draw_room(row, rooms[rooms.size() - 1 - row.index], session);
}

void LobbyScreen::draw_room(const Row& row, const RoomInfo& room, const Session& session) {
    Rect inside = row.area.inset(space::gap, space::small);
    const bool over = room.phase == RoomPhase::Finished;
    const Rect join = over ? Rect{} : inside.cut_right(78, space::small).middle(34);
    Rect actions = inside.cut_right(100).middle(34);
    // One who has a seat may return to it even when nobody else may join.
    const ButtonOptions options{room.joinable ? Look::Outline : Look::Plain, session.live(), Icon::None,
                                room.joinable ? "" : tr("Only for those who already have a seat")};
    if (!over && button(id_of("lobby.join", row.index), join, tr("Join"), options)) knock({room.room}, session);
    if (button_right(id_of("lobby.watch", row.index), actions, over ? tr("Results") : tr("Watch"),
                     {over ? Look::Plain : Look::Link, session.live()})) {
        knock({.room = room.room, .watch = true}, session);
    }
    Rect title = inside.row(0, 2);
    if (room.has_pin) icon(title.cut_left(14, space::small), Icon::Lock);
    text(title, room_title(room.title), type::title);
    text(inside.row(1, 2), describe(room), type::caption);
}

void LobbyScreen::knock(JoinRoom request, const Session& session) {
    session.send(request);
    const bool asking = !request.pin.empty();
    knock_ = Knock{std::move(request), session.state.notice ? session.state.notice->serial : 0, asking};
}

void LobbyScreen::draw_pin_dialog(const Session& session) {
    const auto& notice = session.state.notice;
    const bool answered = notice && notice->serial != knock_->notice_before && notice->request == JoinRoom::type;
    if (answered) knock_->asking_pin = notice->refusal == Refusal::PinNeeded || notice->refusal == Refusal::WrongPin;
    if (!knock_->asking_pin) return;
    const Answer answer = ask_for_pin(knock_->request.pin, answered && notice->refusal == Refusal::WrongPin);
    if (answer == Answer::Yes) knock(knock_->request, session);
    if (answer == Answer::No) knock_.reset();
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

    const List list{"lobby.people", body, lobby.players.size(), options};
    for (const Row& row : list) {
        const Person& person = lobby.players[row.index];
        draw_person(row.area, person, session);
        const bool picked = list.clicked() == row.index || list.right_clicked() == row.index;
        if (picked && person.player != session.me()) person_menu_.open(person, row.area, true);
    }
}

}  // namespace goldstone::ui
