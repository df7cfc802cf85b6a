// The dialogs that bring a record to the study board: a file, pasted text, and the choice among a file's games.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/record_file.h"
#include "ui/kit/file_dialog.h"
#include "ui/preferences.h"

namespace goldstone::ui {

// Its controls are study.file, paste.text, .ok, .size and .rule, and source.search, .games, .ok, .size, .rule and
// .encoding.
class RecordOpener {
public:
    struct Opened {
        gomoku::Record record;
        std::string file_stem;  // empty unless the record is all of a file
    };

    void choose_file(const Preferences& preferences);
    void open(const std::filesystem::path& path);
    // Shows the dialog, unless the text can be read at once.
    void paste(std::optional<std::string> text);
    // For the file or text that was opened last.
    void show_source() { shows_source_ = true; }
    void forget_source() { source_.reset(); }

    bool has_source() const { return source_.has_value(); }
    // "Game 3 of 29", or else what its button is called.
    std::string source_label() const;

    // Returns the record that has just been read.
    std::optional<Opened> draw(Preferences& preferences);

private:
    // The bytes are kept, so that they can be read again in another encoding.
    struct Source {
        std::string bytes;
        std::filesystem::path path{};
        gomoku::RecordHints hints{};
        std::optional<gomoku::RecordFile> file{};
        std::size_t game = 0;
        std::optional<Phrase> error{};
    };

    void list_games();
    bool read_game();
    void search();
    void draw_file_dialog(Preferences& preferences);
    void draw_pasting();
    void draw_source();
    void draw_games(Rect area);

    std::optional<Source> source_;
    std::optional<Source> pasting_;
    std::optional<FileDialog> file_dialog_;
    bool shows_source_ = false;
    std::string query_;
    std::vector<std::size_t> found_;
    std::optional<Opened> opened_;
};

}  // namespace goldstone::ui
