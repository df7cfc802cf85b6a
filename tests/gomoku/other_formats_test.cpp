// The records of other programs, and files of many games.
#include <doctest/doctest.h>

#include "gomoku/record_file.h"
#include "gomoku/study/tree.h"

namespace goldstone::gomoku {
namespace {

using namespace std::string_literals;

// The moves, or else the reason for the refusal.
std::string moves_or_refusal(const std::string& bytes) {
    const auto record = read_record(bytes);
    if (!record) return record.error().english();
    std::string moves;
    for (const Point point : record->game.moves()) moves += to_text(point);
    return moves;
}

TEST_CASE("numbered moves are read by the move or by the pair, and a gap is noticed") {
    for (const char* text :
         {"1. h8 2. i9 3. j10", "1.h8 i9 2.j10", "1 H8\r\n2 I9\r\n3 J10\r\n", "１、h8　２、i9　３、j10"})
        CHECK(moves_or_refusal(text) == "h8i9j10");
    CHECK(read_record("1. h8 i9 2. h9 resign")->game.outcome() == Outcome{Stone::Black, Ending::Resignation});
    CHECK(moves_or_refusal("1. h8 2. i9 4. j10").find("missing or repeated") != std::string::npos);
}

TEST_CASE("PlayOK's tags name the seats, which a swap exchanges") {
    const std::string tags = "[Black \"ada\"]\n[White \"bo\"]\n[Result \"1-0\"]\n";
    const Record swapped = *read_record(tags + "1. h8 h9 2. i8 black 3. i9 j8 1-0");
    CHECK(swapped.game.moves().size() == 5);
    CHECK(swapped.black == "bo");
    CHECK(swapped.game.outcome()->winner == Stone::White);
    CHECK(opening_stones_of(swapped) == 3);
}

TEST_CASE("each format of many games lists them all, and a bad one spoils no other") {
    for (const char* text :
         {"(;PB[Ada];B[hh])\n(;PB[Bo];B[hh];W[hh])\n(;PB[Cy];B[ao])",
          "{[C5][Ada][x][][][];B(H,8)}\n{[C5][Bo][x][][][];B(H,8);W(H,8)}\n{[C5][Cy][x][][][];B(A,1)MARK[2]}",
          "[Black \"Ada\"]\n\n1. h8\n\n[Black \"Bo\"]\n\n1. h8 h8\n\n[Black \"Cy\"]\n\n1. a1 *\n",
          "<database><players><player id='7' name='Bo'/></players><games><game><move>h8</move></game>"
          "<game black='7'><move>h8 h8</move></game><game><move>a1</move></game></games></database>"}) {
        INFO(std::string{text});
        const auto file = read_record_file(text);
        REQUIRE(file);
        REQUIRE(file->games.size() == 3);
        CHECK(file->games[1].black == "Bo");
        CHECK_FALSE(file->games[1].read({}));
        CHECK(file->games[2].read({})->game.moves() == *parse_pos("a1"));
    }
}

TEST_CASE("an empty variation ends the main line if it comes first") {
    CHECK(moves_or_refusal("(;B[hh](;)(;W[ii]))") == "h8");
}

TEST_CASE("a .sav file counts rows from the top, and must have the moves that it announces") {
    CHECK(moves_or_refusal("15\r\n15\r\n2\r\n0 1\r\n14 3\r\n") == "b15d1");
    CHECK(moves_or_refusal("15\n15\n3\n0 1\n") == "The file says that it has 3 moves, but it has 1.");
}

TEST_CASE("RenjuNet's other fifth moves become variations") {
    const Record record = *read_record(
        "<?xml version='1.0'?><database><games><game bresult='0' alt='g7 j8'><move>h8 h9 h10 i9 g9</move>"
        "<info>Lost on time</info></game></games></database>");
    CHECK(record.game.options().rule == Rule::Renju);
    CHECK(record.game.outcome()->winner == Stone::White);
    CHECK(record.tree->children(record.tree->line_through(root_node).at(4)).size() == 3);
    CHECK(record.tree->at(root_node).comment == "Lost on time");
}

TEST_CASE("a RenLib library keeps its branches, comments and labels") {
    const std::string library = "\xFFRenLib\xFF\x03\x04"s + std::string(10, '\xFF') + "\x78\x08Go\bon\0"s +
                                "\x68\x81\0\x01Z\0"s + "\x59\x40" + "\x69\x40";
    const Record expected = *read_record("(;B[hh]C[Go\non]LB[hg:Z](;W[hg];B[if])(;W[ig]))");
    const Record record = *read_record(library);
    CHECK(moves_or_refusal(library) == "h8h9i10");
    CHECK(record.tree->at(record.tree->line_through(root_node).at(1)) ==
          expected.tree->at(expected.tree->line_through(root_node).at(1)));
    CHECK(record.tree->children(1).size() == 2);
    CHECK(moves_or_refusal(library.substr(0, 25)) == "This library is cut off.");
}

TEST_CASE("an encoding that was only assumed is said to be, and can be chosen") {
    const std::string sgf = "(;PB[M\xFCller];B[hh])";
    CHECK(read_record_file(sgf)->encoding_assumed);
    CHECK(read_record(sgf, {.encoding = "windows-1252"})->black == "Müller");
    CHECK_FALSE(read_record_file("(;CA[ISO-8859-1]PB[M\xFCller])")->encoding_assumed);
}

}  // namespace
}  // namespace goldstone::gomoku
