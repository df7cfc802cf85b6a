// The study board's tools: what a click on the board does, and the edits to the tree.
#pragma once

#include "gomoku/study/study.h"
#include "ui/kit/geometry.h"

namespace goldstone::ui {

// Its controls are edit.tool, .mark, .turn, .main, .pass, .remove, .rotate, .mirror, .flip, .undo and .redo.
class EditPanel {
public:
    // Whether a click does something else than play a move.
    bool has_tool() const { return tool_ != Tool::Move; }
    void put_tool_away() { tool_ = Tool::Move; }
    void use_tool(gomoku::Study& study, gomoku::Point point) const;

    void draw(Rect area, gomoku::Study& study);

private:
    enum class Tool : std::uint8_t { Move, Black, White, Erase, Mark };

    void draw_tools(Rect& area, gomoku::Study& study);

    Tool tool_ = Tool::Move;
    std::size_t mark_ = 0;  // a MarkKind
};

}  // namespace goldstone::ui
