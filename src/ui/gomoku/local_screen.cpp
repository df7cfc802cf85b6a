#include "ui/gomoku/local_screen.h"

#include <utility>

#include "core/text.h"
#include "ui/hall/frame.h"
#include "ui/top_bar.h"

namespace goldstone::ui {

using gomoku::Side;
using gomoku::Stone;

LocalGameScreen::LocalGameScreen(std::uint64_t seed, const gomoku::Game& position)
    : from_{gomoku::Game::set_up(
          {.size = position.options().size, .rule = position.options().rule, .first = position.next_stone()},
          position.board())},
      random_{Random{seed}} {}

std::string LocalGameScreen::title() const {
    return against_computer() ? tr("Play the computer") : tr("Two at one computer");
}

std::string LocalGameScreen::name_on(Side side) const {
    if (against_computer() && side != user_side())
        return computer_ ? tr("Computer, level {0}", computer_->level()) : tr("Computer");
    const std::string& name = players_[person_on(side)].name;
    if (against_computer() && name.empty()) return tr("Guest");
    return name.empty() ? tr("Player {0}", person_on(side) + 1) : name;
}

gomoku::Record LocalGameScreen::record() const {
    return {game_, name_on(game_.side_of(Stone::Black)), name_on(game_.side_of(Stone::White)), {}, started_at_};
}

Status LocalGameScreen::status() const {
    if (const auto& outcome = game_.outcome()) {
        const auto winner = game_.winner();
        if (winner && against_computer()) {
            const bool won = winner == user_side();
            return {won ? tr("You won") : tr("You lost"), tr(gomoku::describe(*outcome)),
                    won ? colour::teal : colour::red};
        }
        return {winner ? winner_headline(name_on(*winner)) : tr("A draw"), tr(gomoku::describe(*outcome))};
    }
    const std::size_t move = game_.moves().size() + 1;
    if (computer_to_act()) return {tr("Move {0} · {1}", move, Phrase("Computer")), tr("Thinking…")};
    if (computer_) return {tr("Move {0} · Your turn", move), advice_to_player(game_), colour::gold};
    return {tr("Move {0} · {1}", move, name_on(game_.to_act())), advice_to_player(game_)};
}

// `my_turn` stays false: the sound of the opponent's stone already says whose turn it is.
SoundState LocalGameScreen::sound_state() const {
    const bool ticking = running() && !computer_to_act();
    return {.stones = game_.moves().size(), .left = ticking ? clock_.left(game_.to_act(), now()) : std::nullopt};
}

void LocalGameScreen::start(const gomoku::Options& options) {
    game_ = first_position(options);
    clock_ = gomoku::Clock{game_.options().time, Side::First, now()};
    started_at_ = wall_now();
    board_ = {};
    moves_ = {};
}

void LocalGameScreen::advance_to(const gomoku::Game& next, Time at) {
    game_ = next;
    if (!game_.outcome()) {
        clock_ = clock_.pressed(game_.to_act(), at);
        return;
    }
    clock_ = clock_.stopped(at);
    asking_ = Asking::Nothing;
    score(1);
    if (!from_) finished_ = record();
}

void LocalGameScreen::score(int sign) {
    for (const Side side : {Side::First, Side::Second}) {
        players_[person_on(side)].half_points += sign * (!game_.winner() ? 1 : game_.winner() == side ? 2 : 0);
    }
}

void LocalGameScreen::check_timeout() {
    const std::optional<Time> flag = clock_.flag_time();
    if (!running() || !flag) return;
    if (*flag <= now()) advance_to(game_.lost_by(game_.to_act(), gomoku::Ending::Timeout));
    redraw_for_countdown(*flag - now());
}

// Against the computer, a lost game can be taken back too, if there is no clock to restart.
std::optional<gomoku::Game> LocalGameScreen::taken_back() const {
    gomoku::Game game = game_;
    if (const auto& outcome = game_.outcome()) {
        const bool beaten = computer_ && outcome->ending == gomoku::Ending::Five && game_.winner() != user_side();
        if (!beaten || game_.options().time.timed()) return std::nullopt;
        game = from_ ? game_.after_moves(game_.moves().size() - 1)
                     : *gomoku::Game::replay(game_.options(), std::span{game_.moves()}.first(game_.moves().size() - 1),
                                             game_.choices(), game_.opening().fifths());
    }
    const auto earlier = game.take_back(computer_ ? user_side() : opposite(game.to_act()));
    return earlier ? std::optional{*earlier} : std::nullopt;
}

void LocalGameScreen::draw_takeback(Rect place) {
    const std::optional<gomoku::Game> earlier = taken_back();
    const bool undo = button("local.takeback", place, tr("Takeback"), {.enabled = earlier.has_value()});
    if (!earlier || !(undo || key_pressed(ImGuiMod_Ctrl | ImGuiKey_Z))) return;
    if (game_.outcome()) score(-1);
    clock_ = clock_.taken_back(earlier->to_act(), game_.moves().size() - earlier->moves().size(), now());
    game_ = *earlier;
    moves_.follow_game();
}

void LocalGameScreen::draw_post_game_buttons(Rect row) {
    const bool undoable = taken_back().has_value();
    if (button("local.review", undoable ? row.column(1, 2, space::small) : row, tr("Review"),
               {.enabled = !game_.moves().empty()})) {
        to_review_ = record();
    }
    if (undoable) draw_takeback(row.column(0, 2, space::small));
}

void LocalGameScreen::draw_buttons(Rect row) {
    if (game_.outcome()) {
        const auto [left, right] = row.columns<2>(space::small);
        if (button("local.rules", left, computer_ ? tr("Level and rules") : tr("Change the rules"))) {
            open_setup(game_.options(), computer_ ? computer_->level() : 0);
        }
        if (button("local.rematch", right, tr("Rematch"), {.look = Look::Gold})) {
            opener_ = 1 - opener_;
            start(gomoku::Options{game_.options()});
        }
        return;
    }
    if (game_.must_choose() && !computer_to_act()) {
        if (const auto choice = draw_choices(row, game_)) advance_to(*game_.choose(*choice));
        return;
    }
    if (game_.options().passes &&
        button_left("local.pass", row, tr("Pass"),
                    {.enabled = !computer_to_act() && !game_.refusal_at(gomoku::pass), .once = true}))
        return advance_to(*game_.play(gomoku::pass));
    const std::size_t count = against_computer() ? 2 : 3;
    draw_takeback(row.column(0, count, space::small));
    if (!against_computer() && button("local.draw", row.column(1, count, space::small), tr("Offer draw")))
        asking_ = Asking::Draw;
    if (button("local.resign", row.column(count - 1, count, space::small), tr("Resign"))) asking_ = Asking::Resign;
}

void LocalGameScreen::draw_side(GameLayout layout) {
    const bool scored = players_[0].half_points + players_[1].half_points > 0;
    for (const Side side : {Side::First, Side::Second}) {
        // Each person keeps their card when a rematch changes the colours.
        const Rect place = person_on(side) == 0 ? layout.side.cut_top(layout.player_height, layout.gap)
                                                : layout.side.cut_bottom(layout.player_height, layout.gap);
        const std::optional<Stone> colour = game_.colour_of(side);
        std::string detail = colour ? tr(gomoku::describe(*colour)) : tr("No colour yet");
        if (computer_ && side != user_side()) detail = tr("{0} · {1}", detail, engine::level_name(computer_->level()));
        draw_player(place, {.name = name_on(side),
                            .is_me = computer_ && side == user_side(),
                            .colour = colour,
                            .detail = detail,
                            .half_points = scored ? std::optional{players_[person_on(side)].half_points} : std::nullopt,
                            .clock = clock_.left(side, now()),
                            .to_act = running() && game_.to_act() == side});
    }
    StatusCard card = draw_status(layout.side, status(), game_, &moves_);
    if (game_.outcome()) draw_post_game_buttons(card.body.cut_bottom(card.buttons.h, space::small).moved(0, -2));
    moves_.draw(card.body, game_);
    draw_buttons(card.buttons);
}

bool LocalGameScreen::draw_question() {
    if (asking_ == Asking::Nothing) return true;
    const Side mover = computer_ ? user_side() : game_.to_act();
    Question question{tr("Leave this game?"), tr("It is not finished, and is not kept unless you save its record."),
                      tr("Leave the game"), tr("Keep playing")};
    if (asking_ == Asking::Resign && computer_) {
        question = {tr("Resign this game?"), tr("The computer wins."), tr("Resign"), tr("Keep playing")};
    } else if (asking_ == Asking::Resign) {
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
    if (asked == Asking::Resign) advance_to(game_.lost_by(mover, gomoku::Ending::Resignation));
    if (asked == Asking::Draw) advance_to(game_.drawn());
    return asked != Asking::Leave;
}

void LocalGameScreen::open_setup(const gomoku::Options& options, int level) {
    setup_ = Setup{RulesDialog{options, false},
                   {players_[0].name, players_[1].name},
                   level,
                   started_at_ && opener_ == 0 ? 1U : 0U};
}

void LocalGameScreen::draw_names(Rect row) {
    for (std::size_t i = 0; i < setup_->names.size(); ++i) {
        text_field(id_of("local.name", i), row.column(i, setup_->names.size(), space::gap), setup_->names[i],
                   {.hint = tr("Name of player {0} (optional)", i + 1), .max_length = max_name_length});
    }
}

void LocalGameScreen::draw_level(Rect row) {
    Rect left = row.cut_left(RulesDialog::first_column, space::gap);
    auto level = static_cast<std::size_t>(setup_->level - gomoku::min_level);
    dropdown("local.level", labelled(left, tr("Level")), level_labels(), level);
    setup_->level = gomoku::min_level + static_cast<int>(level);

    const gomoku::Options options = first_position(setup_->rules.options()).options();
    const bool swaps = options != options.without_opening();
    const Labels starts =
        swaps ? Labels{tr("I open"), tr("It opens"), tr("Random")}
              : Labels{tr(describe(options.first)), tr(describe(opposite(options.first))), tr("Random")};
    segmented("local.colour", labelled(row, swaps ? tr("Opening stones") : tr("Your colour")), starts, setup_->start);
}

Answer LocalGameScreen::draw_level_alone() {
    Modal dialog{"rules", tr("Play the computer from here"), 560,
                 Modal::chrome_with_footer + labelled_height - height::line};
    Rect buttons = dialog.footer();
    draw_level(dialog.body);
    if (button_right("rules.ok", buttons, tr("Start the game"), {Look::Gold})) return Answer::Yes;
    return button_right("rules.cancel", buttons, tr("Cancel")) || dialog.dismissed() ? Answer::No : Answer::Waiting;
}

void LocalGameScreen::seat_players(Preferences& preferences) {
    if (against_computer()) {
        if (!computer_ || computer_->level() != setup_->level)
            players_ = {Player{}, Player{std::string{trim(preferences.name)}}};
        preferences.computer_level = setup_->level;
        computer_.emplace(setup_->level, random_->next());
        opener_ = setup_->start < 2 ? 1 - setup_->start : random_->below(std::size_t{2});
        return;
    }
    const std::array<std::string, 2> typed{std::string{trim(setup_->names[0])}, std::string{trim(setup_->names[1])}};
    const bool same_pair = started_at_ && typed[0] == players_[0].name && typed[1] == players_[1].name;
    if (!same_pair) players_ = {Player{typed[0]}, Player{typed[1]}};
    opener_ = same_pair ? 1 - opener_ : 0;
}

bool LocalGameScreen::draw_setup(Preferences& preferences) {
    if (!setup_) return true;
    const RulesDialog::ExtraRow level{[this](Rect row) { draw_level(row); }, labelled_height, true};
    const RulesDialog::ExtraRow names{[this](Rect row) { draw_names(row); }, height::control};
    const Answer answer = from_
                              ? draw_level_alone()
                              : setup_->rules.draw({title(), tr("Start the game")}, against_computer() ? level : names);
    if (answer == Answer::Yes) {
        seat_players(preferences);
        if (!from_) preferences.table_options = setup_->rules.options();
        start(preferences.table_options);
    }
    if (answer != Answer::Waiting) setup_.reset();
    return answer == Answer::Waiting || started_at_;
}

bool LocalGameScreen::draw(Rect area, Preferences& preferences) {
    if (!started_at_ && !setup_) open_setup(preferences.table_options, preferences.computer_level);
    if (!started_at_ && against_computer()) {
        players_[1].name = trim(preferences.name);
        opener_ = setup_->start == 1 ? 0 : 1;
    }
    if (!started_at_) game_ = first_position(setup_->rules.options());
    if (const auto turn = computer_to_act() ? computer_->think(game_, clock_) : std::nullopt)
        advance_to(turn->game, turn->at);
    check_timeout();

    const TopBar bar = top_bar(area, {.back = from_ ? tr("Study board") : tr("Home"),
                                      .title = title(),
                                      .note = note_on(game_),
                                      .actions_width = GameMenus::width()});
    if (bar.back && !in_progress()) return false;
    if (bar.back) asking_ = Asking::Leave;
    menus_.draw(bar.actions, record(), preferences);

    const GameLayout layout{area.inset(space::gap)};
    const BoardView::Scene scene{game_, !running()          ? BoardRole::Spectator
                                        : computer_to_act() ? BoardRole::Waiting
                                                            : BoardRole::ToMove};
    if (const auto move = board_.draw(layout.board, scene, moves_, preferences)) advance_to(*game_.play(*move));
    draw_side(layout);
    const bool stays = draw_question() && draw_setup(preferences);
    if (computer_ && !computer_to_act()) computer_->stop_thinking();
    if (computer_to_act() && !computer_->is_thinking()) redraw_in({});
    return stays;
}

}  // namespace goldstone::ui
