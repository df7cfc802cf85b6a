#include "ui/kit/editor.h"

#include <algorithm>

#include "core/text.h"
#include "ui/kit/wrap.h"

namespace goldstone::ui {
namespace {

constexpr std::size_t max_undo_steps = 100;

bool separates(char32_t character) {
    return is_space(character) ||
           std::u32string_view{U"/\\,;:，。、；：？！"}.find(character) != std::u32string_view::npos;
}

std::u32string on_one_line(std::u32string_view typed) {
    // A cell copied from a spreadsheet ends in a line break.
    while (!typed.empty() && (typed.back() == U'\n' || typed.back() == U'\r')) typed.remove_suffix(1);
    std::u32string line;
    for (const char32_t character : typed) {
        if (character == U'\n' || character == U'\t') line += U' ';
        if (character >= U' ' && character != 0x7F) line += character;
    }
    return line;
}

}  // namespace

Editor::Editor(std::string_view content) : now_{decode_utf8(content)} { place(now_.content.size()); }

std::string Editor::value() const { return encode_utf8(now_.content); }
std::size_t Editor::selection_start() const { return std::min(now_.caret, now_.anchor); }
std::size_t Editor::selection_end() const { return std::max(now_.caret, now_.anchor); }

std::string Editor::selection() const {
    return encode_utf8(now_.content.substr(selection_start(), selection_end() - selection_start()));
}

std::size_t Editor::target(Step step) const {
    const std::u32string& content = now_.content;
    const std::vector<std::size_t> bounds = character_boundaries(content);
    std::size_t at = now_.caret;
    switch (step) {
        case Step::Left: return at == 0 ? 0 : *(std::ranges::lower_bound(bounds, at) - 1);
        case Step::Right: return at == content.size() ? at : *std::ranges::upper_bound(bounds, at);
        case Step::WordLeft:
            while (at > 0 && separates(content[at - 1])) --at;
            while (at > 0 && !separates(content[at - 1])) --at;
            return at;
        case Step::WordRight:
            while (at < content.size() && separates(content[at])) ++at;
            while (at < content.size() && !separates(content[at])) ++at;
            return at;
        case Step::Home: return 0;
        case Step::End: break;
    }
    return content.size();
}

void Editor::place(std::size_t offset, bool selecting) {
    now_.caret = std::min(offset, now_.content.size());
    if (!selecting) now_.anchor = now_.caret;
    in_word_ = false;
}

void Editor::move(Step step, bool selecting) {
    if (has_selection() && !selecting && (step == Step::Left || step == Step::Right)) {
        place(step == Step::Left ? selection_start() : selection_end());
    } else {
        place(target(step), selecting);
    }
}

void Editor::select_word() {
    std::size_t start = now_.caret;
    while (start > 0 && !separates(now_.content[start - 1])) --start;
    place(start);
    move(Step::WordRight, true);
}

void Editor::select_all() {
    place(0);
    move(Step::End, true);
}

void Editor::replace(std::size_t start, std::size_t end, std::u32string_view with) {
    if (start == end && with.empty()) return;
    const bool letter = with.size() == 1 && !separates(with[0]);
    if (!in_word_ || !letter) past_.push_back(now_);
    if (past_.size() > max_undo_steps) past_.erase(past_.begin());
    future_.clear();
    now_.content.replace(start, end - start, with);
    place(start + with.size());
    in_word_ = letter;
}

bool Editor::insert(std::u32string_view typed, std::size_t max_length) {
    const std::u32string line = on_one_line(typed);
    if (line.empty()) return true;
    if (now_.content.size() - (selection_end() - selection_start()) + line.size() > max_length) return false;
    replace(selection_start(), selection_end(), line);
    return true;
}

void Editor::erase(Step step) {
    const std::size_t other = has_selection() ? now_.anchor : target(step);
    replace(std::min(now_.caret, other), std::max(now_.caret, other), {});
}

void Editor::undo() {
    if (past_.empty()) return;
    future_.push_back(std::move(now_));
    now_ = std::move(past_.back());
    past_.pop_back();
    in_word_ = false;
}

void Editor::redo() {
    if (future_.empty()) return;
    past_.push_back(std::move(now_));
    now_ = std::move(future_.back());
    future_.pop_back();
}

}  // namespace goldstone::ui
