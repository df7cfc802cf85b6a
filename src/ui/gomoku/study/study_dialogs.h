// The study board's dialogs: the comment, the players and title, a new board, and exporting a diagram.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "gomoku/study/study.h"
#include "ui/kit/file_dialog.h"
#include "ui/preferences.h"

namespace goldstone::ui {

// Their controls are comment.text and .ok, names.0 to .2 and .ok, new.size, .rule and .ok, and the file dialog diagram.
class StudyDialogs {
public:
    void edit_comment(const gomoku::Study& study) { comment_ = study.node().comment; }
    void edit_names(const gomoku::Study& study);
    void ask_for_board(const gomoku::Study& study);
    void export_diagram(const Preferences& preferences);

    // Returns the empty record that the user has just asked for.
    std::optional<gomoku::Record> draw(gomoku::Study& study, Preferences& preferences);

private:
    void draw_comment_dialog(gomoku::Study& study);
    void draw_names(gomoku::Study& study);
    std::optional<gomoku::Record> draw_new_board();
    void draw_diagram(const gomoku::Study& study, Preferences& preferences);

    std::optional<std::string> comment_;
    std::optional<std::array<std::string, 3>> names_;  // black, white and the title
    std::optional<gomoku::Options> new_board_;
    std::optional<FileDialog> diagram_;
};

}  // namespace goldstone::ui
