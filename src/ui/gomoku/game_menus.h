// The two menus in the bar over every board: how the board behaves, and saving or copying the record.
#pragma once

#include <optional>

#include "gomoku/record.h"
#include "ui/kit/file_dialog.h"
#include "ui/preferences.h"

namespace goldstone::ui {

// The buttons are "view" and "record", their menus view.menu and record.menu, and the dialog record.save.
class GameMenus {
public:
    static float width();
    // Returns the record that has just been saved, if the file keeps all of it.
    std::optional<gomoku::Record> draw(Rect row, const gomoku::Record& record, Preferences& preferences);
    // The file's name to suggest, without an extension.
    void suggest(std::string stem) { stem_ = std::move(stem); }

private:
    struct Saving {
        gomoku::Record record;  // as it was when the user asked: a rematch may start behind the dialog
        gomoku::Format format;
        FileDialog dialog;
    };

    void start_saving(const gomoku::Record& record, gomoku::Format format, const Preferences& preferences);
    std::optional<gomoku::Record> draw_saving(Preferences& preferences);

    std::optional<Saving> saving_;
    std::string stem_;
};

// The extensions of the formats that can only hold a record, such as ".sgf".
std::vector<std::string> record_extensions();

}  // namespace goldstone::ui
