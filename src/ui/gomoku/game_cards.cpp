#include "ui/gomoku/game_cards.h"

#include <cmath>

#include "gomoku/opening_advice.h"
#include "gomoku/tournament/tournament.h"
#include "ui/gomoku/board_painter.h"
#include "ui/kit/kit.h"
#include "ui/pictures/marks.h"

namespace goldstone::ui {
namespace {

constexpr Millis low_time{10'000};
// The width that the narrowest status card has left beside its step buttons.
constexpr float headline_width = 190;

void draw_details(Rect row, const PlayerCard& player) {
    if (player.colour) {
        const Rect place = row.cut_left(14, space::small);
        stone(place.centre(), 7, stone_colour(*player.colour), {.on_board = false});
        tooltip(place, tr(gomoku::describe(*player.colour)));
    }
    if (!player.absence.empty()) {
        text(row, player.absence, type::caption.in(colour::red));
        return;
    }
    if (!player.detail.empty()) text_piece(row, player.detail, type::caption, 6);
    if (const auto change = player.rating_change) {
        const Colour tint = *change == 0 ? colour::muted : *change > 0 ? colour::teal : colour::red;
        text_piece(row, (*change < 0 ? "−" : "+") + std::to_string(std::abs(*change)), type::caption.in(tint), 6);
    }
    if (player.half_points) {
        if (!player.detail.empty()) text_piece(row, "·", type::caption, 6);
        text(row, tr("Score {0}", gomoku::points_text(*player.half_points)), type::caption.in(colour::text));
    }
}

}  // namespace

GameLayout::GameLayout(Rect area) {
    const bool roomy = area.h >= 640;
    gap = roomy ? space::medium : space::small;
    player_height = roomy ? 72 : 56;
    const float side_width = std::clamp(area.w - area.h - space::gap, 340.0F, 412.0F);
    const float board_width = std::floor(std::max(std::min(area.w - side_width - space::gap, area.h), 0.0F));
    Rect both = area.centred(board_width + space::gap + side_width, area.h);
    board = both.cut_left(board_width, space::gap).square();
    side = both;
}

void draw_player(Rect area, const PlayerCard& player) {
    const bool roomy = area.h > 60;
    panel(area, player.to_act ? colour::gold : colour::none);
    Rect inner = area.inset(roomy ? 18 : 14, 0).middle(44);
    avatar(inner.cut_left(roomy ? 40 : 34, space::medium), player.name);
    if (player.clock) {
        const Colour running = *player.clock <= low_time ? colour::red : colour::gold;
        const TextStyle style = type::number.sized(roomy ? 32 : 26).in(player.to_act ? running : colour::muted);
        text_piece(inner, clock_text(*player.clock), style.right());
    } else if (player.to_act) {
        text_piece(inner, tr("To play"), type::small.in(colour::gold).right());
    }
    auto [upper, lower] = inner.rows<2>();
    const TextStyle name_style = type::title.sized(roomy ? 17 : 15);
    const float reserved = player.is_me ? badge_width(tr("You")) + space::small : 0;
    text(upper.cut_left(std::min(text_width(player.name, name_style), upper.w - reserved), space::small), player.name,
         name_style);
    if (player.is_me) badge(upper, tr("You"), colour::teal);
    draw_details(lower, player);
}

std::string winner_headline(const std::string& name) {
    return naming(name, headline_width, type::title, [](const std::string& who) { return tr("{0} won", who); });
}

std::string advice_to_player(const gomoku::Game& game) {
    if (game.opening().step()) return tr(opening_advice(game));
    if (game.may_place_two())
        return tr("Swap2: take a colour (white moves next), or add two stones and pass the choice.");
    if (game.must_choose()) return tr("Swap2: take a colour. White moves next.");
    const bool black = game.next_stone() == gomoku::Stone::Black;
    if (const auto left = game.opening_stones_left()) {
        return black ? tr("Swap2: place a black stone ({0} to go). Your opponent then picks a colour.", *left)
                     : tr("Swap2: place a white stone ({0} to go). Your opponent then picks a colour.", *left);
    }
    if (!game.moves().empty() && game.moves().back() == gomoku::pass)
        return tr("Your opponent passed. If you pass too, it is a draw.");
    return black ? tr("Place a black stone.") : tr("Place a white stone.");
}

std::string advice_about_player(const gomoku::Game& game, const std::string& name) {
    if (game.opening().step()) return tr(opening_advice_about(game, name));
    if (game.must_choose()) return tr("Swap2: {0} is choosing a colour.", name);
    if (game.opening_stones_left()) return tr("Swap2: {0} is placing the opening stones.", name);
    return tr("Waiting for {0} to move.", name);
}

StatusCard draw_status(Rect area, Status status, Steps steps, MoveList* moves, bool has_buttons) {
    const bool roomy = area.h >= 220;
    panel(area);
    Rect body = area.inset(area.w > 380 ? space::padding : space::gap, 0);
    body.cut_top(roomy ? 9 : 6);
    body.cut_bottom(roomy ? space::gap : space::medium);
    Rect header = body.cut_top(roomy ? height::compact : 28);
    const Rect buttons = has_buttons ? body.cut_bottom(roomy ? height::control : height::compact, 6) : Rect{};

    if (moves != nullptr) moves->draw_steps(header, steps);
    if (moves != nullptr && moves->looking_back(steps) && !status.urgent && !status.shows_move_number) {
        status.advice =
            tr("Showing move {0} of {1}. Press End for the last.", moves->shown(steps), steps.points.size());
        status.urgent = true;
    }
    text(header, status.headline, type::title.in(status.headline_colour));
    const TextStyle style = type::caption.in(status.urgent ? colour::gold : colour::muted);
    paragraph(body.cut_top(paragraph_height(status.advice, body.w, style), 6), status.advice, style);
    return {body, buttons};
}

std::vector<Rect> places_for(const Labels& labels, Rect row, float gap) {
    float spare = row.w + gap;
    for (const std::string& label : labels) spare -= text_width(label) + gap;
    std::vector<Rect> places;
    places.reserve(labels.size());
    for (const std::string& label : labels)
        places.push_back(row.cut_left(text_width(label) + spare / static_cast<float>(labels.size()), gap));
    return places;
}

std::optional<gomoku::Choice> draw_choices(Rect row, const gomoku::Game& game) {
    const std::vector<gomoku::Choice> choices = game.may_choose();
    const bool counts = fifths_in(choices.front()) > 0;
    Labels labels{tr("Take black"), tr("Take white"), game.may_place_two() ? tr("Add two") : tr("Offer ten")};
    labels.resize(choices.size());
    for (std::size_t i = 0; counts && i < choices.size(); ++i) labels[i] = name_of(choices[i]);
    const std::vector<Rect> places = places_for(labels, row, counts ? 2 : space::small);
    std::optional<gomoku::Choice> chosen;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (button(id_of("swap2", name_of(choices[i])), places[i], labels[i], {.look = Look::Outline, .once = true}))
            chosen = choices[i];
    }
    return chosen;
}

std::string note_on(const gomoku::Game& game) {
    const auto name = game.opening_name();
    return name ? tr("{0} · {1}", *name, describe(game.options())) : tr(describe(game.options()));
}

}  // namespace goldstone::ui
