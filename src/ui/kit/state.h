// What the toolkit keeps beside Dear ImGui's own state. Only the toolkit's files and tests include this.
#pragma once

#include <any>
#include <map>
#include <string>
#include <vector>

#include "ui/fonts/fonts.h"
#include "ui/kit/overlay.h"
#include "ui/kit/toolkit.h"

namespace goldstone::ui {

struct Control {
    std::string id;
    Rect area;  // the part that is visible
    int layer = 0;
    Behaviour behaviour;
    bool focused = false;
    bool hovered = false;
    std::string value;  // a field's text, or a button's label
    bool selected = false;

    bool operator==(const Control&) const = default;
};

struct DrawnText {
    std::string content;
    Rect area;
    bool shortened = false;
    Rect ink;  // the visible part of the letters themselves
    int layer = 0;
    bool floating = false;  // in a notice, a toast or a tooltip, which may cover other text
};

// The screen is layer 0, and each dialog or menu adds one. Only the last gets input.
struct LayerEntry {
    std::string id;
    int parent = 0;

    bool operator==(const LayerEntry&) const = default;
};

// The control that has a layer's focus, or will have it when the layer is on top.
struct Focus {
    std::string id;
    int tries = 0;  // passes left in which to move Dear ImGui's focus there
};

struct Toast {
    std::string message;
    Tone tone = Tone::Plain;
    Time until;
};

struct Tip {
    std::string content;
    Rect anchor;
    bool at_once = false;
};

// What one run of Dear ImGui's frame has drawn.
struct Pass {
    std::vector<LayerEntry> layers{1};
    std::vector<Control> controls;
    std::vector<DrawnText> texts;
    std::optional<Tip> tip;
    std::string reminder;
    bool moved_focus = false;
    bool unsettled = false;  // something was asked of Dear ImGui that shows only in the next pass
};

struct State {
    Fonts fonts;
    Viewport viewport;
    Time time;
    std::optional<Time> next_redraw;
    Time pointer_moved;
    std::optional<Rect> caret;

    Pass pass;
    Pass last;
    int layer = 0;
    bool floating = false;
    ImDrawList* foreground = nullptr;  // while set, it is drawn on in place of the current window

    std::map<std::string, Focus> focus_by_layer;
    bool using_keys = false;
    bool key_was_shortcut = false;  // so the character that follows it is not for a field that it focused
    std::optional<char32_t> to_retype;
    std::pair<std::string, std::string> first_click;  // the id and label that a double click began on
    int click_count = 0;                              // 0 for a click that is ignored

    std::map<std::string, std::pair<std::any, bool>, std::less<>> memories;
    std::string open_menu;
    bool opening_menu = false;
    std::vector<Toast> toasts;

    bool recording = false;
    std::map<std::string, double> counts;  // of frames and kinds of input, for the probe
    std::map<std::string, int> clicks_on;  // by a control's id or by text, for the probe

    int top_layer() const { return static_cast<int>(last.layers.size()) - 1; }
    bool live() const { return pass.layers[layer].id == last.layers.back().id; }
    Focus& focus() { return focus_by_layer[pass.layers[layer].id]; }
    const Control* previous(Id id) const;
    const Control* focused() const;

    // A control's own state, which is kept for as long as each pass asks for it.
    template <class T>
    T& memory(Id id) {
        auto& [value, used] = memories[std::string{id}];
        used = true;
        return value.type() == typeid(T) ? std::any_cast<T&>(value) : value.emplace<T>();
    }
};

State& state();

Point pointer_position();
// Keeps a key from Dear ImGui's navigation and fields, and says whether it has just been pressed.
bool claim_key(ImGuiKeyChord chord);
// Notes text for the probe and the layout tests. The letters are `ink_height` high, in the middle of `box`.
void record_text(Rect box, float ink_height, std::string_view content, bool shortened);
// Notes for the probe what is under the pointer, as a click ends.
void record_click();

// The steps of a pass that are in other files: before the screen is drawn, and after it.
void begin_input();
void draw_floating();
void end_input();

}  // namespace goldstone::ui
