// The JSON names of enumerations and of the games' own structs. Private to the codec.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "protocol/messages.h"
#include "protocol/records.h"
#include "protocol/requests.h"

namespace goldstone::protocol {

template <class... Names>
constexpr auto names(Names... list) {
    return std::array{std::string_view{list}...};
}

// In the order of the enumerators.
constexpr auto names_of(OfferKind) { return names("draw", "takeback", "rematch"); }
constexpr auto names_of(ChatScope) { return names("lobby", "room", "table", "private"); }
constexpr auto names_of(RoomPhase) { return names("waiting", "open", "break", "finished"); }
constexpr auto names_of(TablePhase) { return names("waiting", "playing", "finished"); }
constexpr auto names_of(Seating) { return names("in", "away", "gone"); }
constexpr auto names_of(PeopleFilter) { return names("all", "here", "missing", "not_submitted"); }
constexpr auto names_of(Activity) {
    return names("idle", "seeking", "waiting", "playing", "watching", "golden_point", "offline");
}
constexpr auto names_of(games::Publish) { return names("live", "at_end", "never"); }
constexpr auto names_of(games::Matching) { return names("fixed", "random"); }
constexpr auto names_of(games::BlockKind) { return names("paragraph", "heading", "row"); }
constexpr auto names_of(gomoku::Stone) { return names("black", "white"); }
constexpr auto names_of(gomoku::Side) { return names("first", "second"); }
constexpr auto names_of(gomoku::Rule) { return names("freestyle", "standard", "renju"); }
constexpr auto names_of(gomoku::Choice) {
    return names("black", "white", "place_two", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12");
}
constexpr auto names_of(gomoku::Opening) { return names("free", "rif", "yamaguchi", "soosyrv8", "taraguchi10"); }
constexpr auto names_of(gomoku::MarkKind) { return names("circle", "square", "triangle", "cross", "label"); }
constexpr auto names_of(gomoku::System) { return names("swiss", "round_robin"); }
constexpr auto names_of(gomoku::GameResult) { return names("1-0", "0-1", "1/2", "0-0"); }
constexpr auto names_of(gomoku::Ending) {
    return names("five", "full_board", "resignation", "timeout", "abandoned", "agreement", "no_legal_move", "foul",
                 "passes");
}

template <class T, class Visitor>
auto visit_fields(T& value, Visitor& visit) -> decltype(value.fields(visit)) {
    value.fields(visit);
}

template <class Visitor>
void visit_fields(Member& m, Visitor& visit) {
    visit("member, name", m.number, m.name);
}

template <class Visitor>
void visit_fields(ImportCounts& c, Visitor& visit) {
    visit("added, renamed, dropped, members", c.added, c.renamed, c.dropped, c.members);
}

template <class Visitor>
void visit_fields(games::RoomOptions& o, Visitor& visit) {
    visit(
        "factor, numbers, rounds, seconds, break_seconds, min_players, ready_every_round, late_joining, anonymous, "
        "inclusive, publish, host_starts",
        o.factor, o.numbers, o.rounds, o.seconds, o.break_seconds, o.min_players, o.ready_every_round, o.late_joining,
        o.anonymous, o.inclusive, o.publish, o.host_starts);
}

template <class Visitor>
void visit_fields(games::Setup& s, Visitor& visit) {
    visit("game, options, group_size, matching", s.game, s.options, s.group_size, s.matching);
}

template <class Visitor>
void visit_fields(games::Play& p, Visitor& visit) {
    visit("player, group, values, role, treatment, texts", p.player, p.group, p.values, p.role, p.treatment, p.texts);
}

template <class Visitor>
void visit_fields(golden::Histogram& h, Visitor& visit) {
    visit("high, counts, overflows", h.high, h.counts, h.overflows);
}

template <class Visitor>
void visit_fields(golden::Summary& s, Visitor& visit) {
    visit("count, mean, median, deviation, lower_quartile, upper_quartile, min, max, histogram", s.count, s.mean,
          s.median, s.deviation, s.lower_quartile, s.upper_quartile, s.min, s.max, s.histogram);
}

template <class Visitor>
void visit_fields(golden::Line& l, Visitor& visit) {
    visit("player, slot, number, rank, points, total, submitted_at, response_ms", l.player, l.slot, l.number, l.rank,
          l.points, l.total, l.submitted_at, l.response);
}

template <class Visitor>
void visit_fields(golden::Round& r, Visitor& visit) {
    visit("round, golden_point, lines", r.number, r.golden_point, r.lines);
}

// Stands in for a field that is written only if it is not as usual. What is read into it goes to the field.
template <class T>
class UnlessUsual {
public:
    UnlessUsual(T& field, T usual) : field_{field} {
        if (field != usual) value = field;
    }
    UnlessUsual(const UnlessUsual&) = delete;
    UnlessUsual& operator=(const UnlessUsual&) = delete;
    ~UnlessUsual() {
        if (value && *value != field_) field_ = *value;
    }

    std::optional<T> value;

private:
    T& field_;
};

template <class Visitor>
void visit_fields(gomoku::Options& o, Visitor& visit) {
    UnlessUsual opening{o.opening, gomoku::Opening::Free};
    UnlessUsual foul_loses{o.foul_loses, false};
    UnlessUsual passes{o.passes, false};
    UnlessUsual rated{o.rated, true};
    UnlessUsual takebacks{o.takebacks, true};
    visit(
        "size, rule, first, swap2, move_seconds, base_seconds, increment_seconds, opening, foul_loses, passes, rated, "
        "takebacks",
        o.size, o.rule, o.first, o.swap2, o.time.move_seconds, o.time.base_seconds, o.time.increment_seconds,
        opening.value, foul_loses.value, passes.value, rated.value, takebacks.value);
}

template <class Visitor>
void visit_fields(gomoku::Outcome& o, Visitor& visit) {
    visit("winner, ending", o.winner, o.ending);
}

// Takes the first name off a list such as "a, b, c".
constexpr std::string_view take_name(std::string_view& list) {
    const std::string_view name = list.substr(0, list.find(','));
    list.remove_prefix(name.size());
    list.remove_prefix(std::min(list.find_first_not_of(", "), list.size()));
    return name;
}

// The names of a struct's members, in order, read off its list once.
template <class T>
const std::vector<std::string_view>& member_names() {
    static const std::vector<std::string_view> all = [] {
        std::vector<std::string_view> found;
        auto note = [&](std::string_view list, const auto&...) {
            while (!list.empty()) found.push_back(take_name(list));
        };
        T sample{};
        visit_fields(sample, note);
        return found;
    }();
    return all;
}

}  // namespace goldstone::protocol
