#include "ui/gomoku/local_screen.h"

#include <utility>

#include "core/text.h"
#include "ui/hall/frame.h"

namespace goldstone::ui {

using gomoku::Side;
using gomoku::Stone;

std::string LocalGameScreen::name_on(Side side) const {
    const std::string& name = players_[person_on(side)].name;
    return name.empty() ? tr("Player {0}", person_on(side) + 1) : name;
}

gomoku::Record LocalGameScreen::record() const {
    return {game_, name_on(game_.side_of(Stone::Black)), name_on(game_.side_of(Stone::White)), {}, started_at_};
}

Status LocalGameScreen::status() const {
    if (const auto& outcome = game_.outcome()) {
        const auto winner = game_.winner();
        return {winner ? tr("{0} won", name_on(*winner)) : tr("A draw"), tr(gomoku::describe(*outcome))};
    }
    return {tr("Move {0} · {1}", game_.moves().size() + 1, name_on(game_.to_act())), advice_to_player(game_)};
}

void LocalGameScreen::start(const gomoku::Options& options) {
    game_ = gomoku::Game{options};
    clock_ = gomoku::Clock{options.time, Side::First, now()};
    started_at_ = wall_now();
    board_ = {};
    moves_ = {};
}

void LocalGameScreen::go_on_to(const gomoku::Game& next) {
    game_ = next;
    if (!game_.outcome()) {
        clock_ = clock_.pressed(game_.to_act(), now());
        return;
    }
    clock_ = clock_.stopped(now());
    asking_ = Asking::Nothing;
    for (const Side side : {Side::First, Side::Second}) {
        players_[person_on(side)].half_points += !game_.winner() ? 1 : game_.winner() == side ? 2 : 0;
    }
}

void LocalGameScreen::watch_clock() {
    const std::optional<Time> flag = clock_.flag_time();
    if (!running() || !flag) return;
    if (*flag <= now()) go_on_to(game_.lost_by(game_.to_act(), gomoku::Ending::Timeout));
    redraw_for_countdown(*flag - now());
}

void LocalGameScreen::draw_buttons(Rect row) {
    if (game_.outcome()) {
        const auto [left, right] = row.columns<2>(space::small);
        if (button("local.rules", left, tr("Change the rules"))) {
            setup_ = Setup{RulesDialog{game_.options()}, {players_[0].name, players_[1].name}};
        }
        if (button("local.rematch", right, tr("Rematch"), {.look = Look::Gold})) {
            opener_ = 1 - opener_;
            start(gomoku::Options{game_.options()});
        }
        return;
    }
    if (game_.must_choose()) {
        if (const auto choice = draw_choices(row, game_)) go_on_to(*game_.choose(*choice));
        return;
    }
    const auto [left, middle, right] = row.columns<3>(space::small);
    const Result<gomoku::Game> earlier = game_.take_back(gomoku::opposite(game_.to_act()));
    const bool undo = button("local.takeback", left, tr("Takeback"), {.enabled = static_cast<bool>(earlier)});
    if (earlier && (undo || key_pressed(Key::Z, {.ctrl = true}))) {
        game_ = *earlier;
        clock_ = clock_.switched(game_.to_act(), now());
        moves_.follow_game();
    }
    if (button("local.draw", middle, tr("Offer draw"))) asking_ = Asking::Draw;
    if (button("local.resign", right, tr("Resign"))) asking_ = Asking::Resign;
}

void LocalGameScreen::draw_side(GameLayout layout) {
    const bool scored = players_[0].half_points + players_[1].half_points > 0;
    for (const Side side : {Side::First, Side::Second}) {
        // Each person keeps their card when a rematch changes the colours.
        const Rect place = person_on(side) == 0 ? layout.side.cut_top(layout.player_height, layout.gap)
                                                : layout.side.cut_bottom(layout.player_height, layout.gap);
        const std::optional<Stone> colour = game_.colour_of(side);
        draw_player(place, {.name = name_on(side),
                            .colour = colour,
                            .detail = colour ? tr(gomoku::describe(*colour)) : tr("No colour yet"),
                            .half_points = scored ? std::optional{players_[person_on(side)].half_points} : std::nullopt,
                            .clock = clock_.left(side, now()),
                            .to_act = running() && game_.to_act() == side});
    }
    const StatusCard card = draw_status(layout.side, status(), game_, &moves_);
    moves_.draw(card.body, game_);
    draw_buttons(card.buttons);
}

bool LocalGameScreen::draw_question() {
    if (asking_ == Asking::Nothing) return true;
    const Side mover = game_.to_act();
    Question question{tr("Leave this game?"), tr("It is not finished, and is not kept unless you save its record."),
                      tr("Leave the game"), tr("Keep playing")};
    if (asking_ == Asking::Resign) {
        question = {tr("Does {0} resign?", name_on(mover)), tr("{0} will win this game.", name_on(opposite(mover))),
                    tr("Resign"), tr("Keep playing")};
    } else if (asking_ == Asking::Draw) {
        question = {tr("Do you both agree to a draw?"), tr("Each of you gets half a point."), tr("Agree a draw"),
                    tr("Keep playing"), false};
    }
    const Answer answer = confirm("local.confirm", question);
    if (answer == Answer::Waiting) return true;
    const Asking asked = std::exchange(asking_, Asking::Nothing);
    if (answer == Answer::No) return true;
    if (asked == Asking::Resign) go_on_to(game_.lost_by(mover, gomoku::Ending::Resignation));
    if (asked == Asking::Draw) go_on_to(game_.drawn());
    return asked != Asking::Leave;
}

bool LocalGameScreen::draw_setup(Preferences& preferences) {
    if (!setup_) return true;
    std::array<std::string, 2>& names = setup_->names;
    const Answer answer = setup_->rules.draw({tr("Two at one computer"), tr("Start the game")}, [&](Rect row) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            text_field(id_of("local.name", i), row.column(i, names.size(), space::gap), names[i],
                       {.hint = tr("Name of player {0} (optional)", i + 1), .max_length = max_name_length});
        }
    });
    if (answer == Answer::Yes) {
        const std::array<std::string, 2> typed{std::string{trim(names[0])}, std::string{trim(names[1])}};
        const bool same_pair = started_at_ && typed[0] == players_[0].name && typed[1] == players_[1].name;
        if (!same_pair) players_ = {Player{typed[0]}, Player{typed[1]}};
        opener_ = same_pair ? 1 - opener_ : 0;
        preferences.table_options = setup_->rules.options();
        start(preferences.table_options);
    }
    if (answer != Answer::Waiting) setup_.reset();
    return answer == Answer::Waiting || started_at_;
}

bool LocalGameScreen::draw(Rect area, Preferences& preferences) {
    if (!started_at_ && !setup_) setup_ = Setup{RulesDialog{preferences.table_options}, {}};
    if (!started_at_) game_ = gomoku::Game{setup_->rules.options()};
    watch_clock();

    const TopBar bar = top_bar(area, {.back = tr("Home"),
                                      .title = tr("Two at one computer"),
                                      .note = tr(gomoku::describe(game_.options())),
                                      .actions_width = GameMenus::width()});
    if (bar.back && !in_progress()) return false;
    if (bar.back) asking_ = Asking::Leave;
    menus_.draw(bar.actions, record(), preferences);

    const GameLayout layout{area.inset(space::gap)};
    const BoardView::Scene scene{game_, running() ? Part::ToMove : Part::Onlooker};
    if (const auto move = board_.draw(layout.board, scene, moves_, preferences)) go_on_to(*game_.play(*move));
    draw_side(layout);
    return draw_question() && draw_setup(preferences);
}

}  // namespace goldstone::ui
