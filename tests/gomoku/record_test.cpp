#include "gomoku/record.h"

#include "gomoku/record_file.h"
#include "positions.h"

namespace goldstone::gomoku {
namespace {

using namespace std::string_literals;

Record read(const std::string& text, const RecordHints& hints = {}) {
    auto record = read_record(text, hints);
    REQUIRE_MESSAGE(static_cast<bool>(record), record.error().english());
    return *std::move(record);
}

std::string moves_in(const std::string& text) { return to_pos(read(text).game.moves()); }
Rule rule_in(const std::string& text) { return read(text).game.options().rule; }

std::string error_in(const std::string& text, const RecordHints& hints = {}) {
    const auto record = read_record(text, hints);
    return record ? "no error" : record.error().english();
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

const std::string psq_header = "Piskvorky 15x15, 11:11, 0\n";

TEST_CASE("each format has its own coordinates") {
    const Record record{played("i9")};
    CHECK(write_record(record, Format::Pos) == "i9\n");
    CHECK(write_record(record, Format::Psq) == "Piskvorky 15x15, 0:0, 0\n9,7,0\n-1\n");
    CHECK(write_record(record, Format::Sgf).ends_with("SZ[15]RU[freestyle]\n;B[ig])\n"));
}

TEST_CASE("games of every size and rule round-trip in every format") {
    Random random{1};
    for (int size = min_size; size <= max_size; ++size) {
        const Rule rule = all_rules[static_cast<std::size_t>(size % 3)];
        const Game game = played_out(Game{{.size = size, .rule = rule}}, 1, 3, random);
        CHECK(read(write_record({game}, Format::Sgf)).game == game);
        CHECK(read(write_record({game}, Format::Psq)).game == game);
        CHECK(read(write_record({game}, Format::Pos), {rule, size}).game == game);
    }
}

TEST_CASE("names round-trip in SGF and psq") {
    for (const std::string name :
         {"a]b\\", "<script>", "张三", "(;B[aa])", "8,8", "-1", "1,Renju", "\"x\"", "CA[big5]", ""}) {
        for (const Format format : {Format::Sgf, Format::Psq}) {
            const Record back = read(write_record({played("h8"), name, "Bo"}, format));
            CHECK(back.black == name);
            CHECK(back.white == "Bo");
            CHECK(back.game == played("h8"));
        }
    }
}

TEST_CASE("SGF keeps the first colour, the result, the title and the date") {
    for (const char* pos : {"", "k11l12"}) {
        const Game game = played(pos, {.size = 21, .first = Stone::White});
        for (const Game& over :
             {game, game.drawn(), game.lost_by(Side::First, Ending::Resignation),
              game.lost_by(Side::Second, Ending::Timeout), game.lost_by(Side::First, Ending::Abandoned)}) {
            CHECK(read(write_record({over}, Format::Sgf)).game == over);
        }
    }
    const Record back = read(write_record(
        {.game = Game{}, .title = "决赛", .played_at = parse_iso8601("2026-03-01T09:30:00Z")}, Format::Sgf));
    CHECK(back.title == "决赛");
    CHECK(back.played_at == parse_iso8601("2026-03-01T12:00:00Z"));
}

TEST_CASE("in psq, a game that white began reads back with the colours swapped and each name on its own stones") {
    const Record back = read(write_record({played("h8i9", {.first = Stone::White}), "Ada", "Bo"}, Format::Psq));
    CHECK(back.game == played("h8i9"));
    CHECK(back.black == "Bo");
}

TEST_CASE("SGF is read as other programs write it") {
    for (const std::string text : {
             "(;GM[1]SZ[15];B[hh];W[ig])",
             "\xEF\xBB\xBF(;GM[5]SZ[15:15]\r\n;B [hh]\r\n;W[ig]\r\n)\r\n",
             "From: Ada (club)\n( ;;B[hh];;C[a \\] ) ;W[aa\\]];W[ig];) and text",
             "(;B[hh](;W[ig])(;W[aa];B[bb]))(;B[cc])",
             "(GaMe[4]SiZe[15];Black[hh](;White[ig]))",
             "(;AB[hh]AW[ig])",
             "(;AB[hh];W[ig];B[];W[tt])",
         }) {
        CAPTURE(text);
        CHECK(moves_in(text) == "h8i9");
    }
    CHECK(moves_in("(;SZ[20];B[tt])") == "t1");
    CHECK(read("(;PB[A\\\r\nda\r\nL\x1B])").black == "Ada L");
    CHECK(read("(;DT[2024.05.06 07:08:09])").played_at == parse_iso8601("2024-05-06T07:08:09Z"));
}

TEST_CASE("legacy encodings are decoded before brackets are looked for") {
    CHECK(read("(;CA[gb2312]PB[\xD5\xC5\xC8\xFD];B[hh])").black == "张三");
    CHECK(read("(;CA[Shift_JIS]PB[\x95\x5C];B[hh])").black == "表");
    CHECK(read("(;CA[Big5]PB[\xB3\x5C];B[hh])").black == "許");
    CHECK(moves_in("\xFF\xFEh\0008\0"s) == "h8");
    CHECK(moves_in("Ｈ８，ｉ９\r\nj10\x1A") == "h8i9j10");
}

TEST_CASE("the rule is the user's, or the record's, or the one that the moves allow") {
    CHECK(rule_in("(;RU[0])") == Rule::Freestyle);
    CHECK(rule_in("(;RU[1])") == Rule::Standard);
    CHECK(rule_in("(;RU[4])") == Rule::Renju);
    CHECK(rule_in("(;RU[Japanese])") == Rule::Freestyle);
    CHECK(rule_in(psq_header + "8,8,0\nA.zip\nB.zip\n-1\n2,Renju\n") == Rule::Renju);
    CHECK(rule_in(psq_header + "8,8,0\nrenju.exe\nB.zip\n-1\n") == Rule::Freestyle);
    CHECK(read("(;RU[4])", {Rule::Standard}).game.options().rule == Rule::Standard);
    CHECK(rule_in("c8a1d8a3e8a5g8a7h8a9f8") == Rule::Freestyle);
    CHECK(rule_in("c8a1d8a3e8a5g8a7h8a9f8o1") == Rule::Standard);
    CHECK(error_in("(;RU[Caro])").starts_with("This is a game of Caro."));
}

TEST_CASE("the board outranks the stated result") {
    const std::string overline = write_record({played("c8a1d8a3e8a5g8a7h8a9f8")}, Format::Sgf);
    CHECK_FALSE(read(overline, {Rule::Standard}).game.outcome());
    CHECK(read("(;RE[W+R];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])").game.winner() == Side::First);
    CHECK_FALSE(read("(;RE[B+1]TE[Black win by five connection];B[hh])").game.outcome());
    CHECK(read("(;RE[B+1]TE[Black win by time forfeit];B[hh])").game.outcome() ==
          Outcome{Stone::Black, Ending::Timeout});
    CHECK(read("(;RE[W+];B[hh])").game.winner() == Side::Second);
}

TEST_CASE("psq is read as Piskvork writes it") {
    CHECK(moves_in("Piskvorky 15x15, 0:0, 0\r8,8\r\r9, 7") == "h8i9");
    const Record record = read("Piskvorky 20x20, 11:11, 1\r\n1,1,5\r\none.exe\r\ntwo.exe\r\n15\r\n");
    CHECK(to_pos(record.game.moves()) == "a20");
    CHECK(record.black == "two.exe");
}

TEST_CASE("an illegal record's error names the move") {
    CHECK(error_in("h8i9h8") == "Move 3 (h8) is illegal. There is already a stone on that point.");
    CHECK(error_in("a1b1a2b2a3b3a4b4a5b5") == "Move 10 (b5) is illegal. The game is over.");
    CHECK(error_in("h8p1").ends_with("Give the board's size."));
    CHECK(error_in("h8g6f6g5f7g4h7g3g2a1g7", {Rule::Renju}) ==
          "Move 11 (g7) is illegal. Black may not make two open threes at once.");
    CHECK(error_in("(;SZ[15]\n;B[hh]\r\n;W[az])") == "Move 2 on line 3 is illegal. That point is not on the board.");
    CHECK(error_in("(;B[hh];B[ii])") == "Move 2 on line 1 has the same colour as the move before it.");
    CHECK(error_in("(;B[h8])") == "Move 1 on line 1 is not a point: “h8”.");
    CHECK(error_in(psq_header + "8,8,0\n-2147483648,-2147483648,0\n").starts_with("Move 2 on line 3 is illegal."));
}

TEST_CASE("a pass that ends a record without counting does not count once the record is saved") {
    const auto record = read_record("(;B[hh];W[];B[ii];W[];C[the end])");
    REQUIRE(record->game.moves() == *parse_pos("h8 pass i7"));
    CHECK(read_record(write_record(*record, Format::Sgf))->game.moves() == record->game.moves());
}

TEST_CASE("a record can have passes, and stones that are set up or taken off") {
    CHECK(read_record("(;B[hh];W[];B[ii])")->game.moves() == *parse_pos("h8 pass i7"));
    CHECK(read_record("(;B[hh];AE[hh])")->game.board() == Board{15});
    CHECK(read_record("(;AB[aa:ac]AW[dd])")->game.board().has(*parse_point("a14"), Stone::Black));
}

TEST_CASE("a damaged record's error names the line") {
    CHECK(error_in("(;B[hh]\n;W[i") == "The record is cut off on line 2.");
    CHECK(error_in("(;B[hh]\n(;W[ii])\n") == "The record is cut off on line 2.");
    CHECK(error_in("(;B[hh]\n;W ii])") == "Line 2 is not valid SGF at “W ii])”.");
    CHECK(error_in("(;B[hh]\n;AE[zz])").starts_with("Line 2 sets up a stone on “zz”"));
    for (const char* end : {"10", "10,", "10,1"}) {
        CHECK(error_in(psq_header + "8,8,0\n" + end).find("ine 3") != std::string::npos);
    }
    for (const char* rest : {"9,x,0\n", "oops\n9,9,0\n"}) {
        CHECK(error_in(psq_header + "8,8,0\n" + rest).starts_with("Line 3 should be a move"));
    }
    CHECK(error_in("8,8,0\n").starts_with("The first line should be a psq header"));
    CHECK(error_in("Piskvorky 20x15, 0:0, 0\n").starts_with("The record's board is 20 × 15."));
    CHECK(error_in("(;SZ[26])").starts_with("The record's board is 26 × 26."));
    CHECK(error_in(" \r\n") == "The record is empty.");
    CHECK(error_in("name,score").starts_with("This is not a record in a format that Goldstone reads."));
}

TEST_CASE("deep, long and oversized records are read or refused") {
    CHECK(moves_in("(;B[hh]" + repeated("(;", 300'000) + "W[ig]" + repeated(")", 300'001)) == "h8i9");
    CHECK(error_in(repeated("(", 300'000)) == "The record is cut off on line 1.");
    CHECK(error_in(repeated("h8", 100'000)).starts_with("Move 2 (h8)"));
    CHECK(read("(;PB[" + repeated("名", 100'000) + "])").black == repeated("名", 200));
    CHECK(error_in(std::string((max_record_mib << 20) + 1, ' ')) == "A game record can be at most 4 MiB.");
}

TEST_CASE("a record damaged at random gives an error or a game that can be saved again") {
    Random random{2};
    const Record record{played_out(Game{{.rule = Rule::Renju}}, 1, 8, random), "张三", "a]b"};
    for (const Format format : {Format::Sgf, Format::Psq, Format::Pos}) {
        for (int i = 0; i < 300; ++i) {
            std::string text = write_record(record, format);
            text[random.below(text.size())] =
                random.chance(0.5) ? "()[];\\,\n0"[random.below(9)] : static_cast<char>(random.next());
            if (random.chance(0.3)) text.resize(random.below(text.size()));
            if (const auto damaged = read_record(text)) {
                CHECK(read(write_record(*damaged, Format::Sgf)).game == damaged->game);
            } else {
                CHECK(damaged.error().english().size() < 200);
            }
        }
    }
}

}  // namespace
}  // namespace goldstone::gomoku
