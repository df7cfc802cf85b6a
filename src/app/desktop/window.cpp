#include "app/desktop/window.h"

#include <algorithm>
#include <utility>

#include "app/desktop/opengl.h"
#include "core/system.h"

namespace goldstone::app {
namespace {

constexpr Millis frame_time{16};
constexpr Millis minimised_frame_time{250};

std::string probe_file(const char* suffix) {
    const std::string file = environment("GOLDSTONE_PROBE");
    return file.empty() ? file : file + suffix;
}

}  // namespace

Window::Window() : main_{"Goldstone", 1280, 800, probe_file("")} {}

void Window::run(const std::function<void()>& frame, const std::function<void()>& projector_frame) {
    while (!closed_) {
        const Time started = steady_now();
        woken_ = false;
        open_or_close_projector();
        // The handlers below use the toolkit, and must find the main window's.
        main_.make_current();
        if (std::exchange(main_.events().close_requested, false)) {
            if (!on_close_request || on_close_request()) return;
            // The app has a confirmation to show, so the window must be visible.
            if (main_.minimised()) glfwRestoreWindow(main_.handle());
        }
        const auto dropped = std::exchange(main_.events().dropped, {});
        if (!dropped.empty() && on_drop) on_drop(dropped);
        main_.draw(frame);
        if (projector_) {
            // The main window's frame does what input to the projector's asks for, such as loading a round.
            main_.events().exposed |= !projector_->events().input.empty();
            projector_->draw(projector_frame);
        }
        wait_for_change(started);
    }
}

void Window::open_or_close_projector() {
    if (projector_) {
        projector_->events().dropped.clear();
        if (projector_->events().close_requested) wants_projector_ = false;
        if (!wants_projector_) projector_.reset();
        return;
    }
    if (!wants_projector_) return;
    projector_.emplace("Goldstone", 1067, ui::min_height, probe_file(".projector"));
    const auto all = monitors();
    const auto other = std::ranges::find_if(all, [&](GLFWmonitor* each) { return each != main_.monitor(); });
    if (other == all.end()) return;
    projector_->fill_monitor(*other);
    glfwFocusWindow(main_.handle());
}

void Window::wait_for_change(Time last_frame) {
    glfwPollEvents();
    while (!closed_) {
        std::optional<Time> due = woken_ ? std::optional{last_frame} : std::nullopt;
        std::optional<Time> poll;
        for (NativeWindow* window : {&main_, projector()}) {
            if (window == nullptr) continue;
            poll = earliest(poll, window->poll_input_method());
            due = earliest(due, window->events().any() ? last_frame : window->next_redraw());
        }
        if (due)
            due = std::max(*due, last_frame + (main_.minimised() && !projector_ ? minimised_frame_time : frame_time));
        if (due && *due <= steady_now()) return;
        const std::optional<Time> until = earliest(due, poll);
        if (!until) {
            glfwWaitEvents();
            continue;
        }
        glfwWaitEventsTimeout(std::max(std::chrono::duration<double>{*until - steady_now()}.count(), 0.001));
    }
}

void Window::wake() {
    if (!woken_.exchange(true)) glfwPostEmptyEvent();
}

void Window::close() {
    closed_ = true;
    glfwPostEmptyEvent();
}

void Window::show_projector(bool on) {
    if (std::exchange(wants_projector_, on) != on) wake();
}

void Window::request_attention() {
    if (glfwGetWindowAttrib(main_.handle(), GLFW_FOCUSED) == GLFW_FALSE) glfwRequestWindowAttention(main_.handle());
}

}  // namespace goldstone::app
