#include "ui/kit/input.h"

#include <algorithm>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/state.h"
#include "ui/kit/tr.h"

namespace goldstone::ui {
namespace {

// The item that has Dear ImGui's focus while no control does, so that Tab has somewhere to start from.
constexpr Id nowhere = "##nowhere";

Language shown_language = Language::English;

std::vector<ImGuiKey> keys_of(Keys keys) {
    std::vector own{ImGuiKey_Enter, ImGuiKey_Space};
    if (keys == Keys::Sideways || keys == Keys::Arrows)
        own.insert(own.end(), {ImGuiKey_LeftArrow, ImGuiKey_RightArrow});
    if (keys == Keys::List || keys == Keys::Arrows) own.insert(own.end(), {ImGuiKey_UpArrow, ImGuiKey_DownArrow});
    if (keys == Keys::List) own.insert(own.end(), {ImGuiKey_PageUp, ImGuiKey_PageDown, ImGuiKey_Home, ImGuiKey_End});
    return own;
}

bool field_keeps(ImGuiKeyChord chord) {
    const int key = chord & ~ImGuiMod_Mask_;
    const auto is_among = [&](std::initializer_list<int> keys) { return std::ranges::count(keys, key) > 0; };
    if ((chord & ImGuiMod_Alt) != 0 || (key >= ImGuiKey_F1 && key <= ImGuiKey_F24)) return false;
    if ((chord & ImGuiMod_Ctrl) != 0) return is_among({ImGuiKey_A, ImGuiKey_C, ImGuiKey_V, ImGuiKey_X, ImGuiKey_Z});
    return !is_among({ImGuiKey_Escape, ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_PageUp, ImGuiKey_PageDown});
}

Keys focused_keys() {
    const Control* control = state().focused();
    return control != nullptr && control->behaviour.enabled ? control->behaviour.keys : Keys::None;
}

// A dialog starts in its first field, or failing that on its first control.
std::string first_focus(const State& s) {
    std::string first{s.top_layer() == 0 ? nowhere : ""};
    for (const Control& control : s.last.controls) {
        if (s.top_layer() == 0 || control.layer != s.top_layer() || !control.behaviour.enabled) continue;
        if (control.behaviour.keys == Keys::Text) return control.id;
        if (first.empty() && control.behaviour.keys != Keys::None) first = control.id;
    }
    return first;
}

// Dear ImGui's Tab skips a disabled item, and cannot leave one. So a button that is disabled while it has the focus is
// not disabled for Dear ImGui.
bool takes_focus(const Behaviour& behaviour, bool has_it) {
    return behaviour.keys != Keys::None && (behaviour.enabled || (has_it && behaviour.keys != Keys::Text));
}

}  // namespace

Language language() { return shown_language; }
void set_language(Language language) { shown_language = language; }

std::string id_of(Id parent, Id child) { return std::string{parent}.append(".").append(child); }
std::string id_of(Id parent, std::uint64_t index) { return id_of(parent, std::to_string(index)); }

Rect screen() { return {0, 0, logical(state().viewport.width), logical(state().viewport.height)}; }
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

const Control* State::previous(Id id) const {
    const auto found = std::ranges::find(last.controls, id, &Control::id);
    return found != last.controls.end() ? &*found : nullptr;
}

const Control* State::focused() const {
    const auto found = std::ranges::find_if(
        last.controls, [&](const Control& control) { return control.focused && control.layer == top_layer(); });
    return found != last.controls.end() ? &*found : nullptr;
}

void begin_input() {
    State& s = state();
    ImGuiIO& io = ImGui::GetIO();
    const bool in_field = focused_keys() == Keys::Text;
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) record_click();
    s.counts["characters"] += io.InputQueueCharacters.Size;
    s.counts["turns"] += std::abs(io.MouseWheel);
    for (int key = ImGuiKey_Tab; key <= ImGuiKey_KeypadEqual; ++key) {
        if (!ImGui::IsKeyPressed(static_cast<ImGuiKey>(key), false)) continue;
        ++s.counts["keys"];
        s.using_keys |= key == ImGuiKey_Enter || key <= ImGuiKey_End;
        s.key_was_shortcut = !in_field && key == ImGuiKey_Space;
    }
    if (!io.InputQueueCharacters.empty() && std::exchange(s.key_was_shortcut, false) && in_field)
        io.InputQueueCharacters.clear();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) s.using_keys = s.key_was_shortcut = false;
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) s.pointer_moved = s.time;

    // Left to Dear ImGui, Esc would undo what has been typed.
    claim_key(ImGuiKey_Escape);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemHovered() && s.live()) clear_focus();
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
    interact(nowhere, {0, 0, 1, 1}, {.cursor = ImGuiMouseCursor_Arrow});
    ImGui::PopItemFlag();
}

// Dear ImGui's focus is lost when its control goes away, or a click lands on something that takes no focus.
void end_input() {
    State& s = state();
    std::erase_if(s.focus_by_layer, [&](const auto& entry) {
        return std::ranges::count(s.last.layers, entry.first, &LayerEntry::id) == 0;
    });
    if (s.last.moved_focus || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    Focus& focus = s.focus_by_layer[s.last.layers.back().id];
    const Control* focused = s.focused();
    if (focus.tries > 0) {
        --focus.tries;
    } else if (focused != nullptr && !focus.id.empty()) {
        focus.id = focused->id;
        return;
    } else {
        const Control* kept = s.previous(focus.id);
        if (kept == nullptr || !takes_focus(kept->behaviour, true)) focus.id = first_focus(s);
        if (focus.id.empty()) return;
        focus.tries = 2;
    }
    s.last.unsettled = true;
}

bool claim_key(ImGuiKeyChord chord) {
    ImGui::Shortcut(chord, ImGuiInputFlags_RouteGlobal | ImGuiInputFlags_RouteOverActive);
    return ImGui::IsKeyChordPressed(chord);
}

bool key_pressed_anywhere(ImGuiKeyChord chord) {
    const Keys keys = focused_keys();
    const bool kept = keys == Keys::Text ? field_keeps(chord) : std::ranges::count(keys_of(keys), chord) > 0;
    return !kept && claim_key(chord);
}

bool key_pressed(ImGuiKeyChord chord) { return state().live() && key_pressed_anywhere(chord); }

std::optional<char32_t> typed_character() {
    const ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
    if (!state().live() || typed.empty() || focused_keys() == Keys::Text) return std::nullopt;
    return typed.front();
}

void focus(Id id) {
    if (state().focus().id != id) state().focus() = {std::string{id}, 3};
}

void focus_and_type(Id field) {
    state().to_retype = typed_character();
    focus(field);
}

void clear_focus() { focus(nowhere); }
bool has_focus(Id id) { return state().live() && state().focus().id == id; }
bool is_typing() { return state().live() && focused_keys() == Keys::Text && !state().focused()->value.empty(); }

Point pointer_position() { return {logical(ImGui::GetMousePos().x), logical(ImGui::GetMousePos().y)}; }

std::optional<Point> pointer_in(Rect area) {
    const Point pointer = pointer_position();
    const bool inside = area.intersection(clip_area()).contains(pointer) && state().live() &&
                        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    return inside ? std::optional{pointer} : std::nullopt;
}

Interaction place_widget(Id id, Rect area, const Behaviour& behaviour, const std::function<bool()>& widget) {
    State& s = state();
    const bool has_it = has_focus(id);
    const bool focusable = takes_focus(behaviour, has_it);
    ImGui::SetCursorScreenPos(device(Point{area.x, area.y}));
    ImGui::BeginDisabled(!behaviour.enabled && !focusable);
    if (has_it && focusable && s.focus().tries > 0 && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::SetKeyboardFocusHere();
        s.focus().tries = 0;
        s.pass.moved_focus = s.pass.unsettled = true;
    }
    ImGui::SetNextItemAllowOverlap();
    const bool clicked = widget();
    ImGui::EndDisabled();

    Interaction use{.pointer = pointer_position()};
    const bool focused = focusable && ImGui::IsItemFocused();
    const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride);
    s.pass.controls.push_back(
        {std::string{id}, area.intersection(clip_area()), s.layer, behaviour, focused, hovered, behaviour.label});
    if (!s.live() || !behaviour.enabled) return use;

    use.pressed = ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (use.pressed) {
        if (focusable) s.focus() = {std::string{id}};
        const std::pair target{std::string{id}, behaviour.label};
        s.click_count = ImGui::GetMouseClickedCount(ImGuiMouseButton_Left);
        if (s.click_count == 1) s.first_click = target;
        if (s.first_click != target) s.click_count = 0;
    }
    const bool by_mouse = ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    use.clicked = clicked && (!by_mouse || s.click_count > 0);
    use.double_clicked = clicked && by_mouse && s.click_count == 2;
    use.right_clicked = hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    use.held = ImGui::IsItemActive();
    use.hovered = hovered;
    use.focused = focused;
    use.keyboard = focused && s.using_keys;
    if (hovered) ImGui::SetMouseCursor(behaviour.cursor);
    if (!focused || behaviour.keys == Keys::Text) return use;
    for (const ImGuiKey key : keys_of(behaviour.keys)) {
        const bool activates = key == ImGuiKey_Enter || key == ImGuiKey_Space;
        if (activates ? ImGui::IsKeyChordPressed(key) : claim_key(key)) use.key = key;
    }
    return use;
}

Interaction interact(Id id, Rect area, const Behaviour& behaviour) {
    return place_widget(id, area, behaviour, [&] {
        return ImGui::InvisibleButton(std::string{id}.c_str(), device(Point{area.w, area.h}, 1),
                                      behaviour.keys == Keys::None ? 0 : ImGuiButtonFlags_EnableNav);
    });
}

void describe_control(std::string_view value, bool selected) {
    state().pass.controls.back().value = value;
    state().pass.controls.back().selected = selected;
}

void focus_ring(const Interaction& interaction, Rect area, float corner) {
    if (!interaction.keyboard) return;
    // A control at the very edge of what scrolls still gets a whole ring.
    const Clip wider{clip_area().inset(-3), Clip::Replace};
    outline(area.inset(-3), colour::text, corner + 3, 2);
}

}  // namespace goldstone::ui
