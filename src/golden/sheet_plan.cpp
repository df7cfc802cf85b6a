#include "golden/sheet_plan.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "core/text.h"
#include "golden/number.h"

namespace goldstone::golden {
namespace {

using Rows = std::vector<SheetRow>;
using Columns = std::vector<std::size_t>;

constexpr std::size_t sample_rows = 400;
constexpr std::size_t max_preamble_rows = 40;
constexpr std::size_t max_heading_bytes = 1000;

// Folded, with spaces for punctuation: "Number_Exact:" and "number exact" are one heading.
std::string key_of(std::string_view heading) {
    std::string key = fold(printable(heading, max_heading_bytes));
    std::ranges::replace_if(
        key, [](char c) { return std::string_view{"_-.:*?#|"}.find(c) != std::string_view::npos; }, ' ');
    return std::string{trim(key)};
}

std::optional<Field> field_of(std::string_view heading) {
    static constexpr std::array<std::pair<Field, std::string_view>, 12> names{{
        {Field::Exact, "|number exact|numberexact|"},
        {Field::Number,
         "|number|numbers|guess|guesses|value|answer|choice|pick|your number|your "
         "guess|数|数字|数值|数目|數字|答案|猜测|"
         "所选数字|提交的数|提交数字|你的数字|"},
        {Field::Player,
         "|player|players|name|names|player name|playername|full name|student|student name|participant|nickname|user|"
         "username|team|玩家|姓名|名字|名称|昵称|学生|选手|参与者|用户名|玩家名|玩家姓名|学生姓名|"},
        {Field::Identity,
         "|player id|student id|student number|participant id|subject|email|e mail|email address|学号|工号|邮箱|"},
        {Field::Round, "|round|rounds|round number|round no|period|轮|轮次|轮数|回合|第几轮|輪次|"},
        {Field::Slot, "|slot|槽位|第几个数|"},
        {Field::Game, "|game|game id|局|场次|对局|"},
        {Field::IsBot, "|is bot|isbot|"},
        {Field::GoldenPoint, "|golden point|goldenpoint|黄金点|"},
        {Field::SubmittedAt, "|submitted at|submittedat|"},
        {Field::Response, "|response ms|responsems|"},
        {Field::Other,
         "|id|no|index|row|seat|seat number|phone number|age|timestamp|time|date|duration|duration (in seconds)|"
         "progress|status|finished|distance|rank|points|total|序号|编号|座号|年龄|时间|日期|提交时间|提交答卷时间|"
         "所用时间|总分|得分|排名|距离|"},
    }};
    const std::string key = "|" + key_of(heading) + "|";
    for (const auto& [field, spellings] : names) {
        if (spellings.find(key) != std::string_view::npos) return field;
    }
    return std::nullopt;
}

bool mentions(std::string_view heading, std::initializer_list<std::string_view> words) {
    const std::string key = key_of(heading);
    return std::ranges::any_of(words, [&](std::string_view word) { return key.find(word) != std::string::npos; });
}

bool is_numeric(std::string_view cell) { return static_cast<bool>(read_cell(cell)); }

bool has_number(const SheetRow& row) { return std::ranges::any_of(row.cells, is_numeric); }

// 12abc, 23% or #DIV/0! at the top of a list is a bad row, not its heading. A date is a heading.
bool is_failed_number(std::string_view cell) {
    const std::string key = fold(printable(cell));
    if (key == "nan" || key == "inf" || (key.starts_with('#') && key.ends_with('!'))) return true;
    const auto count = [&](auto test) { return std::ranges::count_if(key, test); };
    return key.find_first_of("0123456789") == 0 && count([](unsigned char c) { return c >= 0x80; }) == 0 &&
           count([](char c) { return c >= 'a' && c <= 'z'; }) <= 3 &&
           count([](char c) { return c == '-' || c == '/' || c == '.' || c == ':'; }) < 2;
}

bool is_data(const SheetRow& row) {
    return has_number(row) || (row.cells.size() == 1 && is_failed_number(row.cell(0)));
}

// Whether a column goes 1, 2, 3...
bool counts_rows(std::span<const SheetRow> rows, std::size_t column) {
    int expected = 0;
    return rows.size() > 2 && std::ranges::all_of(rows, [&](const SheetRow& row) {
               return row.cell(column) == std::to_string(++expected);
           });
}

std::size_t known_headings(const SheetRow& row) {
    const auto known = [](std::string_view cell) { return !cell.empty() && !is_numeric(cell) && field_of(cell); };
    return static_cast<std::size_t>(std::ranges::count_if(row.cells, known));
}

// Up to the last cell with anything in it.
std::size_t reach_of(const SheetRow& row) {
    std::size_t reach = row.cells.size();
    while (reach > 0 && row.cells[reach - 1].empty()) --reach;
    return reach;
}

std::size_t size_of(const SheetRow& row) { return row.cells.size(); }

// The commonest measure, the larger of equals, and how many rows have it.
std::pair<std::size_t, std::size_t> commonest(const Rows& rows, std::size_t (*measure)(const SheetRow&)) {
    std::map<std::size_t, std::size_t, std::greater<>> counts;
    for (const SheetRow& row : rows) ++counts[measure(row)];
    if (counts.empty()) return {1, 0};
    return *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
}

Rows sample_of(std::string_view text, std::string_view delimiter) {
    SheetReader reader{text, delimiter};
    Rows rows;
    for (SheetRow row; rows.size() < sample_rows && reader.read(row);) {
        const bool excel_hint = row.line == 1 && row.cells.size() <= 2 && row.cells.front().starts_with("sep=");
        if (!excel_hint) rows.push_back(row);
    }
    return rows;
}

std::span<const SheetRow> preamble_of(const Rows& rows) {
    return std::span{rows}.first(std::min(rows.size(), max_preamble_rows));
}

// The one that reveals a known header, or else gives most rows the same number of cells.
std::string_view likeliest_delimiter(std::string_view text) {
    std::string_view best;
    std::pair<std::size_t, std::size_t> best_evidence;
    for (const std::string_view delimiter : {"\t", ";", "|", "；", ",", "，", " "}) {
        const Rows rows = sample_of(text, delimiter);
        const auto [size, count] = commonest(rows, size_of);
        std::size_t known = 0;
        for (const SheetRow& row : preamble_of(rows)) {
            const bool may_be_header = row.cells.size() > 1 && !has_number(row);
            if (may_be_header) known = std::max(known, known_headings(row));
        }
        if (delimiter == " " && (!best.empty() || size < 2 || 2 * count <= rows.size())) break;
        if (size < 2 && known < 2) continue;
        if (const std::pair evidence{known, count}; evidence > best_evidence) {
            best = delimiter;
            best_evidence = evidence;
        }
    }
    return best;
}

enum class Lines : std::uint8_t { Cells, Numbers, NumbersOrPairs };

// Whether 23,5 and 1 / 3 are numbers or pairs of cells. They are cells under a header that has several, or if the
// first cells count the rows.
Lines what_lines_hold(std::string_view text, std::string_view delimiter) {
    const Rows lines = sample_of(text, {});
    const Rows rows = sample_of(text, delimiter);
    const auto first = static_cast<std::size_t>(std::ranges::find_if(lines, has_number) - lines.begin());
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(lines, has_number));
    if (lines.size() != rows.size() || 2 * numbers <= lines.size() - first) return Lines::Cells;

    const auto data = std::span{rows}.subspan(first);
    const bool pairs = std::ranges::all_of(data, [](const SheetRow& row) { return row.cells.size() > 1; });
    const bool headed = first > 0 && rows[first - 1].cells.size() > 1 && (pairs || known_headings(rows[first - 1]) > 0);
    const bool gaps = std::ranges::any_of(data, [](const SheetRow& row) { return row.cells.back().empty(); });
    if (headed || gaps || (pairs && counts_rows(data, 0))) return Lines::Cells;
    return pairs ? Lines::NumbersOrPairs : Lines::Numbers;
}

// The row with most known headings, or else the row of words just above the first number.
std::optional<std::size_t> find_header(const Rows& rows, const std::optional<std::string>& column) {
    const std::size_t width = commonest(rows, reach_of).first;
    const auto wide_enough = [&](const SheetRow& row) { return 2 * reach_of(row) > width; };
    const auto first_number = static_cast<std::size_t>(std::ranges::find_if(rows, is_data) - rows.begin());
    const auto is_asked = [&](std::string_view cell) {
        return column && !is_numeric(cell) && key_of(cell) == key_of(*column);
    };
    std::optional<std::size_t> best;
    std::size_t most = 0;
    for (std::size_t i = 0; i < preamble_of(rows).size(); ++i) {
        const std::size_t known = known_headings(rows[i]) + (std::ranges::any_of(rows[i].cells, is_asked) ? 2 : 0);
        const bool lone_word =
            known == 1 && width == 1 && (i > first_number || field_of(rows[i].cell(0)) != Field::Number);
        // "Team,30" is a player's row, and "player,1,2" at the top is a header.
        const auto numbers = std::ranges::count_if(rows[i].cells, is_numeric);
        const bool data = known == 1 && (numbers == 1 || (numbers > 1 && i > 0));
        if (known <= most || lone_word || data || !wide_enough(rows[i])) continue;
        best = i;
        most = known;
    }
    if (best) return best;
    if (first_number == 0 || first_number == rows.size() || !wide_enough(rows[first_number - 1])) return std::nullopt;
    return first_number - 1;
}

class Planner {
public:
    Planner(std::string_view text, std::string_view delimiter, const std::optional<std::string>& column)
        : plan_{.delimiter = delimiter}, data_{sample_of(text, delimiter)} {
        auto start = data_.begin();
        if (const auto header = find_header(data_, column)) {
            plan_.headings = data_[*header].cells;
            start += static_cast<std::ptrdiff_t>(*header) + 1;
            // Qualtrics follows its header with a row of questions and a row of import ids.
            if (data_.end() - start > 1 && start[1].cell(0).starts_with("{\"ImportId\"")) start += 2;
        } else {
            const std::size_t width = commonest(data_, reach_of).first;
            start =
                std::ranges::find_if(data_, [&](const SheetRow& r) { return is_data(r) && 2 * reach_of(r) >= width; });
        }
        data_.erase(data_.begin(), start);
        plan_.first_line = data_.empty() ? 1 : data_.front().line;
        plan_.usual_size = commonest(data_, size_of).first;
        plan_.width = plan_.headings.empty() ? plan_.usual_size : plan_.headings.size();
        for (std::size_t i = plan_.headings.size(); i-- > 0;) {
            const auto field = field_of(plan_.headings[i]);
            if (field && field != Field::Other) plan_.set(*field, i);
        }
    }

    Result<SheetPlan, FileProblem> plan(const std::optional<std::string>& column) && {
        if (data_.empty()) return FileProblem{.message = Phrase("The file has no numbers in it.")};
        if (auto problem = column ? take_column(*column) : find_column()) return *problem;
        find_player_column();
        return std::move(plan_);
    }

    std::vector<ColumnChoice> choices(const Columns& columns) const {
        std::vector<ColumnChoice> found;
        for (const std::size_t i : columns) {
            const auto filled = std::ranges::find_if(data_, [&](const SheetRow& row) { return !row.cell(i).empty(); });
            const std::string position = std::to_string(i + 1);
            found.push_back({static_cast<int>(i) + 1, printable(heading(i)),
                             filled == data_.end() ? "" : printable(filled->cell(i)),
                             headed(position).empty() ? position : "#" + position});
        }
        return found;
    }

private:
    std::string_view heading(std::size_t i) const {
        return i < plan_.headings.size() ? std::string_view{plan_.headings[i]} : std::string_view{};
    }

    template <class Test>
    Columns columns_where(const Test& test) const {
        Columns found;
        for (std::size_t i = 0; i < plan_.width; ++i) {
            if (test(i)) found.push_back(i);
        }
        return found;
    }

    Columns headed(std::string_view name) const {
        const std::string key = key_of(name);
        return columns_where([&](std::size_t i) { return !key.empty() && key_of(heading(i)) == key; });
    }

    // Whether at least half of what the column holds could have been played.
    bool is_playable(std::size_t column) const {
        int playable = 0;
        int filled = 0;
        for (const SheetRow& row : data_) {
            const auto value = read_cell(row.cell(column));
            playable += value && value->sign() >= 0 && *value <= 100 ? 1 : 0;
            filled += row.cell(column).empty() ? 0 : 1;
        }
        return playable > 0 && 2 * playable >= filled;
    }

    FileProblem ask(Phrase message, const Columns& among) const {
        const Columns all = columns_where([](std::size_t) { return true; });
        return {FileProblem::Kind::ChooseColumn, std::move(message), 0, choices(among.empty() ? all : among)};
    }

    // Whatever else its heading suggested.
    void play(std::size_t column) {
        std::ranges::replace(plan_.columns, std::optional{column}, std::optional<std::size_t>{});
        plan_.set(Field::Exact, std::nullopt);
        plan_.set(Field::Number, column);
    }

    std::optional<FileProblem> take_column(std::string_view asked) {
        Columns named = asked.starts_with('#') && is_numeric(asked.substr(1)) ? Columns{} : headed(asked);
        const std::string_view digits = asked.substr(asked.starts_with('#') ? 1 : 0);
        std::size_t position = 0;
        const bool whole = std::from_chars(digits.data(), digits.data() + digits.size(), position).ptr ==
                           digits.data() + digits.size();
        if (named.empty() && whole && position >= 1 && position <= plan_.width) named = {position - 1};
        if (named.empty()) return ask(Phrase("The file has no column “{0}”.", printable(asked)), {});
        if (named.size() > 1) return ask(Phrase("More than one column is called “{0}”.", printable(asked)), named);
        if (plan_.column(Field::Exact) == named.front()) return std::nullopt;
        play(named.front());
        return std::nullopt;
    }

    std::optional<FileProblem> find_column() {
        if (plan_.has(Field::Exact)) return std::nullopt;
        const Columns named = columns_where([&](std::size_t i) { return field_of(heading(i)) == Field::Number; });
        const Columns playable = columns_where([&](std::size_t i) {
            return field_of(heading(i)).value_or(Field::Number) == Field::Number && is_playable(i);
        });
        Columns likely = playable;
        std::erase_if(likely, [&](std::size_t i) {
            return !field_of(heading(i)) && !mentions(heading(i), {"number", "guess", "pick", "数字", "个数"});
        });
        if (likely.empty()) likely = named.empty() ? playable : named;
        // A column called Number may only number the rows.
        if (likely.size() == 1 && playable.size() > 1 && counts_rows(data_, likely.front())) likely = playable;
        if (plan_.width == 1) likely = {0};
        if (likely.empty()) return ask(Phrase("No column seems to hold numbers from 0 to 100."), {});
        if (likely.size() > 1) return ask(Phrase("More than one column could hold the numbers."), playable);

        play(likely.front());
        if (!plan_.headings.empty() && field_of(heading(likely.front())) != Field::Number) {
            Columns others = playable;
            std::erase(others, likely.front());
            const Phrase note = Phrase("The numbers were taken from under “{0}”.", printable(heading(likely.front())));
            plan_.notes.push_back({note, choices(others)});
        } else if (plan_.headings.empty() && plan_.width > 1 && plan_.first_line > 1) {
            plan_.notes.push_back({Phrase("The numbers were taken to start on line {0}.", plan_.first_line)});
        }
        return std::nullopt;
    }

    // No two the same, unless players have several rows.
    bool tells_apart(std::size_t column) const {
        std::set<std::string_view> seen;
        for (const SheetRow& row : data_) seen.insert(row.cell(column));
        const bool several_rows = plan_.has(Field::Round) || plan_.has(Field::Slot) || plan_.has(Field::Game);
        return seen.size() == data_.size() || (several_rows && seen.size() > 1);
    }

    bool could_be_names(std::size_t column) const {
        const auto is_word = [&](const SheetRow& row) {
            return !row.cell(column).empty() && !is_numeric(row.cell(column));
        };
        return tells_apart(column) && std::ranges::all_of(data_, is_word);
    }

    void find_player_column() {
        if (plan_.has(Field::Player)) return;
        const auto is_free = [&](std::size_t i) { return i != plan_.column(Field::Number) && !field_of(heading(i)); };
        Columns found = columns_where([&](std::size_t i) {
            return is_free(i) && mentions(heading(i), {"name", "姓名", "名字", "昵称"});
        });
        const std::size_t identity = plan_.column(Field::Identity);
        if (found.size() != 1 && plan_.has(Field::Identity) && tells_apart(identity)) found = {identity};
        if (found.empty()) found = columns_where([&](std::size_t i) { return is_free(i) && could_be_names(i); });
        if (found.size() == 1) {
            plan_.set(Field::Player, found.front());
            if (plan_.has(Field::Round))
                plan_.notes.push_back({Phrase("Players were told apart by “{0}”.", printable(heading(found.front())))});
        } else if (plan_.has(Field::Round)) {
            plan_.notes.push_back({Phrase("No column names the players, so they go by their order in each round.")});
        }
    }

    SheetPlan plan_;
    Rows data_;
};

}  // namespace

Result<Rational> read_cell(std::string_view cell) {
    if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"')) cell = cell.substr(2, cell.size() - 3);
    if (cell.size() > 1 && cell.starts_with('\'')) cell.remove_prefix(1);
    return read_value(cell);
}

std::string printable(std::string_view text, std::size_t max_length) {
    std::u32string characters = decode_utf8(text.substr(0, 4 * (max_length + 1)));
    for (char32_t& c : characters) {
        const bool direction = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (c < 0x20 || (c >= 0x7F && c < 0xA0) || direction) c = U' ';
    }
    if (characters.size() > max_length) characters = characters.substr(0, max_length - 1) + U'…';
    return std::string{trim(encode_utf8(characters))};
}

Result<SheetPlan, FileProblem> plan_sheet(std::string_view text, const std::optional<std::string>& column) {
    const std::string_view delimiter = likeliest_delimiter(text);
    const bool within_numbers = delimiter == "," || delimiter == "，" || delimiter == " ";
    const Lines lines = within_numbers ? what_lines_hold(text, delimiter) : Lines::Cells;
    const bool position_asked = column && is_numeric(*column);
    const bool whole_lines = lines == Lines::Numbers || (lines == Lines::NumbersOrPairs && !position_asked);
    auto plan = Planner{text, whole_lines ? "" : delimiter, column}.plan(column);
    if (plan && whole_lines && lines == Lines::NumbersOrPairs)
        plan->if_split = Planner{text, delimiter, column}.choices({0, 1});
    return plan;
}

}  // namespace goldstone::golden
