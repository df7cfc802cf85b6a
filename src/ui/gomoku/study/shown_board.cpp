#include "ui/gomoku/study/shown_board.h"

#include "protocol/describe_board.h"
#include "ui/gomoku/board_painter.h"
#include "ui/gomoku/study/line_view.h"
#include "ui/gomoku/tables_card.h"
#include "ui/hall/frame.h"

namespace goldstone::ui {
namespace {

// Draws the board, and returns who is to play, or the result.
std::string draw_position(Rect area, const protocol::ShownBoard& board) {
    const auto shown = position_of(board);
    if (!shown) return {};
    const BoardPainter painter{area, board.options.size};
    painter.draw_grid(std::nullopt);
    painter.draw_stones(shown->position, true, std::nullopt, shown->marks);
    painter.draw_marks(shown->position.board(), shown->marks);
    if (const auto& outcome = shown->position.outcome()) return tr(describe(*outcome));
    return shown->position.next_stone() == gomoku::Stone::Black ? tr("Black to play") : tr("White to play");
}

std::string title_of_board(const protocol::ShownBoard& board) {
    return board.title.empty() ? tr("Study board") : board.title;
}

class BoardSlide : Slide {
public:
    using Slide::Slide;

    void draw(Rect area, const protocol::ShownBoard& board) const {
        area = inside_margins(area);
        const std::string status =
            draw_position(area.cut_left(std::min(area.h, area.w * 0.62F), u(40)).square(), board);
        area.cut_top(u(12));
        put(area.cut_top(u(56)), title_of_board(board), font(40));
        put(area.cut_top(u(44), u(20)), status, font(28, colour::gold));
        // A long comment gets smaller letters.
        TextStyle style = light(30).in(colour::text);
        while (style.size > u(14) && paragraph_height(board.comment, area.w, style) > area.h)
            style.size = std::floor(style.size * 0.88F);
        paragraph(area, board.comment, style);
    }
};

}  // namespace

bool draw_shown_board(Rect area, const Session& session, const protocol::ShownBoard& board, ChatPanel& chat) {
    TopBar bar = session_bar(area, session,
                             {.back = tr("Lobby"), .title = title_of_board(board), .note = tr("Shown by the host")});
    GameLayout layout{area};
    const std::string status = draw_position(layout.board, board);
    chat.draw(layout.side.cut_bottom(layout.side.h * 0.45F, layout.gap), session);
    draw_comment("shown.comment", card(layout.side, status).body, board.comment, type::body);
    draw_challenges(bar.notices, session);
    return !bar.back;
}

void draw_board_slide(Rect area, const protocol::ShownBoard& board) { BoardSlide{area}.draw(area, board); }

}  // namespace goldstone::ui
