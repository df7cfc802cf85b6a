// The study board that the host shows to everyone.
#include <doctest/doctest.h>

#include "harness/hall_fixture.h"

namespace goldstone::test {
namespace {

struct ShownBoardFixture {
    HallFixture fixture;
    TestClient& host = fixture.join_as_host();
    TestClient& ada = fixture.join("Ada");
    protocol::ShownBoard board{.black = "a1", .moves = "h8i9", .marks = {{.point = "j10"}}, .comment = "Why?"};
};

TEST_CASE_FIXTURE(ShownBoardFixture, "everyone sees the host's board, however late, until it is put away") {
    CHECK(ada.ask(protocol::ShowBoard{{}, board}) == "not_host");
    CHECK(host.ask(protocol::ShowBoard{{}, board}) == ok);
    CHECK(ada.state().shown_board == board);
    CHECK(fixture.join("Bo").state().shown_board == board);

    fixture.drop(ada);
    CHECK(host.ask(protocol::ShowBoard{}) == ok);
    fixture.reconnect(ada);
    CHECK_FALSE(ada.state().shown_board);
}

TEST_CASE_FIXTURE(ShownBoardFixture, "a board goes when its host does") {
    host.ask(protocol::ShowBoard{{}, board});
    fixture.quit(host);
    fixture.pass(10min);
    CHECK_FALSE(ada.state().shown_board);
}

TEST_CASE_FIXTURE(ShownBoardFixture, "a board that cannot be drawn is refused") {
    for (const protocol::ShownBoard& bad : {protocol::ShownBoard{.moves = "h8h8"}, protocol::ShownBoard{.black = "z9"},
                                            protocol::ShownBoard{.marks = {{.point = "p16"}}}})
        CHECK(host.ask(protocol::ShowBoard{{}, bad}) == "bad_request");
    CHECK_FALSE(ada.state().shown_board);
}

}  // namespace
}  // namespace goldstone::test
