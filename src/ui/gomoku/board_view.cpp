#include "ui/gomoku/board_view.h"

#include "core/text.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

constexpr Id board_id = "board";
constexpr Millis error_duration{2500};

struct Arrow {
    ImGuiKey key;
    gomoku::Direction direction;
};
constexpr std::array<Arrow, 4> arrows{{{ImGuiKey_LeftArrow, {-1, 0}},
                                       {ImGuiKey_RightArrow, {1, 0}},
                                       {ImGuiKey_UpArrow, {0, 1}},
                                       {ImGuiKey_DownArrow, {0, -1}}}};

void draw_opening_marks(const BoardPainter& painter, const gomoku::Game& game) {
    const auto step = game.opening().step();
    if (!step || game.outcome()) return;
    if (step->limit && !game.must_choose()) painter.draw_square(game.board().centre(), *step->limit);
    const std::vector<gomoku::Point>& fifths = game.opening().fifths();
    for (std::size_t i = 0; i < fifths.size(); ++i) painter.draw_fifth(fifths[i], i + 1);
}

}  // namespace

void BoardView::set_position(const gomoku::Game& game, std::size_t shown) {
    if (source_.second == shown && source_.first == game) return;
    source_ = {game, shown};
    gomoku::Game position = game.after_moves(shown);
    if (position == position_) return;
    if (position_.options() != position.options()) clear_cursor();
    position_ = std::move(position);
    forbidden_ = position_.forbidden_points();
    error_.reset();
    if (confirming_) clear_cursor();
}

void BoardView::clear_cursor() {
    cursor_.reset();
    typed_.clear();
    confirming_ = false;
}

void BoardView::show_error(Phrase reason, std::optional<gomoku::Point> point) {
    error_ = ErrorNote{std::move(reason), point, now() + error_duration};
}

void BoardView::handle_arrows(const Interaction& use) {
    for (const auto& [key, direction] : arrows) {
        if (use.key != key && !key_pressed(key)) continue;
        const gomoku::Board& board = position_.board();
        const gomoku::Point start = position_.moves().empty() || position_.moves().back() == gomoku::pass
                                        ? board.centre()
                                        : position_.moves().back();
        const gomoku::Point next = cursor_ ? gomoku::step(*cursor_, direction, 1) : start;
        if (board.contains(next)) cursor_ = next;
        typed_.clear();
        confirming_ = false;
        error_.reset();
        focus(board_id);
    }
}

void BoardView::handle_typing() {
    if (key_pressed(ImGuiKey_Escape)) clear_cursor();
    const std::string before = typed_;
    if (key_pressed(ImGuiKey_Backspace) && !typed_.empty()) typed_.pop_back();
    if (const auto character = typed_character()) {
        // Folding reads capitals, and the full-width letters and digits of a Chinese keyboard.
        const std::string folded = fold(encode_utf8({&*character, 1}));
        const char plain = folded.size() == 1 ? folded.front() : ' ';
        if (plain >= 'a' && plain <= 'z') typed_ = folded;
        if (plain >= '0' && plain <= '9' && !typed_.empty() && typed_.size() < 4) typed_ += plain;
        if (!typed_.empty()) focus(board_id);
    }
    if (typed_ == before) return;
    cursor_ = gomoku::parse_point(typed_);
    if (cursor_ && !position_.board().contains(*cursor_)) cursor_.reset();
    confirming_ = false;
    error_.reset();
}

std::optional<gomoku::Point> BoardView::handle_enter() {
    if (!cursor_ && typed_.empty()) show_error(Phrase("Aim with the arrow keys, or type a point such as h8."), {});
    if (!cursor_ && !typed_.empty()) show_error(Phrase("{0} is not a point on this board.", typed_), {});
    typed_.clear();
    return cursor_;
}

std::optional<gomoku::Point> BoardView::handle_click(gomoku::Point point, const Scene& scene, bool confirm) {
    const bool confirmed = cursor_ == point;
    clear_cursor();
    if (!confirm || confirmed || scene.role != BoardRole::ToMove || scene.game.refusal_at(point)) return point;
    cursor_ = point;
    confirming_ = true;
    error_.reset();
    return std::nullopt;
}

std::optional<gomoku::Point> BoardView::attempt(gomoku::Point point, const Scene& scene) {
    if (scene.pending_move) return std::nullopt;
    if (scene.role == BoardRole::Editor) return point;
    const auto refusal = scene.may_move() ? scene.game.refusal_at(point) : Refusal::NotYourTurn;
    if (!refusal) return point;
    show_error(explain(*refusal), point);
    return std::nullopt;
}

void BoardView::draw_notes(const BoardPainter& painter, std::optional<gomoku::Point> aimed) {
    if (error_ && error_->until <= now()) error_.reset();
    if (error_) {
        painter.draw_note(error_->point, tr(error_->reason));
        redraw_in(error_->until - now());
    } else if (aimed && std::ranges::count(forbidden_, *aimed) > 0) {
        if (const auto reason = position_.refusal_at(*aimed)) painter.draw_note(aimed, tr(explain(*reason)));
    } else if (confirming_ && cursor_) {
        painter.draw_note(cursor_, tr("Click again to play {0}", gomoku::to_text(*cursor_)));
    } else if (!typed_.empty()) {
        painter.draw_note(cursor_, cursor_ ? tr("Enter plays {0}", typed_) : typed_ + "…");
    }
}

std::optional<gomoku::Point> BoardView::draw(Rect area, const Scene& scene, MoveList& moves,
                                             const Preferences& preferences) {
    if (pointer_in(area)) moves.take_wheel(scene.game);
    set_position(scene.game, moves.shown(scene.game));
    const BoardPainter painter{area, scene.game.options().size};
    const bool looking_back = moves.looking_back(scene.game);
    const bool playing = scene.role != BoardRole::Spectator && !looking_back;
    const bool placing = playing && scene.may_move() && !scene.pending_move && !scene.game.must_choose();
    const Keys keys = scene.steps_by_arrows() ? Keys::Button : Keys::Arrows;
    const Interaction use = interact(
        board_id, painter.cells(),
        {.keys = playing ? keys : Keys::None, .cursor = placing ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_Arrow});
    const std::optional<gomoku::Point> pointed = use.hovered ? painter.point_at(use.pointer) : std::nullopt;

    std::optional<gomoku::Point> wanted;
    if (playing) {
        if (!scene.steps_by_arrows()) handle_arrows(use);
        handle_typing();
        if (use.key == ImGuiKey_Enter) wanted = handle_enter();
        if (use.clicked && !use.key && pointed) wanted = handle_click(*pointed, scene, preferences.confirm_moves);
    } else {
        clear_cursor();
        if (use.clicked) scene.role == BoardRole::Spectator ? clear_focus() : moves.follow_game();
    }
    const std::optional<gomoku::Point> move = wanted ? attempt(*wanted, scene) : std::nullopt;

    const std::optional<gomoku::Point> aimed = cursor_ && (use.keyboard || !pointed) ? cursor_ : pointed;
    painter.draw_grid(aimed);
    for (const gomoku::Point point : forbidden_) painter.draw_forbidden(point);
    if (!looking_back) draw_opening_marks(painter, scene.game);
    if (scene.area) painter.draw_square(*scene.area, 2);
    painter.draw_stones(position_, preferences.move_numbers, scene.numbered_from, scene.marks);
    for (const gomoku::Point point : scene.branches) painter.draw_branch(point, position_.next_stone());
    painter.draw_marks(position_.board(), scene.marks);
    for (std::size_t i = 0; i < scene.candidates.size(); ++i) painter.draw_candidate(scene.candidates[i], i + 1);
    if (scene.best) painter.draw_best(*scene.best, position_.next_stone());
    if (scene.missed) painter.draw_missed(*scene.missed);
    for (const auto& point : {pointed, cursor_}) {
        if (placing && point && scene.role != BoardRole::Editor && !scene.game.refusal_at(*point))
            painter.draw_ghost(*point, position_.next_stone(), 0.45F);
    }
    if (scene.pending_move && playing) painter.draw_ghost(*scene.pending_move, position_.next_stone(), 0.85F);
    if (cursor_) painter.draw_cursor(*cursor_);
    if (pointed && scene.role == BoardRole::Editor) painter.draw_cursor(*pointed);
    draw_notes(painter, aimed);
    focus_ring(use, area, radius::card);
    return move;
}

}  // namespace goldstone::ui
