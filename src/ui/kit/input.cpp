#include "ui/kit/input.h"

#include <algorithm>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/state.h"
#include "ui/kit/tr.h"

namespace goldstone::ui {
namespace {

using Kind = Event::Kind;

Language shown_language = Language::English;

bool is_one_of(Key key, std::initializer_list<Key> keys) { return std::ranges::find(keys, key) != keys.end(); }

bool keeps(Keys keys, const Event& event) {
    using enum Key;
    const Key key = event.key;
    if (keys == Keys::Text) {
        if (event.modifiers.alt) return false;
        if (key >= Space && key <= End) return true;
        return event.modifiers.ctrl ? is_one_of(key, {A, C, V, X, Y, Z}) : key < Space;
    }
    if (keys == Keys::None || event.modifiers.ctrl || event.modifiers.alt) return false;
    if (key == Enter || key == Space) return true;
    if (keys == Keys::List) return is_one_of(key, {Up, Down, PageUp, PageDown, Home, End});
    if (keys == Keys::Arrows) return is_one_of(key, {Left, Right, Up, Down});
    return keys == Keys::Sideways && (key == Left || key == Right);
}

Keys focused_keys() {
    const Control* control = state().focused();
    return control != nullptr && control->behaviour.enabled ? control->behaviour.keys : Keys::None;
}

}  // namespace

Language language() { return shown_language; }
void set_language(Language language) { shown_language = language; }

std::string id_of(Id parent, Id child) { return std::string{parent}.append(".").append(child); }
std::string id_of(Id parent, std::uint64_t index) { return id_of(parent, std::to_string(index)); }

Rect screen() {
    const Viewport& viewport = state().viewport;
    return {0, 0, viewport.width / viewport.scale, viewport.height / viewport.scale};
}

Time now() { return state().time; }
void redraw_in(Millis delay) { state().next_redraw = earliest(state().next_redraw, now() + delay); }
void animate() { redraw_in(Millis{0}); }

float eased(Time start, Millis length) {
    const Millis passed = now() - start;
    if (passed >= length) return 1;
    redraw_in(std::max(-passed, Millis{0}));
    if (passed <= Millis{0}) return 0;
    const float left = 1 - static_cast<float>(passed.count()) / static_cast<float>(length.count());
    return 1 - left * left * left;
}

bool key_pressed_anywhere(Key key, Modifiers modifiers) {
    Event event = state().event;
    // Many keyboards need Shift for a plus sign or a digit.
    if (key == Key::Plus || key == Key::Zero) event.modifiers.shift = modifiers.shift;
    return event.kind == Kind::Key && event.key == key && event.modifiers == modifiers && !keeps(focused_keys(), event);
}

bool key_pressed(Key key, Modifiers modifiers) { return state().live() && key_pressed_anywhere(key, modifiers); }

std::optional<char32_t> typed_character() {
    const State& s = state();
    if (!s.live() || s.event.kind != Kind::Character || focused_keys() == Keys::Text) return std::nullopt;
    return s.event.character;
}

void focus(Id id) {
    State& s = state();
    if (s.focus[s.layer] == id) return;
    s.focus[s.layer] = id;
    s.focus_is_new = 2;
    // The key that moved the focus must not also act on the control that gets it.
    if (s.event.kind == Kind::Key) s.event = {};
}

void clear_focus() { state().focus[state().layer].clear(); }

bool has_focus(Id id) { return state().live() && state().focus[state().layer] == id; }

bool is_typing() {
    const Control* focused = state().focused();
    return focused != nullptr && focused->layer == state().layer && focused->behaviour.keys == Keys::Text &&
           !focused->value.empty();
}

std::optional<Point> pointer_in(Rect area) {
    const State& s = state();
    return s.live() && s.pointer && area.intersection(s.clip).contains(*s.pointer) ? s.pointer : std::nullopt;
}

void copy_to_clipboard(std::string_view content) { state().clipboard.set(std::string{content}); }

Interaction interact(Id id, Rect area, Behaviour behaviour) {
    State& s = state();
    s.controls.push_back({std::string{id}, area.intersection(s.clip), s.layer, behaviour});
    Interaction result{.modifiers = s.event.modifiers, .pointer = s.pointer.value_or(Point{})};
    if (!s.live() || !behaviour.enabled) return result;

    result.held = s.held == id;
    result.hovered = s.hovered == id && (s.held.empty() || result.held);
    result.pressed = result.held && s.event.kind == Kind::Press;
    result.clicked = result.held && result.hovered && s.event.kind == Kind::Release;
    result.right_clicked = result.hovered && s.event.kind == Kind::RightPress;
    result.click_count = result.held ? s.click_count : 0;
    result.focused = has_focus(id);
    result.keyboard = result.focused && s.using_keys;
    if (result.focused && s.focus_is_new > 0) s.reveal = area;
    if (result.focused && s.event.kind == Kind::Key && keeps(behaviour.keys, s.event)) {
        result.key = s.event.key;
        result.clicked = behaviour.keys != Keys::Text && (s.event.key == Key::Enter || s.event.key == Key::Space);
    }
    return result;
}

void focus_ring(const Interaction& interaction, Rect area, float corner) {
    if (!interaction.keyboard) return;
    // A control at the very edge of what scrolls still gets a whole ring.
    Rect& clip = state().clip;
    const Rect inner = std::exchange(clip, clip.inset(-3).intersection(screen()));
    outline(area.inset(-3), colour::text, corner + 3, 2);
    clip = inner;
}

}  // namespace goldstone::ui
