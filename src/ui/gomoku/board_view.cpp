#include "ui/gomoku/board_view.h"

#include "core/text.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

constexpr Id board_id = "board";
constexpr Millis complaint_time{2500};

struct Arrow {
    Key key;
    gomoku::Direction direction;
};
constexpr std::array<Arrow, 4> arrows{
    {{Key::Left, {-1, 0}}, {Key::Right, {1, 0}}, {Key::Up, {0, 1}}, {Key::Down, {0, -1}}}};

}  // namespace

void BoardView::set_position(const gomoku::Game& game, std::size_t shown) {
    // Who holds which colour makes no difference to the stones.
    gomoku::Options options = game.options();
    options.swap2 = false;
    const auto moves = std::span{game.moves()}.first(shown);
    if (position_.options() == options && std::ranges::equal(position_.moves(), moves)) return;

    if (position_.options() != options) drop_aim();
    position_ = *gomoku::Game::replay(options, moves);
    forbidden_ = position_.forbidden_points();
    complaint_.reset();
    if (confirming_) drop_aim();
}

void BoardView::drop_aim() {
    cursor_.reset();
    typed_.clear();
    confirming_ = false;
}

void BoardView::complain(Phrase reason, std::optional<gomoku::Point> point) {
    complaint_ = Complaint{std::move(reason), point, now() + complaint_time};
}

void BoardView::take_arrows(const Interaction& use) {
    for (const auto& [key, direction] : arrows) {
        if (use.key != key && !key_pressed(key)) continue;
        const gomoku::Board& board = position_.board();
        const gomoku::Point start = position_.moves().empty() ? board.centre() : position_.moves().back();
        const gomoku::Point next = cursor_ ? gomoku::step(*cursor_, direction, 1) : start;
        if (board.contains(next)) cursor_ = next;
        typed_.clear();
        confirming_ = false;
        complaint_.reset();
        focus(board_id);
    }
}

void BoardView::take_typing() {
    if (key_pressed(Key::Escape)) drop_aim();
    const std::string before = typed_;
    if (key_pressed(Key::Backspace) && !typed_.empty()) typed_.pop_back();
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
    complaint_.reset();
}

std::optional<gomoku::Point> BoardView::take_enter() {
    if (!cursor_ && typed_.empty()) complain(Phrase("Aim with the arrow keys, or type a point such as h8."), {});
    if (!cursor_ && !typed_.empty()) complain(Phrase("{0} is not a point on this board.", typed_), {});
    typed_.clear();
    return cursor_;
}

std::optional<gomoku::Point> BoardView::take_click(gomoku::Point point, const Scene& scene, bool confirm) {
    const bool confirmed = cursor_ == point;
    drop_aim();
    if (!confirm || confirmed || scene.part != Part::ToMove || scene.game.refusal_at(point)) return point;
    cursor_ = point;
    confirming_ = true;
    complaint_.reset();
    return std::nullopt;
}

std::optional<gomoku::Point> BoardView::attempt(gomoku::Point point, const Scene& scene) {
    if (scene.on_its_way) return std::nullopt;
    const auto refusal = scene.may_move() ? scene.game.refusal_at(point) : Refusal::NotYourTurn;
    if (!refusal) return point;
    complain(explain(*refusal), point);
    return std::nullopt;
}

void BoardView::draw_notes(const BoardPicture& picture, std::optional<gomoku::Point> aimed) {
    if (complaint_ && complaint_->until <= now()) complaint_.reset();
    if (complaint_) {
        picture.draw_note(complaint_->point, tr(complaint_->reason));
        redraw_in(complaint_->until - now());
    } else if (aimed && std::ranges::count(forbidden_, *aimed) > 0) {
        if (const auto reason = position_.refusal_at(*aimed)) picture.draw_note(aimed, tr(explain(*reason)));
    } else if (confirming_ && cursor_) {
        picture.draw_note(cursor_, tr("Click again to play {0}", gomoku::to_text(*cursor_)));
    } else if (!typed_.empty()) {
        picture.draw_note(cursor_, cursor_ ? tr("Enter plays {0}", typed_) : typed_ + "…");
    }
}

std::optional<gomoku::Point> BoardView::draw(Rect area, const Scene& scene, MoveList& moves,
                                             const Preferences& preferences) {
    set_position(scene.game, moves.shown(scene.game));
    const BoardPicture picture{area, scene.game.options().size};
    const bool looking_back = moves.looking_back(scene.game);
    const bool playing = scene.part != Part::Onlooker && !looking_back;
    const bool placing = playing && scene.may_move() && !scene.on_its_way && !scene.game.must_choose();
    const Keys keys = scene.part == Part::Analyst ? Keys::Button : Keys::Arrows;
    const Interaction use =
        interact(board_id, picture.cells(),
                 {.keys = playing ? keys : Keys::None, .cursor = placing ? Cursor::Hand : Cursor::Arrow});
    const std::optional<gomoku::Point> pointed = use.hovered ? picture.point_at(use.pointer) : std::nullopt;

    std::optional<gomoku::Point> wanted;
    if (playing) {
        if (scene.part != Part::Analyst) take_arrows(use);
        take_typing();
        if (use.key == Key::Enter) wanted = take_enter();
        if (use.clicked && !use.key && pointed) wanted = take_click(*pointed, scene, preferences.confirm_moves);
    } else {
        drop_aim();
        if (use.clicked) scene.part == Part::Onlooker ? clear_focus() : moves.follow_game();
    }
    const std::optional<gomoku::Point> move = wanted ? attempt(*wanted, scene) : std::nullopt;

    const std::optional<gomoku::Point> aimed = cursor_ && (use.keyboard || !pointed) ? cursor_ : pointed;
    picture.draw_wood(aimed);
    for (const gomoku::Point point : forbidden_) picture.draw_forbidden(point);
    picture.draw_stones(position_, preferences.move_numbers, scene.numbered_from);
    if (scene.best) picture.draw_best(*scene.best, position_.next_stone());
    if (scene.missed) picture.draw_missed(*scene.missed);
    for (const auto& point : {pointed, cursor_}) {
        if (placing && point && !position_.refusal_at(*point))
            picture.draw_ghost(*point, position_.next_stone(), 0.45F);
    }
    if (scene.on_its_way && playing) picture.draw_ghost(*scene.on_its_way, position_.next_stone(), 0.85F);
    if (cursor_) picture.draw_cursor(*cursor_);
    draw_notes(picture, aimed);
    focus_ring(use, area, radius::card);
    return move;
}

}  // namespace goldstone::ui
