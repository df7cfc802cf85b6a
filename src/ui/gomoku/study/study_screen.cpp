#include "ui/gomoku/study/study_screen.h"

#include "protocol/describe_board.h"
#include "ui/kit/kit.h"
#include "ui/top_bar.h"

namespace goldstone::ui {

using gomoku::Stone;

protocol::ShownBoard StudyScreen::board() const {
    const std::string& title = study_.record().title;
    return protocol::describe_board(study_.position(), study_.node().marks, title.empty() ? file_stem_ : title,
                                    study_.node().comment);
}

bool StudyScreen::draw_bar(Rect& area, Preferences& preferences, const StudyContext& context) {
    const gomoku::Record& record = study_.record();
    Phrase note = describe(gomoku::Options{.size = study_.tree().size(), .rule = study_.rule()});
    if (const auto opening = study_.position().opening_name()) note = Phrase("{0} · {1}", note, *opening);
    if (record.played_at) note = Phrase("{0} · {1}", note, local_time(*record.played_at, "%Y-%m-%d"));
    const std::string& name = record.title.empty() ? file_stem_ : record.title;
    const std::string show = tr("Show to the room");
    const float show_width = context.may_show ? toggle_width(show) : 0;
    TopBar bar =
        top_bar(area, {.back = tr(back_),
                       .title = (study_.is_saved() ? "" : "• ") + (name.empty() ? tr("Study board") : name),
                       .note = context.may_show && area.w < 1100 ? "" : tr(note),
                       .actions_width = GameMenus::width() + (context.may_show ? show_width + space::gap : 0)});
    showing_ = showing_ && context.may_show;
    if (context.may_show) toggle("study.show", bar.actions.cut_left(show_width, space::gap), show, showing_);
    if (const auto saved = menus_.draw(bar.actions, record, preferences)) study_.mark_saved(saved->tree);
    return bar.back;
}

void StudyScreen::draw_board(Rect area, const Preferences& preferences) {
    const gomoku::Game position = study_.position();
    const std::vector<gomoku::Mark> marks = study_.node().marks;
    BoardView::Scene scene{.game = position,
                           .role = edit_.has_tool()     ? BoardRole::Editor
                                   : position.outcome() ? BoardRole::Spectator
                                                        : BoardRole::Analyst,
                           .marks = marks,
                           .candidates = engine_.first_moves()};
    const std::vector<gomoku::NodeId>& next = study_.tree().children(study_.current());
    for (const gomoku::NodeId id : next) {
        if (const auto& move = study_.tree().at(id).move; move && next.size() > 1)
            scene.branches.push_back(move->point);
    }
    MoveList whole;
    const auto point = board_.draw(area, scene, whole, preferences);
    if (!point) return;
    edit_.has_tool() ? edit_.use_tool(study_, *point) : study_.play({&*point, 1});
    redraw_in({});
}

void StudyScreen::draw_players(Rect row) const {
    const gomoku::Record& record = study_.record();
    for (const Stone colour : {Stone::Black, Stone::White}) {
        Rect place = row.column(static_cast<std::size_t>(colour), 2, space::small);
        stone(place.cut_left(14, space::small).centre(), 7, stone_colour(colour), {.on_board = false});
        if (record.game.outcome() && record.game.outcome()->winner == colour)
            badge(place, tr("Won"), colour::muted, Align::Right);
        const std::string& name = colour == Stone::Black ? record.black : record.white;
        text(place, name.empty() ? tr(describe(colour)) : name,
             name.empty() ? type::small.muted() : type::small.strong());
    }
}

void StudyScreen::draw_source_buttons(Rect row, const Preferences& preferences) {
    const Rect more = row.cut_right(height::compact, space::tight);
    const bool has_moves = !study_.record().game.moves().empty();
    const auto chosen = menu("study.more.menu", more,
                             {{tr("New board…")},
                              {tr("Players and title…")},
                              {tr("Export a diagram…")},
                              {tr("Puzzles from this game"), has_moves && !resumable_}});
    if (chosen == 0) dialogs_.ask_for_board(study_);
    if (chosen == 1) dialogs_.edit_names(study_);
    if (chosen == 2) dialogs_.export_diagram(preferences);
    if (chosen == 3) ask(ScreenRequest::Kind::Puzzles);

    Labels labels{tr("Open…"), tr("Paste…")};
    if (opener_.has_source()) labels.push_back(opener_.source_label());
    const std::vector<Rect> places = places_for(labels, row, 6);
    if (button("study.open", places[0], labels[0], {.tip = "Ctrl+O"}) || key_pressed(ImGuiMod_Ctrl | ImGuiKey_O))
        opener_.choose_file(preferences);
    if (button("study.paste", places[1], labels[1], {.tip = "Ctrl+V"})) opener_.paste(std::nullopt);
    if (key_pressed(ImGuiMod_Ctrl | ImGuiKey_V)) opener_.paste(clipboard());
    if (labels.size() > 2 &&
        button("study.source", places[2], labels[2], {.tip = tr("The file's games, and its size, rule and encoding")}))
        opener_.show_source();
    if (icon_button("study.more", more, Icon::More, tr("More"))) open_menu("study.more.menu");
}

void StudyScreen::draw_tabs(Rect area, const std::optional<Phrase>& no_hints) {
    auto tab = static_cast<std::size_t>(tab_);
    tabs("study.tab", area.cut_top(height::compact, space::small), {{tr("Moves")}, {tr("Edit")}, {tr("Engine")}}, tab);
    tab_ = static_cast<Tab>(tab);
    if (tab_ != Tab::Edit) edit_.put_tool_away();
    tab_ == Tab::Engine && !no_hints ? engine_.follow(study_.position()) : engine_.stop();

    if (tab_ == Tab::Edit) return edit_.draw(area, study_);
    if (tab_ == Tab::Moves) {
        if (line_.draw_moves(area, study_)) dialogs_.edit_comment(study_);
    } else if (no_hints) {
        empty_state(area, tr("No hints now"), tr(*no_hints));
    } else if (const auto line = engine_.draw(area)) {
        study_.play(*line);
    }
}

// A review has the stones that were set up apart from the moves, as the tree does.
void StudyScreen::ask(ScreenRequest::Kind kind) {
    gomoku::Record record = study_.record();
    const std::optional<gomoku::Outcome> outcome = record.game.outcome();
    record.game = position_at(study_.tree(), study_.tree().line_through(gomoku::root_node).back(), study_.rule());
    if (outcome) record.game = record.game.ended(*outcome);
    if (kind == ScreenRequest::Kind::Play) record.game = study_.position();
    engine_.stop();
    request_ = {kind, std::move(record)};
}

void StudyScreen::draw_actions(Rect row) {
    const std::string tip = resumable_ ? tr("This game can still go on, so there are no hints for it yet.") : "";
    const Labels labels{tr("Play the computer from here"), tr("Review")};
    const std::vector<Rect> places = places_for(labels, row, space::small);
    if (button("study.play", places[0], labels[0],
               {.enabled = !resumable_ && !study_.position().outcome(), .tip = tip}))
        ask(ScreenRequest::Kind::Play);
    if (button("study.review", places[1], labels[1],
               {.look = Look::Gold, .enabled = !resumable_ && !study_.record().game.moves().empty(), .tip = tip}))
        ask(ScreenRequest::Kind::Review);
}

bool StudyScreen::draw_discard_question() {
    const Answer answer =
        study_.is_saved() ? Answer::Yes
                          : confirm("study.discard", {tr("Discard your changes?"),
                                                      tr("They are not saved. Record, in the bar, saves them as SGF."),
                                                      tr("Discard"), tr("Keep studying")});
    if (answer == Answer::Waiting) return true;
    auto next = std::exchange(next_, std::nullopt);
    const bool leaves = std::exchange(leaving_, false);
    if (answer == Answer::No) return true;
    if (next) {
        study_ = gomoku::Study{std::move(next->record)};
        menus_.suggest(file_stem_ = next->file_stem);
        resumable_ = false;
        redraw_in({});
    }
    return !leaves;
}

bool StudyScreen::draw_dialogs(Preferences& preferences) {
    if (auto opened = opener_.draw(preferences)) next_ = std::move(opened);
    if (auto blank = dialogs_.draw(study_, preferences)) {
        next_ = {*std::move(blank)};
        opener_.forget_source();
    }
    return (!next_ && !leaving_) || draw_discard_question();
}

bool StudyScreen::draw(Rect area, Preferences& preferences, const StudyContext& context) {
    const auto before = std::pair{study_.record().tree, study_.current()};
    if (key_pressed(ImGuiMod_Ctrl | ImGuiKey_Z)) study_.undo();
    if (key_pressed(ImGuiMod_Ctrl | ImGuiKey_Y) || key_pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z))
        study_.redo();
    if (key_pressed(ImGuiKey_Delete)) study_.remove();
    leaving_ |= draw_bar(area, preferences, context);

    GameLayout layout{area.inset(space::gap)};
    draw_board(layout.board, preferences);
    const Rect head = layout.side.cut_top(2 * space::medium + height::line + 6 + height::compact, layout.gap);
    panel(head);
    Rect inner = head.inset(head.w > 380 ? space::padding : space::gap, space::medium);
    draw_players(inner.cut_top(height::line, 6));
    draw_source_buttons(inner, preferences);

    const StatusCard card = line_.draw_card(layout.side, layout.board, study_);
    std::optional<Phrase> no_hints;
    if (!context.hints_allowed) no_hints = Phrase("No hints while you are playing or watching a game in a hall.");
    if (resumable_) no_hints = Phrase("This game can still go on, so there are no hints for it yet.");
    draw_tabs(card.body, no_hints);
    draw_actions(card.buttons);

    const bool stays = draw_dialogs(preferences);
    if (before != std::pair{study_.record().tree, study_.current()}) redraw_in({});
    return stays;
}

}  // namespace goldstone::ui
