#include "ui/key_list.h"

#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

constexpr float key_row = 26;

struct Shortcut {
    std::string keys;
    std::string action;
};

void draw_shortcuts(Rect& column, const std::string& heading, const std::vector<Shortcut>& shortcuts) {
    text(column.cut_top(key_row, space::tight), heading, type::title.in(colour::gold));
    for (const auto& [keys, action] : shortcuts) {
        Rect row = column.cut_top(key_row);
        text(row.cut_left(146, space::small), keys, type::small.strong());
        text(row, action, type::small.muted());
    }
    column.cut_top(space::medium);
}

}  // namespace

bool draw_key_list() {
    Modal dialog{"keys", tr("Keys"), 860, Modal::chrome + 15 * key_row + space::large};
    auto [left, right] = dialog.body.columns<2>(space::gap);
    draw_shortcuts(left, tr("Everywhere"),
                   {{"Tab, Shift+Tab", tr("Go to the next or previous control")},
                    {"Enter, Space", tr("Press it")},
                    {"Esc", tr("Close a dialog or a menu")},
                    {"Alt+←", tr("Go back")},
                    {"Ctrl +, Ctrl −, Ctrl+0", tr("Change the size of text")},
                    {"Ctrl+T", tr("Change the theme")},
                    {"Ctrl+M", tr("Turn sound on or off")},
                    {"Ctrl+K", tr("Show this list")},
                    {"Ctrl+Q", tr("Close Goldstone")}});
    draw_shortcuts(left, tr("In a field"),
                   {{"Ctrl+X, C, V", tr("Cut, copy or paste")},
                    {"Ctrl+A", tr("Select all")},
                    {"Ctrl+Z, Ctrl+Y", tr("Undo or redo")},
                    {"↑ ↓", tr("Raise or lower a whole number")}});
    draw_shortcuts(right, tr("Rooms and past games"),
                   {{"F1", tr("Show the room's rules")},
                    {"F11", tr("Projector, or full screen")},
                    {"Shift+F11", tr("Projector in a window of its own")},
                    {"← →", tr("Step through an analysis's rounds")},
                    {"Ctrl+F", tr("Search past games")}});
    draw_shortcuts(right, tr("Gomoku"),
                   {{tr("Arrows, or h8"), tr("Aim at a point")},
                    {"Enter", tr("Play there")},
                    {"Page Up, Page Down", tr("Step through moves (or the wheel)")},
                    {"Home, End", tr("Go to the first or last move")},
                    {"Ctrl+Z", tr("Take a move back, or undo an edit")},
                    {"↑ ↓, Delete", tr("Change or delete a variation")},
                    {"Ctrl+S", tr("Save the record")},
                    {"Ctrl+O, Ctrl+V", tr("Open or paste a record")}});
    return !dialog.dismissed();
}

}  // namespace goldstone::ui
