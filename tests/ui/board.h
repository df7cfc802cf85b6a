// Clicks on the points of the board that a screen under test shows.
#pragma once

#include <thread>

#include "gomoku/game.h"
#include "screen_harness.h"

namespace goldstone::test {

inline ui::Input pointer_at(std::string_view name, int size) {
    const gomoku::Point point = gomoku::parse_point(name).value();
    const ui::Rect cells = ui::state().previous("board")->area;
    const auto lines = static_cast<std::size_t>(size);
    return pointer_to(cells.column(point.x, lines).row(size - 1 - point.y, lines).centre());
}

inline void click_point(ScreenHarness& harness, std::string_view name, int size = 15) {
    harness.send({pointer_at(name, size), press(), release()});
}

// The engine works in real time, on a thread of its own.
inline void wait_for_engine(ScreenHarness& harness, const std::function<bool()>& done) {
    for (int tries = 0; !done(); ++tries) {
        REQUIRE(tries < 12'000);
        std::this_thread::sleep_for(Millis{5});
        harness.wait(Millis{100});
    }
}

}  // namespace goldstone::test
