#include "ui/room/projector.h"

#include <utility>

#include "ui/club/tournament_controls.h"
#include "ui/club/tournament_slide.h"
#include "ui/form/form_results.h"
#include "ui/golden/figures.h"
#include "ui/golden/rounds.h"
#include "ui/gomoku/study/shown_board.h"
#include "ui/hall/phones.h"
#include "ui/hall/wording.h"
#include "ui/lesson/lesson_slide.h"
#include "ui/pictures/marks.h"
#include "ui/pictures/qr.h"
#include "ui/room/host_controls.h"

namespace goldstone::ui {

using namespace protocol;

namespace {

// The reveal: the bars rise, G drops in, then the winners.
constexpr Millis reveal_bars_rise{1200};
constexpr Millis fade{500};
constexpr Millis golden_point_at{1300};
constexpr Millis winners_at{2200};
// How long a result stays up when the next round has already opened, and before the final standings.
constexpr Millis result_stays{8000};

class HallSlide : Slide {
public:
    HallSlide(Rect area, const Session& session) : Slide{area}, session_{session}, lesson_{area} {}

    void draw(Rect area) const;

private:
    std::string address() const { return session_.host.addresses.empty() ? "" : session_.host.addresses.front(); }
    const HostFacts::Web& web() const { return session_.host.web; }
    bool takes_latecomers() const;
    std::string pins() const;
    void draw_invitation(Rect area) const;
    void draw_code_and_addresses(Rect area) const;
    void draw_join_line(Rect& area) const;
    void draw_waiting_room(Rect area, const client::ClassRoom& room) const;
    void draw_open_round(Rect area, const client::ClassRoom& room) const;
    void draw_reveal(Rect area, const client::ClassRoom& room) const;
    void draw_form_reveal(Rect area, const client::ClassRoom& room) const;
    void draw_winners(Rect column, const RoundResult& result, float opacity) const;
    void draw_final(Rect area, const client::ClassRoom& room) const;
    std::string countdown(const client::ClassRoom& room) const;
    std::string what_next(const client::ClassRoom& room) const;

    const Session& session_;
    LessonSlide lesson_;
};

float appearing(Time start) {
    if (now() >= start) return eased(start, fade);
    redraw_in(start - now());
    return 0;
}

void HallSlide::draw(Rect area) const {
    area = inside_margins(area);
    if (!session_.live()) {
        const std::string warning =
            session_.state.storage_failed ? tr("Paused: the host cannot save") : tr("Reconnecting…");
        put(area.cut_top(u(48)), warning, font(36, colour::red).centred());
    }
    if (!session_.state.room) {
        const TournamentInfo* open = session_.state.club.open_tournament();
        put(area.cut_bottom(u(88), u(12)),
            open != nullptr ? joined({tr(title_of(open->rules, open->tournament)), progress_of(*open)})
                            : tr("{0} online", session_.state.lobby.online),
            font(56, colour::teal).centred());
        return draw_invitation(area);
    }
    const client::ClassRoom& room = *session_.state.room;
    if (room.state.round == 0 && !room.is_over() && !room.projected) return draw_waiting_room(area, room);
    if (room.is_lesson()) {
        draw_join_line(area);
        return lesson_.draw(area, session_.state);
    }

    const Millis shown_for = now() - room.result_at;
    const bool has_result = room.result || !room.outcomes.empty();
    const bool fresh = has_result && shown_for < result_stays;
    if (fresh) redraw_in(result_stays - shown_for);
    if (room.is_over() && !fresh) return draw_final(area, room);
    // With no break between rounds, the result has had no time of its own.
    const bool unseen = fresh && room.state.options.break_seconds < 4 && !room.state.options.ready_every_round;
    if (!has_result || (room.is_open() && !unseen)) return draw_open_round(area, room);
    room.has_forms() ? draw_form_reveal(area, room) : draw_reveal(area, room);
}

bool HallSlide::takes_latecomers() const {
    return session_.state.room && takes_newcomers(*session_.state.room) && !address().empty();
}

std::string HallSlide::pins() const {
    const std::string host_pin = session_.state.hall.pin.value_or("");
    const std::string room_pin = session_.state.room ? session_.state.room->state.pin : "";
    return joined(
        {host_pin.empty() ? "" : tr("PIN {0}", host_pin), room_pin.empty() ? "" : tr("Room PIN {0}", room_pin)});
}

void HallSlide::draw_code_and_addresses(Rect area) const {
    qr_code(area.cut_left(std::min(area.h, area.w / 2), u(48)), web().url());
    area = area.middle(u(410));
    put(area.cut_top(u(64)), tr("Scan to play on your phone"), font(46));
    put(area.cut_top(u(44)), tr("or open in its browser"), light(28));
    put(area.cut_top(u(84), u(28)), web().address, font(68, colour::gold));
    put(area.cut_top(u(44)), tr("In the Goldstone app, press Join or type"), light(28));
    put(area.cut_top(u(56), u(8)), address(), font(44));
    const auto& room = session_.state.room;
    if (room) put(area.cut_top(u(42)), tr("Then join the room “{0}”", room_title(room->state)), font(30));
    put(area, pins(), font(34, colour::gold));
}

void HallSlide::draw_invitation(Rect area) const {
    if (!web().address.empty()) return draw_code_and_addresses(area);
    area = area.middle(u(300));
    const std::string& title = session_.state.hall.title;
    put(area.cut_top(u(64)),
        title.empty() ? tr("Open Goldstone and press Join") : tr("Open Goldstone and join “{0}”", title),
        font(46).centred());
    if (address().empty()) return;
    put(area.cut_top(u(52)), tr("or type this address"), light(30).centred());
    put(area.cut_top(u(124)), address(), font(104, colour::gold).centred());
    const auto& room = session_.state.room;
    put(area, joined({room ? tr("Then join the room “{0}”", room_title(room->state)) : "", pins()}),
        font(36).centred());
}

// For latecomers, cut off the bottom of `area`.
void HallSlide::draw_join_line(Rect& area) const {
    if (!takes_latecomers()) return;
    const bool phones_differ = !web().address.empty() && web().address != address();
    const std::string phones = !phones_differ ? "" : tr("Phones: {0}", web().address);
    put(area.cut_bottom(u(36), u(8)), joined({tr("Join at {0}", address()), phones, pins()}), light(26).centred());
}

void HallSlide::draw_waiting_room(Rect area, const client::ClassRoom& room) const {
    const Roster& roster = room.roster;
    put(area.cut_bottom(u(52), u(8)),
        joined({roster.present > 0 ? tr("{0} of {1} are ready", roster.ready, roster.present) : "", waiting_for(room)}),
        font(40, colour::teal).centred());
    if (room.is_lesson()) return draw_invitation(area);
    Rect rules = area.cut_bottom(u(140), u(16));
    fill(rules, colour::card, u(radius::card));
    rules = rules.inset(u(32), u(8));
    std::vector<std::string> steps;
    steps.reserve(room.form.rules.size());
    for (const Translated& rule : room.form.rules) steps.push_back(rule.in(language()));
    if (!room.has_forms()) std::ranges::copy(rule_steps(room.state.options), std::back_inserter(steps));
    for (std::size_t i = 0; i < steps.size(); ++i)
        put(rules.row(i, steps.size()), steps[i],
            font(std::min(29.0F, 96.0F / static_cast<float>(steps.size()))).strong(false).centred());
    draw_invitation(area);
}

std::string HallSlide::countdown(const client::ClassRoom& room) const {
    const auto left = running_countdown(session_.state, room);
    return left ? clock_text(*left) : "";
}

void HallSlide::draw_open_round(Rect area, const client::ClassRoom& room) const {
    const Roster& roster = room.roster;
    const int total = roster.submitted + roster.awaited;
    const std::string last =
        room.result && room.result->golden_point ? tr("Last G: {0}", room.result->golden_point->digits(5)) : "";
    draw_heading(area.cut_top(u(64)), round_label(room), room.state.paused ? tr("Paused") : last);
    if (takes_latecomers() && !web().address.empty()) {
        Rect column = area.cut_right(u(264), u(64)).middle(u(264 + 48));
        qr_code(column.cut_top(u(264)), web().url());
        put(column, tr("Scan to join"), light(28).centred());
    }
    draw_join_line(area);
    put(area.cut_bottom(u(64), u(24)),
        room.has_forms() ? game_title(room.state)
                         : tr("Closest to {0} × the mean wins", room.state.options.factor.text()),
        light(32).centred());
    progress_bar(area.cut_bottom(u(24), u(12)).inset(area.w * 0.1F, 0),
                 static_cast<float>(roster.submitted) / static_cast<float>(std::max(total, 1)), colour::teal);
    put(area.cut_bottom(u(84)), submitted_count(roster), font(60).centred());
    const std::string left = countdown(room);
    const std::string prompt = room.has_forms() ? tr("Make your decision") : tr("Pick your number");
    put(area, left.empty() ? prompt : left,
        font(left.empty() ? 96 : 240, room.state.paused ? colour::muted : colour::gold).centred());
}

std::string HallSlide::what_next(const client::ClassRoom& room) const {
    if (room.is_over()) return tr("Game over");
    if (room.state.paused) return tr("Paused");
    if (room.is_open()) return joined({tr("Round {0} is open", room.round_in_sight()), countdown(room)});
    if (room.state.phase == RoomPhase::Break) return tr("Next round in {0}", countdown(room));
    return tr("{0} of {1} are ready", room.roster.ready, room.roster.present);
}

void HallSlide::draw_reveal(Rect area, const client::ClassRoom& room) const {
    const RoundResult& result = *room.result;
    draw_heading(area.cut_top(u(64), u(16)), tr("Result of round {0}", result.round), what_next(room));
    draw_join_line(area);
    if (!result.golden_point) return put(area, tr("Nobody submitted a number"), light(56).centred());

    Rect column = area.cut_right(area.w * 0.36F, u(40));
    const float golden = appearing(room.result_at + golden_point_at);
    const Rect trend = area.cut_bottom(area.h * 0.38F, u(8));
    // One axis for all the rounds, so that the numbers can be seen to move down it.
    chart::HistogramChart bars = distribution_of(result, nullptr);
    bars.histogram = result.whole_range.value_or(bars.histogram);
    bars.counted = true;
    bars.grown = eased(room.result_at, reveal_bars_rise);
    for (chart::Marker& marker : bars.markers) {
        // Until its turn, G waits beyond the bins, where it is not drawn.
        if (golden == 0) marker.value = 2 * bars.histogram.high;
    }
    draw_chart("projector.chart", area, bars, u(24));
    cover("projector.chart", area);
    draw_golden_trend("projector.trend", trend, room, golden > 0 ? result.round : result.round - 1, u(22));
    cover("projector.trend", trend);

    if (golden == 0) return;
    put(column.cut_top(u(40)), tr("Golden point"), light(30).in(colour::muted.faded(golden)));
    put(column.cut_top(u(116)), result.golden_point->digits(5), font(104, colour::gold.faded(golden)));
    put(column.cut_top(u(40), u(28)),
        tr("{0} × mean {1}", room.state.options.factor.text(), chart::number_text(result.summary.mean, 5)),
        light(28).in(colour::muted.faded(golden)));
    if (const float opacity = appearing(room.result_at + winners_at); opacity > 0)
        draw_winners(column, result, opacity);
}

void HallSlide::draw_form_reveal(Rect area, const client::ClassRoom& room) const {
    const RoundOutcome& outcome = room.outcomes.back();
    draw_heading(area.cut_top(u(64), u(16)), tr("Result of round {0}", outcome.round), what_next(room));
    draw_join_line(area);
    Rect column = area.cut_right(area.w * 0.3F, u(40));
    put(column.cut_top(u(48)), tr("Mean of the room"), light(30));
    for (const FieldInfo& field : fields_of(room.form)) {
        if (!outcome.room_means.contains(field.key)) continue;
        Rect row = column.cut_top(u(68));
        text_piece(row, chart::number_text(outcome.room_means.at(field.key), 4), font(44, colour::gold).right(), u(16));
        put(row, field.label.in(language()), font(30));
    }
    const std::vector<FieldInfo> fields = plotted_fields(room);
    // A host who plays is sent only the public means.
    const auto plotted =
        std::ranges::find_if(fields, [&](const FieldInfo& field) { return outcome.room_means.contains(field.key); });
    if (plotted == fields.end()) return put(area, tr("Only the players see this result."), light(40).centred());
    put(area.cut_top(u(48)), plotted->label.in(language()), light(30));
    draw_chart("projector.chart", area, field_chart(room, *plotted, false), u(26));
    cover("projector.chart", area);
}

void HallSlide::draw_winners(Rect column, const RoundResult& result, float opacity) const {
    constexpr int most_named = 3;
    if (result.winners == 0 || result.closest.empty())
        return put(column.cut_top(u(48)), tr("Nobody scores"), light(32));
    column = column.moved(0, u(24) * (1 - opacity));
    const std::string points = points_text(result.closest.front().points);
    put(column.cut_top(u(44)),
        result.winners == 1 ? tr("Winner, {0}", points) : tr("{0} winners, {1} each", result.winners, points),
        light(30).in(colour::muted.faded(opacity)));
    const auto named = std::min(result.closest.size(), static_cast<std::size_t>(std::min(result.winners, most_named)));
    for (const ResultLine& line : std::span{result.closest}.first(named)) {
        Rect row = column.cut_top(u(60));
        const TextStyle number = font(36, colour::gold.faded(opacity)).right();
        text_piece(row, fitting_number(line.number, row.w * 0.45F, number), number, u(16));
        put(row, name_on(line, PlayerId{}), font(44, colour::text.faded(opacity)));
    }
}

void HallSlide::draw_final(Rect area, const client::ClassRoom& room) const {
    constexpr std::size_t most_shown = 7;
    draw_heading(area.cut_top(u(64), u(16)), tr("Game over"), player_count(room.roster.seats));
    if (room.state.round == 0 || room.form.private_totals || room.roster.standings.empty() ||
        !room.roster.standings.front().total)
        return put(area, tr("Thanks for playing"), font(80, colour::gold).centred());
    area = area.inset(u(72), 0);
    const auto& standings = room.roster.standings;
    for (const Standing& standing : std::span{standings}.first(std::min(standings.size(), most_shown))) {
        draw_standing(area.cut_top(u(76)), standing.rank.value_or(0), standing.name,
                      total_text(standing.total.value_or(0), standing.precise_total));
    }
}

}  // namespace

void draw_projector(Rect area, const Session& session) {
    if (const auto& board = session.state.shown_board) return draw_board_slide(area, *board);
    if (session.state.room || !session.live() || !draw_tournament_slide(area, session.state.club))
        HallSlide{area, session}.draw(area);
}

void draw_projector_with_controls(Rect area, const Session& session) {
    Rect row = cut_slide_controls(area);
    const auto& room = session.state.room;
    if (room && session.is_host()) HostControls::draw_running(row, session, *room);
    if (const TournamentInfo* open = session.state.club.open_tournament();
        open != nullptr && !room && session.is_host())
        TournamentControls::draw_running(row, session, *open);
    if (const auto request = draw_slide_exits(row)) session.intend(intent::Project{*request});
    if (!room || room->state.round == 0) draw_network_choice("projector.network", row, session);
    if (room && room->is_awaited()) text(row, tr("You have not submitted"), type::small.in(colour::gold).right());
    // The host may have turned to a later page of the standings.
    if (Browse browse = session.state.browsing; room && room->is_over() && std::exchange(browse.seats_page, 0) != 0)
        session.send(browse);
    draw_projector(area, session);
}

}  // namespace goldstone::ui
