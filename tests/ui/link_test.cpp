#include "club.h"
#include "ui/hall/frame.h"

using namespace goldstone;
using namespace goldstone::test;

TEST_CASE("the top bar says in words when the connection is not good") {
    Club club;
    Club::Member& ada = club.join("Ada");
    ada.client.set_round_trip(Millis{240});
    Stage stage{[&] {
        ui::Rect area = ui::screen();
        ui::session_bar(area, ada.session(), {});
    }};
    CHECK(Stage::shown("240 ms") == 1);
    CHECK(Stage::shown("·") == 0);
    ada.client.set_signal(client::Signal::Fair);
    stage.send({});
    CHECK(Stage::shown("Fair · 240 ms") == 1);
    ada.client.set_signal(client::Signal::Poor);
    stage.send({});
    CHECK(Stage::shown("Poor · 240 ms") == 1);
    club.drop(ada);
    stage.send({});
    CHECK(Stage::shown("Offline") == 1);
}
