#include "ui/gomoku/review/review_screen.h"

#include <algorithm>

#include "engine/analysis.h"
#include "gomoku/study/tree.h"
#include "ui/gomoku/computer.h"
#include "ui/gomoku/game_cards.h"
#include "ui/kit/chart.h"
#include "ui/kit/kit.h"
#include "ui/pictures/marks.h"
#include "ui/top_bar.h"

namespace goldstone::ui {
namespace {

using engine::MoveReview;
using engine::SearchResult;
using engine::Verdict;
using gomoku::Stone;

// A quick first pass fills in the whole graph early. The live search covers one position, so it gets more nodes.
constexpr std::uint64_t first_pass_share = 20;
constexpr std::uint64_t live_factor = 10;
bool is_mistake(const std::optional<MoveReview>& review) { return review && review->verdict != Verdict::Fine; }

}  // namespace

ReviewScreen::ReviewScreen(gomoku::Record record, std::uint64_t nodes, bool offers_study)
    : record_{std::move(record)},
      nodes_{nodes},
      offers_study_{offers_study},
      reviews_(record_.game.moves().size()),
      line_{record_.game.after_moves(reviews_.size())},
      position_{line_},
      reviewing_{[this, copy = record_](const BackgroundTask::Context& task) { return review_all_moves(copy, task); },
                 show_engine_error} {}

// Runs on the task's thread.
BackgroundTask::Callback ReviewScreen::review_all_moves(const gomoku::Record& record,
                                                        const BackgroundTask::Context& task) {
    engine::Engine engine{{.table_bytes = std::size_t{32} << 20}};
    for (const std::uint64_t nodes : {nodes_ / first_pass_share + 1, nodes_}) {
        review_game(engine, record, nodes, task.stop, [&](std::size_t move, const MoveReview& review) {
            task.post([this, move, review] {
                reviews_[move] = review;
                ++reviewed_;
            });
        });
    }
    return nullptr;
}

void ReviewScreen::poll_engine() {
    reviewing_.poll();
    if (!std::ranges::equal(position_.moves(), std::span{line_.moves()}.first(shown()))) {
        position_ = line_.after_moves(shown());
        live_.reset();
        live_result_.reset();
    }
    if (!live_ && !position_.outcome() && (in_variation() || shown() == reviews_.size())) {
        const auto work = [this, board_state = engine::BoardState::of(position_)](const BackgroundTask::Context& task) {
            const auto show = [this](const SearchResult& search) -> BackgroundTask::Callback {
                return [this, search] { live_result_ = search; };
            };
            if (!live_engine_) live_engine_.emplace();
            const auto best = [](const engine::Lines& lines) { return lines.empty() ? SearchResult{} : lines.front(); };
            return show(
                best(best_lines(*live_engine_, board_state, {.limits = {.nodes = nodes_ * live_factor}}, task.stop,
                                [&](const engine::Lines& partial) { task.post(show(best(partial))); })));
        };
        live_.emplace(work, show_engine_error);
    }
    if (live_) live_->poll();
}

const MoveReview* ReviewScreen::mistake_shown() const {
    return !in_variation() && shown() > 0 && is_mistake(reviews_[shown() - 1]) ? &*reviews_[shown() - 1] : nullptr;
}

const SearchResult* ReviewScreen::search_shown() const {
    if (live_result_) return live_result_->line.empty() ? nullptr : &*live_result_;
    return !in_variation() && shown() < reviews_.size() && reviews_[shown()] ? &reviews_[shown()]->best : nullptr;
}

bool ReviewScreen::hides_best() const {
    return !in_variation() && shown() < reviews_.size() && reviews_[shown()] &&
           reviews_[shown()]->verdict == Verdict::MissedWin;
}

// The search wraps round from the last move to the first.
std::optional<std::size_t> ReviewScreen::next_mistake() const {
    for (std::size_t i = 0; i < reviews_.size(); ++i) {
        const std::size_t move = (shown() + i) % reviews_.size();
        if (is_mistake(reviews_[move])) return move;
    }
    return std::nullopt;
}

void ReviewScreen::go_to(std::size_t count) {
    branch_.reset();
    line_ = record_.game.after_moves(reviews_.size());
    moves_.show(count, line_);
    redraw_in({});
}

void ReviewScreen::try_line(std::size_t from, std::span<const gomoku::Point> line) {
    gomoku::Game tried = engine::play_line(line_.after_moves(from), line);
    const auto shared = [&tried](const gomoku::Game& other) {
        return static_cast<std::size_t>(std::ranges::mismatch(tried.moves(), other.moves()).in1 -
                                        tried.moves().begin());
    };
    const std::size_t length = tried.moves().size();
    if (shared(record_.game) == length) return go_to(length);
    if (shared(line_) < length) {
        branch_ = shared(record_.game);
        line_ = std::move(tried);
        auto tree = record_.tree ? std::make_shared<gomoku::GameTree>(*record_.tree)
                                 : std::make_shared<gomoku::GameTree>(record_.game);
        tree->add_variation(reviews_.size() - *branch_, line_.stone_of_move(*branch_),
                            std::span{line_.moves()}.subspan(*branch_));
        record_.tree = std::move(tree);
    }
    moves_.show(length, line_);
    redraw_in({});
}

void ReviewScreen::draw_board(Rect area, const Preferences& preferences) {
    BoardView::Scene scene{position_, position_.outcome() ? BoardRole::Spectator : BoardRole::Analyst};
    if (const SearchResult* search = search_shown(); search != nullptr && !hides_best())
        scene.best = search->line.front();
    if (const MoveReview* mistake = mistake_shown(); mistake != nullptr && mistake->verdict != Verdict::MissedWin)
        scene.missed = mistake->best.line.front();
    scene.numbered_from = branch_;
    MoveList whole;
    if (const auto move = board_.draw(area, scene, whole, preferences)) try_line(position_.moves().size(), {&*move, 1});
}

void ReviewScreen::draw_mistake_counts(Rect row, Stone colour) const {
    stone(row.cut_left(14, space::small).centre(), 7, stone_colour(colour), {.on_board = false});
    for (const Verdict verdict : {Verdict::MissedWin, Verdict::Blunder, Verdict::Mistake}) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < reviews_.size(); ++i) {
            count += reviews_[i] && reviews_[i]->verdict == verdict && record_.game.stone_of_move(i) == colour;
        }
        const MoveMark mark = mark_for(verdict);
        Rect place = row.cut_right(48);
        tooltip(place, mark.meaning);
        text(place.cut_left(26, space::tight), mark.sign, type::small.strong().right().in(mark.colour));
        text(place, std::to_string(count), type::small.in(count > 0 ? colour::text : colour::faint));
    }
    const std::string& name = colour == Stone::Black ? record_.black : record_.white;
    text(row, name.empty() ? tr(describe(colour)) : name, type::small.strong());
}

void ReviewScreen::draw_graph(Rect area) {
    panel(area);
    Rect inner = area.inset(space::gap, space::medium);
    draw_mistake_counts(inner.cut_top(height::line), Stone::Black);
    draw_mistake_counts(inner.cut_top(height::line, space::tight), Stone::White);

    Rect foot = inner.cut_bottom(height::line - space::tight, space::tight);
    if (reviewing_.is_finished()) {
        for (const Verdict verdict : {Verdict::Mistake, Verdict::Blunder, Verdict::MissedWin}) {
            const MoveMark mark = mark_for(verdict);
            text_piece(foot, mark.sign, type::tiny.strong().in(mark.colour), space::tight);
            text_piece(foot, mark.meaning, type::tiny, space::gap);
        }
    } else {
        const std::size_t moves = std::max<std::size_t>(reviews_.size(), 1);
        const std::size_t percent = reviewed_ <= moves ? 10 * reviewed_ / moves : 10 + 90 * (reviewed_ - moves) / moves;
        text(foot.cut_left(112), tr("Analysing… {0}%", percent), type::tiny);
        progress_bar(foot.middle(4), static_cast<float>(percent) / 100, colour::teal);
    }
    const std::size_t at = in_variation() ? *branch_ : shown();
    if (const auto move = draw_chart("review.graph", inner, balance_of(record_.game, reviews_, at))) {
        go_to(static_cast<std::size_t>(*move));
    }
}

void ReviewScreen::draw_buttons(Rect row) {
    const Rect left = row.cut_left(row.w * 0.53F, space::small);
    const Rect right = row;
    const MoveReview* mistake = mistake_shown();
    const SearchResult* search = mistake != nullptr ? &mistake->best : search_shown();
    const bool wins =
        search != nullptr && (search->score.wins_in() || (mistake == nullptr && search->score.loses_in()));
    const std::string label = wins                 ? tr("Show the win")
                              : mistake != nullptr ? tr("Show the better line")
                                                   : tr("Show the best line");
    if (button("review.line", left, label, {.enabled = search != nullptr}) && search != nullptr) {
        return try_line(shown() - (mistake != nullptr ? 1 : 0), std::vector{search->line});
    }
    if (branch_) {
        if (button("review.back", right, tr("Back to the game"), {.look = Look::Gold}) ||
            key_pressed(ImGuiKey_Escape)) {
            go_to(*branch_ + 1);
        }
        return;
    }
    const std::optional<std::size_t> next = next_mistake();
    if (button("review.mistake", right, tr("Next mistake"), {.look = Look::Gold, .enabled = next.has_value()}) &&
        next) {
        go_to(*next + 1);
    }
}

void ReviewScreen::draw_position(Rect area) {
    const SearchResult* search = search_shown();
    Status status{.headline = in_variation() ? tr("Variation, move {0}", shown() - *branch_)
                                             : tr("Move {0} of {1}", shown(), reviews_.size()),
                  .advice = tr("Thinking…"),
                  .headline_colour = in_variation() ? colour::teal : colour::text,
                  .shows_move_number = true};
    if (position_.outcome()) status.advice = tr(describe(*position_.outcome()));
    if (search != nullptr && hides_best()) {
        status.advice = describe_score(search->score, position_.next_stone());
    } else if (search != nullptr) {
        status.advice = tr("{0} · {1}", describe_score(search->score, position_.next_stone()),
                           Phrase("Best move: {0}", to_text(search->line.front())));
    }
    const MoveReview* mistake = mistake_shown();
    const std::string remark = mistake != nullptr ? describe_mistake(*mistake, opposite(position_.next_stone()))
                                                  : tr("Click the board to try a move of your own.");
    const TextStyle style =
        mistake != nullptr ? type::small.in(mark_for(mistake->verdict).colour) : type::caption.in(colour::faint);

    StatusCard card = draw_status(area, status, line_, &moves_);
    Rect note = card.body.cut_top(2 * type::small.line_height(), space::tight);
    if (mistake != nullptr && mistake->verdict == Verdict::MissedWin) {
        const Rect place = note.cut_right(button_width(tr("Try again")), space::small).middle(height::compact);
        if (button("review.puzzle", place, tr("Try again"), {Look::Outline}))
            request_ = {ScreenRequest::Kind::Puzzles, record_, engine::Puzzle{record_, shown() - 1, mistake->best}};
    } else if (mistake != nullptr)
        text(note.cut_left(20).cut_top(type::small.line_height()), "◆", type::small.in(colour::teal));
    if (!position_.outcome() || mistake != nullptr) paragraph(note, remark, style);

    std::vector<MoveMark> marks(line_.moves().size(), {.colour = colour::teal});
    for (std::size_t i = 0; i < branch_.value_or(marks.size()); ++i) {
        marks[i] = mark_for(reviews_[i] ? reviews_[i]->verdict : Verdict::Fine);
    }
    moves_.draw(card.body, line_, marks);
    draw_buttons(card.buttons);
}

bool ReviewScreen::draw(Rect area, Preferences& preferences) {
    poll_engine();
    const auto& outcome = record_.game.outcome();
    const Phrase rules = describe(record_.game.options());
    const float study_width = offers_study_ ? button_width(tr("Study board"), {Look::Link}) + space::small : 0;
    TopBar bar = top_bar(area, {.back = tr("Back"),
                                .title = tr("Review"),
                                .note = outcome ? tr("{0} · {1}", rules, describe(*outcome)) : tr(rules),
                                .actions_width = study_width + GameMenus::width()});
    if (offers_study_ && button_left("review.study", bar.actions, tr("Study board"), {Look::Link}))
        request_ = {ScreenRequest::Kind::Study, record_};
    menus_.draw(bar.actions, record_, preferences);

    GameLayout layout{area.inset(space::gap)};
    draw_board(layout.board, preferences);
    draw_graph(layout.side.cut_top(std::clamp(layout.side.h * 0.44F, 224.0F, 300.0F), layout.gap));
    poll_engine();
    draw_position(layout.side);
    if (shown() != position_.moves().size()) redraw_in({});
    return !bar.back;
}

}  // namespace goldstone::ui
