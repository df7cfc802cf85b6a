#include "ui/gomoku/review/puzzle_screen.h"

#include <algorithm>
#include <utility>

#include "ui/gomoku/computer.h"
#include "ui/gomoku/review/annotations.h"
#include "ui/kit/kit.h"
#include "ui/top_bar.h"

namespace goldstone::ui {
namespace {

// Finding puzzles takes a search of every move, so it gets fewer nodes than defending.
constexpr std::uint64_t finding_share = 5;

// The centre of five lines by five that hold the point, on the board. It is never the point's own column and row.
gomoku::Point area_round(gomoku::Point point, int size) {
    const auto shifted = [&](int line, int other) { return std::clamp(line + (other % 2 == 0 ? 1 : -1), 2, size - 3); };
    return {shifted(point.x, point.y), shifted(point.y, point.x)};
}

}  // namespace

PuzzleScreen::PuzzleScreen(std::function<std::vector<Source>()> load, std::uint64_t nodes) : nodes_{nodes} {
    const auto work = [this, load = std::move(load),
                       nodes](const BackgroundTask::Context& task) -> BackgroundTask::Callback {
        engine::Engine finder;
        for (const Source& source : load()) {
            if (task.stop.stop_requested()) break;
            task.post([this, found = find_puzzles(finder, source.record, source.whose, nodes / finding_share + 1,
                                                  task.stop)] {
                const bool were_none = puzzles_.empty();
                puzzles_.insert(puzzles_.end(), found.begin(), found.end());
                ++games_searched_;
                if (were_none && !found.empty()) begin(0);
            });
        }
        return nullptr;
    };
    searching_.emplace(work, [](const Phrase& why) { toast(tr(why), Tone::Error); });
}

PuzzleScreen::PuzzleScreen(engine::Puzzle puzzle, std::uint64_t nodes) : nodes_{nodes}, puzzles_{std::move(puzzle)} {
    begin(0);
}

void PuzzleScreen::begin(std::size_t index) {
    index_ = index;
    asked_ = puzzles_[index].position();
    win_ = puzzles_[index].win;
    hints_ = 0;
    retry();
}

void PuzzleScreen::retry() {
    if (stage_ == Stage::Defending) defending_.reset();
    stage_ = Stage::Solving;
    position_ = asked_;
    moves_.follow_game();
}

void PuzzleScreen::attempt(gomoku::Point move) {
    defending_.reset();
    position_ = *asked_.play(move);
    stage_ = Stage::Defending;
    const auto work = [this, asked = asked_, move,
                       win = win_](const BackgroundTask::Context& task) -> BackgroundTask::Callback {
        if (!defender_) defender_.emplace();
        return [this, defence = defend(*defender_, asked, move, win, nodes_, task.stop)] { take_defence(defence); };
    };
    defending_.emplace(work, show_engine_error);
    redraw_in({});
}

void PuzzleScreen::take_defence(const engine::Defence& defence) {
    if (defence.move) position_ = *position_.play(*defence.move);
    stage_ = defence.escapes ? Stage::Failed : defence.move ? Stage::Solving : Stage::Solved;
    if (stage_ != Stage::Solving) return;
    asked_ = position_;
    win_ = defence.win;
    hints_ = 0;
}

void PuzzleScreen::show_answer() {
    retry();
    position_ = engine::play_line(asked_, win_.line);
    stage_ = Stage::Shown;
}

Status PuzzleScreen::status() const {
    const bool has_moved = asked_.moves().size() > puzzles_[index_].move;
    const std::string win = describe_score(win_.score, asked_.next_stone());
    switch (stage_) {
        case Stage::Solving: return {has_moved ? tr("Right. Go on") : tr("Find the win"), win, colour::gold};
        case Stage::Defending: return {tr("Find the win"), tr("Looking for the best defence…")};
        case Stage::Failed:
            return {tr("Not that way"), tr("After {0}, the engine finds no win.", to_text(position_.moves().back())),
                    colour::red};
        case Stage::Solved:
            return {tr("Solved"),
                    tr("In the game, {0} was played.",
                       to_text(puzzles_[index_].record.game.moves()[puzzles_[index_].move])),
                    colour::teal};
        case Stage::Shown: break;
    }
    return {tr("The answer"), win};
}

void PuzzleScreen::draw_waiting(Rect area) const {
    if (is_searching())
        return empty_state(area, tr("Looking for missed wins…"), tr("Games searched: {0}", games_searched_),
                           Icon::Clock);
    if (games_searched_ == 0)
        return empty_state(area, tr("No games yet"),
                           tr("Play some gomoku first. Each forced win that you miss becomes a puzzle here."),
                           Icon::Info);
    empty_state(area, tr("No missed wins"), tr("Games searched: {0}", games_searched_), Icon::Check);
}

void PuzzleScreen::draw_board(Rect area, const Preferences& preferences) {
    const bool solving = stage_ == Stage::Solving;
    BoardView::Scene scene{position_, solving ? BoardRole::ToMove : BoardRole::Spectator};
    scene.numbered_from = puzzles_[index_].move;
    if (solving && !moves_.looking_back(position_)) {
        if (hints_ == 1) scene.area = area_round(win_.line.front(), position_.options().size);
        if (hints_ == 2) scene.best = win_.line.front();
    }
    if (const auto move = board_.draw(area, scene, moves_, preferences)) attempt(*move);
}

void PuzzleScreen::draw_game_card(Rect area) {
    const engine::Puzzle& puzzle = puzzles_[index_];
    panel(area);
    Rect inner = area.inset(space::gap, space::medium);
    Rect row = inner.cut_top(height::line, 6);
    text_piece(row, tr("Move {0}", puzzle.move + 1), type::caption.right());
    const auto name = [](const std::string& given, gomoku::Stone colour) {
        return given.empty() ? tr(describe(colour)) : given;
    };
    text(row, name(puzzle.record.black, gomoku::Stone::Black) + " – " + name(puzzle.record.white, gomoku::Stone::White),
         type::small.strong());
    if (std::size_t page = index_;
        pager("puzzle.pager", inner.cut_left(pager_width).moved(-6, 0), page, puzzles_.size()))
        begin(page);
    if (is_searching()) text(inner, tr("Searching…"), type::tiny.right());
}

void PuzzleScreen::draw_buttons(StatusCard card) {
    const bool is_over = stage_ == Stage::Solved || stage_ == Stage::Shown;
    const auto [hint, answer] = card.body.cut_bottom(card.buttons.h, space::small).columns<2>(space::small);
    moves_.draw(card.body, position_);
    if (button("puzzle.hint", hint, hints_ == 0 ? tr("Hint") : tr("Another hint"),
               {.enabled = stage_ == Stage::Solving && hints_ < 2, .once = true}))
        ++hints_;
    if (button("puzzle.answer", answer, tr("Show the answer"), {.enabled = !is_over})) show_answer();

    const auto [again, next] = card.buttons.columns<2>(space::small);
    const ButtonOptions again_look{.look = stage_ == Stage::Failed ? Look::Gold : Look::Plain,
                                   .enabled = is_over || stage_ == Stage::Failed};
    if (button("puzzle.retry", again, tr("Try again"), again_look)) is_over ? begin(index_) : retry();
    if (button("puzzle.next", next, tr("Next puzzle"),
               {.look = is_over ? Look::Gold : Look::Plain, .enabled = index_ + 1 < puzzles_.size(), .once = true}))
        begin(index_ + 1);
}

bool PuzzleScreen::draw(Rect area, Preferences& preferences) {
    if (searching_) searching_->poll();
    if (defending_) defending_->poll();
    const TopBar bar = top_bar(area, {.back = tr("Back"),
                                      .title = tr("Puzzles"),
                                      .note = puzzles_.empty() ? "" : tr(describe(asked_.options().rule))});
    if (puzzles_.empty()) {
        draw_waiting(panel(area.inset(space::gap)));
        return !bar.back;
    }
    GameLayout layout{area.inset(space::gap)};
    draw_board(layout.board, preferences);
    draw_game_card(layout.side.cut_top(2 * space::medium + height::line + 6 + height::compact, layout.gap));
    draw_buttons(draw_status(layout.side, status(), position_, &moves_));
    return !bar.back;
}

}  // namespace goldstone::ui
