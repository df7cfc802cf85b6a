// A game as a tree: editing it, and keeping all of it in SGF.
#include "gomoku/study/study.h"

#include <doctest/doctest.h>

#include <array>

#include "core/random.h"
#include "gomoku/record_file.h"

namespace goldstone::gomoku {
namespace {

Point point_named(const char* name) { return parse_point(name).value(); }

void play_on(Study& study, const char* pos) { study.play(*parse_pos(pos)); }

std::string random_comment(Random& random) {
    constexpr std::array pieces{"]", "\\", "[", ":", "\n", "(;", ")", "好棋", " ", "B[aa]", "\\]", "{[C5]", "😀"};
    std::string text = "<";
    for (auto count = random.below(6); count > 0; --count) text += pieces.at(random.below(pieces.size()));
    return text + ">";
}

// Any tree at all: its moves need not be legal, or even in turn.
GameTree random_tree(Random& random) {
    const int size = min_size + static_cast<int>(random.below(max_size - min_size + 1));
    const auto line = [&] { return static_cast<int>(random.below(static_cast<std::uint64_t>(size))); };
    const auto stone = [&] { return random.below(2) == 0 ? Stone::Black : Stone::White; };
    GameTree tree{size};
    for (auto count = random.below(40); count > 0; --count) {
        Node node;
        if (random.below(5) != 0) node.move = {stone(), random.below(10) == 0 ? pass : Point{line(), line()}};
        const auto parent = random.below(2) == 0 ? tree.node_count() - 1 : random.below(tree.node_count());
        tree.add(static_cast<NodeId>(parent), node);
    }
    for (auto count = random.below(30); count > 0; --count) {
        Node& node = tree.at(static_cast<NodeId>(random.below(tree.node_count())));
        const Point point{line(), line()};
        switch (random.below(6)) {
            case 0: node.put(SetUpStone{point, stone()}); break;
            case 1: node.put(SetUpStone{point, std::nullopt}); break;
            case 2: node.to_play = stone(); break;
            case 3: node.comment = random_comment(random); break;
            case 4: node.put(Mark{MarkKind::Label, point, random.below(2) == 0 ? "a:]" : "甲"}); break;
            default: node.put(Mark{static_cast<MarkKind>(random.below(4)), point});
        }
    }
    return tree;
}

TEST_CASE("any tree comes back from SGF as it was") {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Random random{seed};
        const auto tree = std::make_shared<const GameTree>(random_tree(random));
        const std::string sgf = write_record({.game = Game{{.size = tree->size()}}, .tree = tree}, Format::Sgf);
        INFO(sgf);
        const auto file = read_record_file(sgf);
        REQUIRE(file);
        REQUIRE(file->games.size() == 1);
        const auto again = file->games[0].read_unchecked({});
        REQUIRE(again);
        CHECK(*again->tree == *tree);
    }
}

TEST_CASE("four quarter turns, and two mirrorings, leave any tree as it was") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random{seed};
        const GameTree tree = random_tree(random);
        GameTree turned = tree;
        for (int turn = 0; turn < 2; ++turn) turned.transform(Symmetry::RotateRight);
        turned.transform(Symmetry::MirrorSideways);
        turned.transform(Symmetry::MirrorUpright);
        CHECK(turned == tree);
    }
}

TEST_CASE("a quarter turn is to the right, and takes the marks with it") {
    Study study{*read_record("(;B[ha]TR[aa])")};
    study.go_to(study.line().back());
    study.transform(Symmetry::RotateRight);
    CHECK(study.position().moves() == std::vector{point_named("o8")});
    CHECK(study.node().marks.at(0).point == point_named("o15"));
}

TEST_CASE("saving from inside a variation keeps the game, its result and what the reader does not know") {
    Study study{*read_record("(;PB[Ada]RE[W+R]XY[kept];B[hh];W[ii]BL[12.5];B[jj];W[kk])")};
    study.go_to(study.line().at(1));
    play_on(study, "a1a2");
    study.set_comment("Too far");
    CHECK(study.in_variation());

    const std::string sgf = write_record(study.record(), Format::Sgf);
    const Record saved = *read_record(sgf);
    CHECK(saved.game.moves() == *parse_pos("h8i7j6k5"));
    CHECK(saved.game.outcome()->winner == Stone::White);
    CHECK(*saved.tree == study.tree());
    for (const char* kept : {"XY[kept]", "BL[12.5]", "C[Too far]"}) CHECK(sgf.find(kept) != std::string::npos);
    CHECK(losses_in(Format::Psq, saved).size() == 1);

    study.make_main_line();
    CHECK(study.record().game.moves() == *parse_pos("h8a1a2"));
    CHECK_FALSE(study.record().game.outcome());
}

TEST_CASE("every edit can be undone, back to what was saved") {
    Study study{*read_record("h8i9")};
    const GameTree before = study.tree();
    study.go_to(root_node);
    play_on(study, "h8");
    CHECK(study.is_saved());
    study.toggle_mark(point_named("a1"), MarkKind::Label);
    study.toggle_mark(point_named("a2"), MarkKind::Label);
    CHECK(study.node().marks.back().label == "B");
    study.remove();
    CHECK(study.record().game.moves().empty());
    CHECK_FALSE(study.is_saved());
    while (study.can_undo()) study.undo();
    CHECK(study.tree() == before);
    CHECK(study.is_saved());
    study.redo();
    CHECK_FALSE(study.is_saved());
}

TEST_CASE("a position that no game could reach is set up, played from and saved") {
    Study study{{}};
    for (const char* name : {"h8", "i8", "j8", "k8"}) study.set_up(point_named(name), Stone::White);
    study.set_to_play(Stone::White);
    play_on(study, "l8");
    CHECK(study.position().outcome()->winner == Stone::White);
    CHECK_FALSE(can_hold(Format::Pos, study.record()));
    const Record saved = *read_record(write_record(study.record(), Format::Sgf));
    CHECK(saved.game.board() == study.position().board());
    CHECK(saved.game.outcome()->winner == Stone::White);
}

TEST_CASE("a swap2 game's opening stones are still known after SGF") {
    const Game game = *Game::replay({.swap2 = true}, *parse_pos("a1a2a3h8"), std::vector{Choice::White});
    CHECK(opening_stones_of(*read_record(write_record({game}, Format::Sgf))) == 3);
}

}  // namespace
}  // namespace goldstone::gomoku
