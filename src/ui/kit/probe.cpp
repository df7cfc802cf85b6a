#include "ui/kit/probe.h"

#include <cmath>

#include "core/json_writer.h"
#include "ui/kit/state.h"

namespace goldstone::ui {

void record_click() {
    State& s = state();
    if (!s.recording) return;
    ++s.counts["clicks"];
    const Point pointer = pointer_position();
    for (const Control& control : s.last.controls) {
        if (control.area.contains(pointer) && control.behaviour.enabled && control.layer == s.top_layer())
            ++s.clicks_on[control.id];
    }
    for (const DrawnText& drawn : s.last.texts) {
        if (drawn.area.contains(pointer) && drawn.layer == s.top_layer()) ++s.clicks_on[drawn.content];
    }
}

std::string describe_frame() {
    State& s = state();
    const float scale = s.viewport.scale;
    const auto pixels = [&](Rect r) { return std::vector<double>{r.x * scale, r.y * scale, r.w * scale, r.h * scale}; };

    JsonWriter json;
    json.begin_object().member("width", s.viewport.width).member("height", s.viewport.height).member("scale", scale);
    for (const char* name : {"frame", "clicks", "keys", "characters", "turns"}) json.member(name, s.counts[name]);
    const ImVec2 pointer = ImGui::GetMousePos();
    if (ImGui::IsMousePosValid()) json.member("pointer", std::vector{std::lround(pointer.x), std::lround(pointer.y)});
    json.key("clicks_on").begin_object();
    for (const auto& [target, count] : s.clicks_on) json.member(target, count);
    json.end_object().key("controls").begin_object();
    for (const Control& control : s.last.controls) {
        if (control.id.starts_with("##")) continue;
        json.key(control.id)
            .begin_object()
            .member("rect", pixels(control.area))
            .member("enabled", control.behaviour.enabled)
            .member("covered", control.layer != s.top_layer())
            .member("focused", &control == s.focused())
            .member("selected", control.selected)
            .member("value", control.value)
            .end_object();
    }
    json.end_object().key("texts").begin_array();
    for (const DrawnText& drawn : s.last.texts) {
        json.begin_object()
            .member("text", drawn.content)
            .member("rect", pixels(drawn.area))
            .member("shortened", drawn.shortened)
            .end_object();
    }
    return json.end_array().end_object().take();
}

}  // namespace goldstone::ui
