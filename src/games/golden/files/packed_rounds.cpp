#include "games/golden/files/packed_rounds.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace goldstone::golden {
namespace {

// An entry is a header, the steps from the player and the line before it, the number's text, and any times.
constexpr std::int64_t has_second_slot = 1;
constexpr std::int64_t has_times = 2;
constexpr int length_shift = 2;

// Seven bits a byte, with the sign in the lowest bit.
void pack_integer(std::string& bytes, std::int64_t number) {
    std::uint64_t rest =
        number < 0 ? ~(static_cast<std::uint64_t>(number) << 1) : static_cast<std::uint64_t>(number) << 1;
    for (; rest >= 0x80; rest >>= 7) bytes += static_cast<char>(rest | 0x80);
    bytes += static_cast<char>(rest);
}

std::int64_t unpack_integer(const char*& next) {
    std::uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(*next++);
        bits |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) return static_cast<std::int64_t>((bits & 1) != 0 ? ~(bits >> 1) : bits >> 1);
    }
}

class RoundScorer {
public:
    using Totals = std::unordered_map<PlayerId, std::int64_t>;

    RoundScorer(const Options& options, std::vector<std::pair<int, PackedRound>> rounds)
        : factor_{options.factor}, slots_{options.numbers}, rounds_{std::move(rounds)} {}

    void each_round(const RoundVisitor& visit) const {
        Totals totals;
        for (std::size_t index = 0; index < rounds_.size(); ++index) visit(score(index, totals));
    }

    // A round's totals need all the rounds before it, so it goes on from the last one asked for, or from a checkpoint.
    Round round_at(std::size_t index) {
        constexpr std::size_t lines_per_saved_total = 256;
        const std::lock_guard lock{mutex_};
        const auto nearest = std::prev(checkpoints_.upper_bound(index));
        if (next_ > index || next_ < nearest->first) std::tie(next_, totals_) = *nearest;
        while (true) {
            Round round = score(next_, totals_);
            unsaved_lines_ += next_++ >= checkpoints_.rbegin()->first ? round.lines.size() : 0;
            if (unsaved_lines_ > lines_per_saved_total * totals_.size()) {
                checkpoints_[next_] = totals_;
                unsaved_lines_ = 0;
            }
            if (next_ > index) return round;
        }
    }

private:
    Round score(std::size_t index, Totals& totals) const {
        const auto& [number, packed] = rounds_.at(index);
        std::vector<Entry> entries = packed.entries();
        for (Entry& entry : entries) entry.total = totals[entry.player];
        Round round = score_round(number, entries, factor_, slots_);
        for (const Line& line : round.lines) {
            if (line.points != 0) totals[line.player] = line.total;
        }
        return round;
    }

    Rational factor_;
    int slots_;
    std::vector<std::pair<int, PackedRound>> rounds_;

    std::mutex mutex_;                                    // guards the rest
    std::map<std::size_t, Totals> checkpoints_{{0, {}}};  // the totals before a round, by its index
    std::size_t next_ = 0;
    Totals totals_;
    std::size_t unsaved_lines_ = 0;
};

}  // namespace

void PackedRound::add(const FileEntry& entry) {
    const bool timed = entry.submitted_at || entry.response;
    pack_integer(bytes_, std::ssize(entry.number) << length_shift | (entry.slot == 2 ? has_second_slot : 0) |
                             (timed ? has_times : 0));
    pack_integer(bytes_, std::int64_t{number_of(entry.player)} - std::exchange(last_player_, number_of(entry.player)));
    pack_integer(bytes_, entry.line - std::exchange(last_line_, entry.line));
    bytes_ += entry.number;
    if (!timed) return;
    pack_integer(bytes_, (entry.submitted_at ? 1 : 0) | (entry.response ? 2 : 0));
    if (entry.submitted_at) pack_integer(bytes_, entry.submitted_at->time_since_epoch().count());
    if (entry.response) pack_integer(bytes_, entry.response->count());
}

void PackedRound::each(const std::function<void(const FileEntry&)>& visit) const {
    std::int64_t player = 0;
    std::int64_t line = 0;
    for (const char* next = bytes_.data(); next != bytes_.data() + bytes_.size();) {
        const std::int64_t header = unpack_integer(next);
        player += unpack_integer(next);
        line += unpack_integer(next);
        FileEntry entry{PlayerId{static_cast<std::uint32_t>(player)},
                        (header & has_second_slot) != 0 ? 2 : 1,
                        static_cast<int>(line),
                        {next, static_cast<std::size_t>(header >> length_shift)}};
        next += entry.number.size();
        const std::int64_t times = (header & has_times) != 0 ? unpack_integer(next) : 0;
        if ((times & 1) != 0) entry.submitted_at = Timestamp{Millis{unpack_integer(next)}};
        if ((times & 2) != 0) entry.response = Millis{unpack_integer(next)};
        visit(entry);
    }
}

std::vector<Entry> PackedRound::entries() const {
    struct Place {
        std::size_t index = 0;
        std::array<bool, 2> filled{};
    };
    std::vector<Entry> entries;
    std::unordered_map<PlayerId, Place> places;
    each([&](const FileEntry& read) {
        const auto [found, is_new] = places.try_emplace(read.player, Place{entries.size()});
        if (is_new) entries.push_back({.player = read.player});
        if (read.number.empty()) return;
        auto& [index, filled] = found->second;
        Entry& entry = entries[index];
        auto at = entry.numbers.begin() + (read.slot == 2 && filled[0] ? 1 : 0);
        if (!std::exchange(filled[read.slot == 2 ? 1 : 0], true)) at = entry.numbers.emplace(at);
        *at = Rational::parse(read.number).value();
        if (read.submitted_at) entry.submitted_at = read.submitted_at;
        if (read.response) entry.response = read.response;
    });
    return entries;
}

void score_on_demand(Archive& game, std::vector<std::pair<int, PackedRound>> rounds) {
    game.round_count = static_cast<int>(rounds.size());
    const auto scorer = std::make_shared<RoundScorer>(game.options, std::move(rounds));
    game.each_round = [scorer](const RoundVisitor& visit) { scorer->each_round(visit); };
    game.round_at = [scorer](std::size_t index) { return scorer->round_at(index); };
}

}  // namespace goldstone::golden
