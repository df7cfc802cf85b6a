// The line that the study board is on: its moves, the other moves at a fork, and the comment.
#pragma once

#include <string>
#include <vector>

#include "gomoku/study/study.h"
#include "ui/gomoku/game_cards.h"

namespace goldstone::ui {

// Its controls are those of a MoveList, and study.branch.N and study.comment.
class LineView {
public:
    // The card with the status and the step buttons. Also takes the keys, and the wheel over `board`.
    StatusCard draw_card(Rect area, Rect board, gomoku::Study& study);
    // Returns true if the user wants to edit the comment.
    bool draw_moves(Rect area, gomoku::Study& study);

private:
    void follow(const gomoku::Study& study);
    void go_to_shown(gomoku::Study& study);

    MoveList moves_;
    std::vector<gomoku::Point> points_;
    std::vector<MoveMark> marks_;
};

// A comment that wraps, and scrolls if it is long.
void draw_comment(Id id, Rect area, const std::string& comment, TextStyle style);

}  // namespace goldstone::ui
