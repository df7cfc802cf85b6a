// A manager's commands, one a line, into the real brain. It is always told to move at once.
#include <set>

#include "engine/gomocup/brain.h"
#include "engine/gomocup/words.h"
#include "fuzz/targets/mutate.h"
#include "fuzz/targets/targets.h"

namespace goldstone::fuzz {
namespace {

namespace gomocup = engine::gomocup;

// Keeps its own board, as a manager does, to see that the brain's moves are onto free points of it.
class Umpire {
public:
    void judge(const gomocup::Command& command, const std::string& answer) {
        if (answer.starts_with("ERROR")) return;
        const Overloaded by_kind{[&](const gomocup::Start& start) {
                                     size_ = start.width;
                                     taken_.clear();
                                 },
                                 [&](const gomocup::Restart&) { taken_.clear(); },
                                 [&](const gomocup::Begin&) { take_answer(answer); },
                                 [&](const gomocup::Turn& turn) {
                                     take(turn.coords);
                                     take_answer(answer);
                                 },
                                 [&](const gomocup::Play&) { take_answer(answer); },
                                 [&](const gomocup::TakeBack& back) {
                                     taken_.erase({back.coords.x, back.coords.y});
                                 },
                                 [&](const gomocup::SetBoard& board) {
                                     taken_.clear();
                                     for (const auto& stone : board.stones) take(stone.coords);
                                     if (board.kind != gomocup::SetBoard::Kind::Yixin && answer != "SWAP")
                                         take_answer(answer);
                                 },
                                 [&](const gomocup::Yixin& yixin) {
                                     if (yixin.name == "NBEST" || yixin.name == "SEARCHDEFEND") take_answer(answer);
                                 },
                                 [](const auto&) {}};
        std::visit(by_kind, command);
    }

private:
    void take(gomocup::Coords coords) {
        const bool on_board = coords.x >= 0 && coords.x < size_ && coords.y >= 0 && coords.y < size_;
        require(on_board && taken_.emplace(coords.x, coords.y).second, "every stone is on a free point of the board");
    }

    void take_answer(const std::string& answer) {
        const std::vector<std::int64_t> numbers = gomocup::parse_numbers(answer).value_or(std::vector<std::int64_t>{});
        require(!numbers.empty() && numbers.size() % 2 == 0, "a turn is answered with a move", answer);
        for (std::size_t i = 0; i < numbers.size(); i += 2) take({numbers[i], numbers[i + 1]});
    }

    std::int64_t size_ = 0;
    std::set<std::pair<std::int64_t, std::int64_t>> taken_;
};

}  // namespace

bool try_gomocup(std::string_view script) {
    std::string answer;
    gomocup::Brain brain{1, 1, [&](const std::string& line) {
                             require(line.find_first_of("\r\n") == std::string::npos, "an answer is one line", line);
                             answer = line;
                         }};
    // Or most of the time would go on clearing tables.
    const gomocup::Info little_memory{"MAX_MEMORY", 1};
    std::stop_source at_once;
    at_once.request_stop();
    gomocup::Reader reader;
    Umpire umpire;
    bool taken = false;
    for (const std::string_view line : lines_in(script)) {
        const auto command = reader.read(line);
        if (!command) continue;
        brain.handle(little_memory, steady_now());
        answer.clear();
        brain.handle(*command, steady_now(), at_once);
        umpire.judge(*command, answer);
        taken = taken || answer == "OK";
    }
    return taken;
}

}  // namespace goldstone::fuzz
