// Editing one line of text: caret, selection and undo. It holds whole code points, which Dear ImGui's own field does
// not in Debian's build, so an emoji comes out as it went in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace goldstone::ui {

class Editor {
public:
    enum class Step : std::uint8_t { Left, Right, WordLeft, WordRight, Home, End };

    Editor() = default;
    // The caret starts at the end.
    explicit Editor(std::string_view content);

    std::string value() const;
    std::string selection() const;
    const std::u32string& characters() const { return now_.content; }
    std::size_t caret() const { return now_.caret; }
    std::size_t selection_start() const;
    std::size_t selection_end() const;
    bool has_selection() const { return now_.caret != now_.anchor; }

    void move(Step step, bool selecting = false);
    void place(std::size_t offset, bool selecting = false);
    void select_word();
    void select_all();

    // Replaces the selection. Line breaks and tabs become spaces. Changes nothing and returns false if the text would
    // grow past `max_length` code points: half of a pasted number is worse than none.
    bool insert(std::u32string_view typed, std::size_t max_length);
    // Removes the selection, or else what lies one step from the caret.
    void erase(Step step);
    void undo();
    void redo();

private:
    struct Snapshot {
        std::u32string content;
        std::size_t caret = 0;
        std::size_t anchor = 0;
    };

    std::size_t target(Step step) const;
    void replace(std::size_t start, std::size_t end, std::u32string_view with);

    Snapshot now_;
    std::vector<Snapshot> past_;
    std::vector<Snapshot> future_;
    bool in_word_ = false;  // letters typed in a row are undone together
};

}  // namespace goldstone::ui
