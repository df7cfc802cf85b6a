#include "engine/gomocup/command.h"

#include <utility>

#include "engine/gomocup/words.h"
#include "gomoku/formats/transcript.h"

namespace goldstone::engine::gomocup {
namespace {

constexpr std::size_t max_echo_length = 40;

// Yixin-Board's commands, by what follows them: nothing, lines of X,Y up to DONE, or a line with a file's name.
constexpr std::string_view yixin_alone =
    " BALANCEONE BALANCETWO BLOCKPATHRESET BLOCKRESET DBCHECK DBFIX DRAW FORBID HASHCLEAR NBEST PRINTFEATURE RESIGN "
    "SEARCHDEFEND SHOWHASHUSAGE SHOWINFO SOOSORVSTEP1 SWAP2STEP1 SWAP2STEP2 SWAP2STEP3 ";
constexpr std::string_view yixin_with_points =
    " BLOCK BLOCKPATH BLOCKPATHUNDO BLOCKUNDO CLEARBESTMOVEDATABASE DELETEDATABASEALL DELETEDATABASEONE "
    "EDITLABELDATABASE EDITTVDDATABASE QUERYDATABASEALL QUERYDATABASEONE SETBESTMOVEDATABASE SOOSORVSTEP2 "
    "SOOSORVSTEP3 SOOSORVSTEP4 SOOSORVSTEP5 SOOSORVSTEP6 ";
constexpr std::string_view yixin_with_file = " DBTOPOS DBTOTXT HASHDUMP HASHLOAD SETDATABASE TXTTODB ";

std::string quote(std::string_view text) { return '"' + gomoku::one_line(text, max_echo_length) + '"'; }

std::vector<std::int64_t> numbers_in(std::string_view text) {
    return parse_numbers(text).value_or(std::vector<std::int64_t>{});
}

template <class PointCommand>
Command read_point_command(const Words& words) {
    const auto numbers = numbers_in(words.rest);
    if (numbers.size() == 2) return PointCommand{{numbers[0], numbers[1]}};
    return Malformed{"ERROR " + words.first + " needs X,Y, not " + quote(words.rest)};
}

Command read_start(const Words& words) {
    const auto numbers = numbers_in(words.rest);
    const bool square = words.first == "START";
    // Yixin-Board gives START a width and a height.
    if (numbers.size() == 2 || (square && numbers.size() == 1)) return Start{numbers.front(), numbers.back()};
    return Malformed{"ERROR " + words.first + (square ? " needs a size" : " needs WIDTH,HEIGHT") + ", not " +
                     quote(words.rest)};
}

std::optional<Command> read_info(std::string_view text) {
    Words words = split(text);
    const auto numbers = numbers_in(words.rest);
    if (numbers.size() != 1) return std::nullopt;
    return Info{std::move(words.first), numbers[0]};
}

std::optional<SetBoard::Kind> board_kind(std::string_view word) {
    if (word == "BOARD") return SetBoard::Kind::Board;
    if (word == "YXBOARD") return SetBoard::Kind::Yixin;
    if (word == "SWAP2BOARD") return SetBoard::Kind::Swap2;
    return std::nullopt;
}

}  // namespace

std::optional<Command> Reader::read(std::string_view line) {
    const Words words = split(line);
    const std::string& word = words.first;
    if (word.empty()) return std::nullopt;
    if (yixin_ && !board_) return *std::exchange(yixin_, std::nullopt);
    if (word == "END") return End{};
    if (word == "INFO") return read_info(words.rest);
    if (board_ && word != "DONE") {
        read_stone(line);
        return std::nullopt;
    }
    if (board_) {
        SetBoard board = *std::exchange(board_, std::nullopt);
        auto yixin = std::exchange(yixin_, std::nullopt);
        if (!error_.empty()) return Malformed{"ERROR " + std::exchange(error_, {})};
        if (!yixin) return board;
        for (const SetBoard::Entry& stone : board.stones) yixin->points.push_back(stone.coords);
        return *yixin;
    }
    if (const auto kind = board_kind(word)) {
        board_ = SetBoard{*kind};
        return std::nullopt;
    }
    if (word == "START" || word == "RECTSTART") return read_start(words);
    if (word == "RESTART") return Restart{};
    if (word == "BEGIN") return Begin{};
    if (word == "TURN") return read_point_command<Turn>(words);
    if (word == "PLAY") return read_point_command<Play>(words);
    if (word == "TAKEBACK") return read_point_command<TakeBack>(words);
    if (word == "ABOUT") return About{};
    if (word == "YXSHOWFORBID") return ShowForbidden{};
    if (word == "YXSTOP") return Stop{};
    return read_yixin(word, words.rest);
}

std::optional<Command> Reader::read_yixin(const std::string& word, std::string_view rest) {
    const auto is_among = [&word](std::string_view names) {
        return word.starts_with("YX") && names.find(' ' + word.substr(2) + ' ') != std::string_view::npos;
    };
    const auto numbers = numbers_in(rest);
    Yixin command{word.substr(std::min<std::size_t>(2, word.size())), numbers.empty() ? 0 : numbers.front()};
    if (is_among(yixin_alone)) return command;
    if (!is_among(yixin_with_points) && !is_among(yixin_with_file)) return Malformed{"UNKNOWN command " + quote(word)};
    // Its points are read as those of SWAP2BOARD are.
    if (is_among(yixin_with_points)) board_ = SetBoard{SetBoard::Kind::Swap2};
    yixin_ = std::move(command);
    return std::nullopt;
}

void Reader::read_stone(std::string_view line) {
    if (!error_.empty()) return;
    const auto numbers = numbers_in(line);
    const bool bare = board_->kind == SetBoard::Kind::Swap2;
    if (numbers.size() != (bare ? 2 : 3)) {
        error_ = std::string{"a stone is "} + (bare ? "X,Y" : "X,Y,FIELD") + ", not " + quote(line);
    } else if (!bare && numbers[2] != 1 && numbers[2] != 2) {
        error_ = numbers[2] == 3 ? "continuous games are not supported" : "a field is 1 or 2, not " + quote(line);
    } else if (std::ssize(board_->stones) == gomoku::max_size * gomoku::max_size) {
        error_ = "more stones than the largest board has points";
    } else {
        board_->stones.push_back({{numbers[0], numbers[1]}, !bare && numbers[2] == 1});
    }
}

}  // namespace goldstone::engine::gomocup
