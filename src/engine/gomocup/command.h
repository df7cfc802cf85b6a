// The commands that a manager sends to a brain, and reading them from lines of text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace goldstone::engine::gomocup {

// A point as the manager sent it: counted from 0 at the top left, and perhaps off the board.
struct Coords {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

struct Start {
    std::int64_t width = 0;
    std::int64_t height = 0;
};
struct Restart {};
struct Begin {};
struct Turn {
    Coords coords;
};
struct Play {
    Coords coords;
};
struct TakeBack {
    Coords coords;
};
struct SetBoard {
    enum class Kind : std::uint8_t { Board, Yixin, Swap2 };
    struct Entry {
        Coords coords;
        bool own = false;  // means nothing in swap2
    };

    Kind kind = Kind::Board;
    std::vector<Entry> stones;
};
struct Info {
    std::string key;  // in capitals
    std::int64_t value = 0;
};
// One of Yixin-Board's own commands, other than YXBOARD, YXSHOWFORBID and YXSTOP.
struct Yixin {
    std::string name;  // in capitals, without its YX
    std::int64_t number = 0;
    std::vector<Coords> points{};
};

struct About {};
struct ShowForbidden {};
struct Stop {};
struct End {};
// A line that is no command, or a command that is written wrongly.
struct Malformed {
    std::string answer;
};

using Command = std::variant<Start, Restart, Begin, Turn, Play, TakeBack, SetBoard, Info, About, ShowForbidden, Stop,
                             End, Malformed, Yixin>;

// Parses commands from lines. It accepts any bytes, and its memory is bounded.
class Reader {
public:
    // Returns no command for a blank line, an INFO without a number, or the lines of a board before its DONE.
    std::optional<Command> read(std::string_view line);

private:
    void read_stone(std::string_view line);

    std::optional<Command> read_yixin(const std::string& word, std::string_view rest);

    std::optional<SetBoard> board_;
    std::optional<Yixin> yixin_;  // which waits for the points in board_, or without those for a file's name
    std::string error_;           // the first error in the lines of board_
};

}  // namespace goldstone::engine::gomocup
