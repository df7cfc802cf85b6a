#include "ui/hall/frame.h"

#include "ui/hall/wording.h"
#include "ui/people/entry_requests.h"
#include "ui/room/figures.h"
#include "ui/top_bar.h"

namespace goldstone::ui {
namespace {

struct Warning {
    std::string message;
    Tone tone = Tone::Notice;
    bool may_leave = false;
};

std::optional<Warning> warning_for(const Session& session) {
    const client::State& state = session.state;
    if (session.host.storage_error) {
        return Warning{
            tr("Play is paused, and goes on by itself once this is mended. {0}", *session.host.storage_error),
            Tone::Error};
    }
    if (state.storage_failed) return Warning{tr(explain(Refusal::StorageFailed)), Tone::Error, true};
    if (state.link == client::Link::Reconnecting && state.cause == Refusal::HostClosed) {
        return Warning{tr("The host has stopped hosting. If they start again, you will be back in your place."),
                       Tone::Notice, true};
    }
    if (state.link == client::Link::Reconnecting)
        return Warning{tr("Reconnecting… Your place is kept."), Tone::Notice, true};
    if (state.hall.holding) return Warning{tr("The clocks are stopped for a few seconds while everyone reconnects.")};
    const auto round = state.room ? state.room->round_of_lost_number() : std::nullopt;
    if (!round) return std::nullopt;
    return Warning{state.room->has_forms() ? tr("Your last answer did not arrive in time.")
                                           : tr("Your last number for round {0} did not arrive in time.", *round),
                   Tone::Error};
}

void describe_link(const client::State& state, TopBarOptions& bar) {
    const auto delay = state.round_trip.count();
    if (state.link != client::Link::Online) {
        bar.status = tr("Offline");
        bar.status_tip = tr("The host cannot be reached.");
    } else if (state.signal == client::Signal::Good) {
        bar.status = tr("{0} ms", delay);
        bar.status_tip = tr("The connection to the host is good.");
        bar.status_bars = 3;
    } else {
        const bool poor = state.signal == client::Signal::Poor;
        bar.status = poor ? tr("Poor · {0} ms", delay) : tr("Fair · {0} ms", delay);
        bar.status_tip = tr("The network is slow or dropping packets. What you send may arrive late, so submit early.");
        bar.status_bars = poor ? 1 : 2;
        bar.status_colour = poor ? colour::red : colour::text;
    }
}

}  // namespace

TopBar session_bar(Rect& area, const Session& session, TopBarOptions options) {
    describe_link(session.state, options);
    options.name = session.state.me.name;
    const bool has_people = session.is_host() && !session.host.is_practice && !session.state.table;
    if (has_people) options.actions_width += button_width(tr("People"), {Look::Link}) + space::small;
    TopBar bar = top_bar(area, options);
    // With so many buttons, a notice needs the place of the status too.
    if (has_people) bar.notices.w = bar.actions.x - space::small - bar.notices.x;
    if (has_people && button_left("bar.people", bar.actions, tr("People"), {Look::Link}))
        session.intend(intent::Show::People);
    area = area.inset(space::gap);

    if (bar.avatar_clicked) open_menu("bar.menu");
    const bool english = language() == Language::English;
    const auto chosen = menu("bar.menu", bar.avatar,
                             {{tr("{0}: name and private code…", session.state.me.name), !session.host.is_practice},
                              {english ? "中文" : "English"},
                              {tr("Past games"), !session.state.table},
                              {tr("Study board"), !session.state.table},
                              {.label = session.host.is_practice ? tr("Stop practising")
                                        : session.host.is_ours   ? tr("Stop hosting")
                                                                 : tr("Leave this host"),
                               .danger = true}});
    if (chosen == 0) session.intend(intent::Show::Account);
    if (chosen == 1) session.preferences.language = english ? Language::Chinese : Language::English;
    if (chosen == 2) session.intend(intent::ShowPastGames{});
    if (chosen == 3) session.intend(intent::OpenStudy{});
    if (chosen == 4) session.intend(intent::Disconnect{});

    if (const auto warning = warning_for(session)) {
        const float action = warning->may_leave ? button_width(tr("Leave")) : 0;
        const Notice notice{"banner", bar.notices, warning->message, warning->tone, action};
        if (warning->may_leave && button("banner.leave", notice.actions, tr("Leave")))
            session.intend(intent::Disconnect{});
    }
    draw_entry_notice(bar.notices, session);
    return bar;
}

void draw_closed_room(Rect& notices, const Session& session) {
    const auto& room = session.state.you.closed_room;
    if (!room) return;
    const std::string message = joined(
        {tr("The host closed the room “{0}”", room_title(*room)), room->leaders ? winners_line(*room->leaders) : "",
         room->total
             ? finishing_place(room->rank.value_or(0), room->seats, total_text(*room->total, room->precise_total))
             : ""});
    const Notice notice{"closed_room", notices, message, Tone::Notice, button_width(tr("OK"))};
    if (button("closed_room.ok", notice.actions, tr("OK"), {.enabled = session.live()}))
        session.send(protocol::Leave{});
}

std::optional<int> draw_pager(Id id, Rect& area, int page, int count, int page_size) {
    if (count <= page_size) return std::nullopt;
    auto shown = static_cast<std::size_t>(page);
    const Rect place = area.cut_bottom(height::compact).centred(pager_width, height::compact);
    const bool turned = pager(id, place, shown, static_cast<std::size_t>((count - 1) / page_size + 1));
    return turned ? std::optional{static_cast<int>(shown)} : std::nullopt;
}

void redraw_for_countdown(Millis left) {
    if (left > Millis{0}) redraw_in((left - Millis{1}) % 1000 + Millis{1});
}

}  // namespace goldstone::ui
