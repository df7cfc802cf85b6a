#include "ui/golden/results.h"

#include "ui/golden/figures.h"
#include "ui/hall/frame.h"
#include "ui/hall/wording.h"

namespace goldstone::ui {

using protocol::ResultLine;
using protocol::RoundResult;
using protocol::YourRound;

namespace {

constexpr Millis bars_rise{350};
constexpr Millis ask_again_after{1000};

void draw_golden_point(Rect& column, const RoundResult& result, const golden::Options& options, bool roomy) {
    if (roomy) text(column.cut_top(20), tr("Golden point"), type::caption);
    draw_number(
        column.cut_top(roomy ? 52 : 40), *result.golden_point,
        fitted(result.golden_point->digits(5), column.w, (roomy ? type::display : type::number).in(colour::gold)), 5);
    text(column.cut_top(20, space::tight),
         tr("{0} × mean {1}", options.factor.text(), chart::number_text(result.summary.mean, 5)), type::caption);
}

void draw_line(Rect row, const ResultLine& line, PlayerId me, int sharing) {
    const bool mine = line.player == me;
    text(row.cut_right(40, space::small), points_text(line.points),
         type::title.in(mine && line.points == 0 ? colour::teal : points_colour(line.points)).right());
    std::string name = mine ? tr("You, rank {0}", line.rank) : name_on(line, me);
    const float most = mine ? row.w - text_width(name) - space::medium : row.w * 0.6F;
    draw_number(row.cut_right(std::min(text_width(line.number.text()) + 1, most), space::small), line.number,
                type::body.right());
    if (sharing > 1 && !mine) name = tr("{0} and {1} more", name, sharing - 1);
    text(row, name, type::body.in(mine ? colour::teal : colour::text));
}

// The winner, the reader and the farthest, without showing anybody twice.
void draw_headlines(Rect column, const RoundResult& result, const YourRound* yours, PlayerId me) {
    const std::vector<ResultLine> mine = yours != nullptr ? yours->lines : std::vector<ResultLine>{};
    const auto i_got = [&](int sign) {
        return std::ranges::any_of(mine, [&](const ResultLine& line) { return line.points * sign > 0; });
    };
    std::vector<ResultLine> lines;
    if (result.winners > 0 && !i_got(1) && !result.closest.empty()) lines.push_back(result.closest.front());
    lines.insert(lines.end(), mine.begin(), mine.end());
    if (!result.farthest.empty() && !i_got(-1)) lines.push_back(result.farthest.front());

    std::string note;
    if (yours != nullptr && yours->total && mine.empty()) note = tr("You did not submit.");
    if (result.players < 2) note = tr("Only one player submitted, so nobody scores.");
    const float step =
        std::min(32.0F, column.h / static_cast<float>(lines.size() + (note.empty() ? 0 : 1) + (lines.empty() ? 1 : 0)));
    if (!note.empty()) text(column.cut_bottom(step), note, type::caption);
    column = column.cut_bottom(step * static_cast<float>(lines.size()));
    for (const ResultLine& line : lines)
        draw_line(column.cut_top(step), line, me, line.points > 0 ? result.winners : 1);
}

template <class Value>
std::vector<double> series(const client::GoldenRoom& room, const Value& value_of) {
    std::vector<double> values;
    values.reserve(room.history.size());
    for (const YourRound& round : room.history) values.push_back(round.round == 0 ? chart::missing : value_of(round));
    return values;
}

// The text is copied, since a chart is kept for longer than the room may be.
template <class Value>
chart::Track track(const client::GoldenRoom& room, const Value& value_of) {
    auto exact = std::make_shared<std::vector<std::optional<golden::Rational>>>();
    chart::Track made;
    exact->reserve(room.history.size());
    made.values.reserve(room.history.size());
    for (const YourRound& round : room.history) {
        const auto& value = exact->emplace_back(value_of(round));
        made.values.push_back(value ? value->to_double() : chart::missing);
    }
    made.exact = [exact](std::size_t index) { return exact->at(index) ? exact->at(index)->text() : std::string{}; };
    return made;
}

std::uint64_t revision_of(const client::GoldenRoom& room) {
    return (std::uint64_t{number_of(room.state.room)} << 32 | static_cast<std::uint32_t>(room.history_version)) << 1;
}

bool draw_if_empty(Rect area, const client::GoldenRoom& room) {
    if (room.history.empty()) empty_state(area, tr("Nothing yet"), tr("This fills in as rounds are played."));
    return room.history.empty();
}

// Histories run from the latest round back.
std::optional<int> round_clicked(const Table& table, const client::GoldenRoom& room) {
    return table.clicked() ? std::optional{static_cast<int>(room.history.size() - *table.clicked())} : std::nullopt;
}

std::optional<int> draw_watched_history(Rect area, const client::GoldenRoom& room) {
    const Table table{"history",
                      area,
                      {{tr("Round"), 38}, {"G"}, {tr("Best total")}},
                      room.history.size(),
                      {.row_height = 38, .look = RowLook::Ruled, .clickable = true}};
    for (const Row& row : table) {
        const YourRound& round = room.history[room.history.size() - 1 - row.index];
        table.cell(row, 0, std::to_string(room.history.size() - row.index), colour::muted);
        if (round.golden_point) draw_number(table.cell_area(row, 1), *round.golden_point, type::small.right(), 5);
        if (round.round != 0) table.cell(row, 2, points_text(round.best_total, false));
    }
    return round_clicked(table, room);
}

void draw_numbers_table(Rect area, const protocol::RoundPage& page, PlayerId me) {
    const Table table{"numbers.table",
                      area,
                      {{tr("Rank"), 44, Align::Left},
                       {tr("Player"), 130, Align::Left},
                       {tr("Number")},
                       {tr("Distance"), 120},
                       {tr("Points"), 56}},
                      page.lines.size(),
                      {.row_height = 34, .look = RowLook::Ruled}};
    for (const Row& row : table) {
        const ResultLine& line = page.lines[row.index];
        const Colour tone = line.player == me ? colour::teal : colour::text;
        table.cell(row, 0, std::to_string(line.rank), colour::muted);
        table.cell(row, 1, name_on(line, me), tone);
        draw_number(table.cell_area(row, 2), line.number, type::small.in(tone).right());
        draw_number(table.cell_area(row, 3), line.distance, type::small.right(), 9);
        table.cell(row, 4, points_text(line.points), points_colour(line.points));
    }
}

}  // namespace

std::optional<int> draw_result_card(Rect area, const Session& session, const client::GoldenRoom& room) {
    if (!room.result) {
        draw_rules(card(area, tr("How to play")).body, room.state.options);
        return std::nullopt;
    }
    const RoundResult& result = *room.result;
    auto [header, body] = card(area, tr("Result of round {0}", result.round));
    if (!result.golden_point) {
        empty_state(body, tr("Nobody submitted a number"), tr("So there is no golden point, and nobody scores."));
        return std::nullopt;
    }
    const bool wanted =
        button_right("result.numbers", header, tr("Everyone's numbers"), {.look = Look::Link, .icon = Icon::Right});
    Rect column = body.cut_left(std::clamp(body.w * 0.34F, 220.0F, 300.0F), space::large);
    draw_golden_point(column, result, room.state.options, column.h >= 200);
    draw_headlines(column, result, room.my_round(result.round), session.me());

    chart::HistogramChart bars = distribution_of(result, room.my_round(result.round));
    bars.grown = eased(room.result_at, bars_rise);
    draw_chart("result.chart", body, bars);
    return wanted ? std::optional{result.round} : std::nullopt;
}

std::optional<int> draw_history(Rect area, const client::GoldenRoom& room) {
    if (draw_if_empty(area, room)) return std::nullopt;
    if (!room.seat.seated) return draw_watched_history(area, room);
    const auto slots = static_cast<std::size_t>(room.state.options.numbers);
    const Table table{"history",
                      area,
                      {{tr("Round"), 38}, {"G", 64}, {tr("Mine")}, {tr("Off by"), 56}, {tr("Points"), 40}},
                      room.history.size(),
                      {.row_height = slots == 1 ? 38.0F : 50.0F, .look = RowLook::Ruled, .clickable = true}};
    for (const Row& row : table) {
        const YourRound& round = room.history[room.history.size() - 1 - row.index];
        table.cell(row, 0, std::to_string(room.history.size() - row.index), colour::muted);
        if (round.golden_point) draw_number(table.cell_area(row, 1), *round.golden_point, type::small.right(), 5);
        if (round.lines.empty()) table.cell(row, 2, "–", colour::muted);
        for (std::size_t slot = 0; slot < std::min(slots, round.lines.size()); ++slot) {
            const ResultLine& line = round.lines[slot];
            const auto cell = [&](std::size_t column) {
                return table.cell_area(row, column).inset(0, 4).row(slot, slots);
            };
            draw_number(cell(2), line.number, type::small.right());
            draw_number(cell(3), line.distance, type::small.right(), 3);
            text(cell(4), points_text(line.points), type::small.in(points_colour(line.points)).right());
        }
    }
    return round_clicked(table, room);
}

std::optional<int> draw_golden_points(Rect area, Rect header, const Session& session, const client::GoldenRoom& room) {
    if (draw_if_empty(area, room)) return std::nullopt;
    std::size_t scale = session.preferences.log_scale ? 1 : 0;
    if (text_choice("plot.scale", header, {tr("Linear"), tr("Log")}, scale)) session.preferences.log_scale = scale == 1;
    return draw_chart("plot.chart", area, revision_of(room) | scale, [&] {
        std::vector<chart::Track> mine;
        for (std::size_t slot = 0; room.seat.seated && std::cmp_less(slot, room.state.options.numbers); ++slot) {
            mine.push_back(track(room, [slot](const YourRound& round) {
                return slot < round.lines.size() ? std::optional{round.lines[slot].number} : std::nullopt;
            }));
        }
        return chart::golden_point_chart(track(room, [](const YourRound& round) { return round.golden_point; }),
                                         std::move(mine), scale == 1 ? chart::Scale::Log : chart::Scale::Linear,
                                         language());
    });
}

std::optional<int> draw_totals(Rect area, const client::GoldenRoom& room) {
    if (draw_if_empty(area, room)) return std::nullopt;
    return draw_chart("totals.chart", area, revision_of(room), [&] {
        std::vector<chart::PlayerTotals> lines{
            {tr("Best total"),
             series(room, [](const YourRound& round) { return static_cast<double>(round.best_total); })},
            {tr("Median total"),
             series(room, [](const YourRound& round) { return static_cast<double>(round.median_total); })}};
        const auto mine = [](const YourRound& round) {
            return round.total ? static_cast<double>(*round.total) : chart::missing;
        };
        if (room.seat.seated) lines.push_back({tr("You"), series(room, mine), true});
        return chart::totals_chart(std::move(lines), language());
    });
}

bool NumbersDialog::draw(const Session& session, const client::GoldenRoom& room) {
    Modal dialog{"numbers", tr("Everyone's numbers in round {0}", wanted_.round), 1040, 620};
    Rect footer = dialog.footer();
    const auto turn_to = [&](protocol::GetRound next) {
        wanted_ = next;
        asked_at_.reset();
    };
    const bool arrived = room.page && room.page->result.round == wanted_.round && room.page->page == wanted_.page;
    if (!arrived) {
        if (!asked_at_ || now() - *asked_at_ >= ask_again_after) {
            session.send(wanted_);
            asked_at_ = now();
        }
        redraw_in(ask_again_after);
        empty_state(dialog.body, tr("Asking the host…"));
    } else if (const RoundResult& result = room.page->result; !result.golden_point) {
        empty_state(dialog.body, tr("Nobody submitted a number"));
    } else {
        Rect side = dialog.body.cut_left(dialog.body.w * 0.34F, space::large);
        draw_golden_point(side, result, room.state.options, true);
        draw_chart("numbers.chart", side, distribution_of(result, room.my_round(result.round)));
        draw_numbers_table(dialog.body, *room.page, session.me());
        Rect pages = footer.cut_right(pager_width);
        if (const auto page =
                draw_pager("numbers.page", pages, wanted_.page, result.summary.count, protocol::round_page_size)) {
            turn_to({wanted_.round, *page});
        }
    }
    const int round = wanted_.round;
    if (button_left("numbers.earlier", footer, tr("Earlier round"), {Look::Plain, round > 1, Icon::Left}))
        turn_to({round - 1});
    if (button_left("numbers.later", footer, tr("Later round"),
                    {Look::Plain, round < room.state.closed_rounds(), Icon::Right}))
        turn_to({round + 1});
    return !dialog.dismissed();
}

}  // namespace goldstone::ui
