#include "games/tender/game.h"

#include <algorithm>
#include <numeric>

#include "games/prize.h"
#include "games/shared_options.h"

namespace goldstone::tender {
namespace {

using namespace games;

constexpr int most = 1'000'000'000;

std::optional<Rational> baseline_of(const Options& options, std::span<const Values> group) {
    const std::vector<Rational> bids = highest_first(group, "bid");
    if (bids.empty()) return std::nullopt;
    const auto trim = static_cast<std::size_t>(options.whole("trim"));
    const std::span kept = bids.size() > 2 * trim ? std::span{bids}.subspan(trim, bids.size() - 2 * trim) : bids;
    return options.at("factor") * std::accumulate(kept.begin(), kept.end(), Rational{}) / std::ssize(kept);
}

class Tender : public Game {
public:
    const About& about() const override { return about_; }

    std::optional<Phrase> check(const Options& options) const override { return check_range(about_, options); }

    Form form(const Options& options, int /*role*/) const override {
        const std::string factor = options.at("factor").text();
        const Whole costs{options.at("low"), options.at("high")};
        return {
            .rules = {Phrase("You bid for a contract. Your cost is drawn from {0} to {1}, and only you see it.",
                             costs.low.text(), costs.high.text()),
                      options.at("trim") == 0
                          ? Phrase("The baseline is {0} × the mean of your group's bids.", factor)
                          : Phrase("The baseline is {0} × the mean of your group's bids, without the {1} highest and "
                                   "the {1} lowest if that leaves any.",
                                   factor, options.whole("trim")),
                      Phrase("The bid closest to the baseline wins, and earns the bid less its cost."),
                      Phrase("The others earn nothing. Bids that are equally close share the contract.")},
            .dealt = {{"cost", Phrase("Cost"), costs}},
            .decided = {{"bid", Phrase("Bid"), Number{0, options.at("ceiling"), true}, Audience::Group}},
            .outcomes = {{"baseline", Phrase("Baseline"), Number{0}, Audience::Group},
                         {"won", Phrase("Contracts won"), Number{0, 1}, Audience::Group},
                         {payoff, Phrase("Earnings"), Number{}}}};
    }

    std::vector<Values> deal(const Options& options, std::size_t players, Random& random) const override {
        std::vector<Values> dealt(players);
        for (Values& player : dealt) player["cost"] = random.between(options.whole("low"), options.whole("high"));
        return dealt;
    }

    std::vector<Values> settle(const Options& options, std::span<const Values> group) const override {
        std::vector<Values> outcomes(group.size(), {{"won", 0}, {payoff, 0}});
        const auto baseline = baseline_of(options, group);
        if (!baseline) return outcomes;
        const auto nearness = [&](const Rational& bid) { return 0 - (bid - *baseline).abs(); };
        const std::vector<Rational> shares = shares_of_prize(group, "bid", nearness);
        for (std::size_t i = 0; i < group.size(); ++i) {
            const Rational margin = value_or(group[i], "bid") - group[i].at("cost");
            outcomes[i] = {{"baseline", *baseline}, {"won", shares[i]}, {payoff, shares[i] * margin}};
        }
        return outcomes;
    }

    // Students aim a little under the last baseline, and seldom bid below their cost.
    Values bot(const Options& options, const PlayerView& view, Random& random) const override {
        const double ceiling = options.real("ceiling");
        if (ceiling < 1) return {{"bid", options.at("ceiling")}};
        const double baseline = approximately(view.last_round, "baseline").value_or(ceiling * 0.88);
        const double aim = std::max(baseline * options.real("factor"), view.dealt.at("cost").to_double() * 1.06);
        return {{"bid", whole_near(aim, aim * 0.06, 1, ceiling, random)}};
    }

    std::optional<Study> study(const Options& options) const override {
        if (options.at("factor") >= 1) {
            return Study{
                Phrase("Bid"), value_of("bid"), always(options.real("ceiling")),
                Phrase("With a factor of 1 or more, nobody gains by leaving the ceiling while the others bid it."),
                "cost"};
        }
        return Study{Phrase("Bid"), value_of("bid"), value_of("cost"),
                     Phrase("With a factor below 1, each wants to bid under the others, so bids fall until costs stop "
                            "them. The line is where a bid just covers its cost."),
                     "cost"};
    }

private:
    About about_{
        .id = "tender",
        .title = Phrase("Tender"),
        .summary = Phrase("Bid for a contract. The closest to a baseline made of all the bids wins."),
        .options = {
            {.key = "ceiling", .label = Phrase("Highest bid allowed"), .type = Number{0, most, true}, .preset = "100"},
            {.key = "factor", .label = Phrase("Factor, such as 0.95"), .type = Number{0, 2, true}, .preset = "0.95"},
            {.key = "trim", .label = Phrase("Bids left out at each end"), .type = Whole{0, 2000}, .preset = "1"},
            {.key = "low", .label = Phrase("Lowest cost"), .type = Whole{0, most}, .preset = "50"},
            {.key = "high", .label = Phrase("Highest cost"), .type = Whole{0, most}, .preset = "70"}}};
};

}  // namespace

const Game& game() {
    static const Tender instance;
    return instance;
}

}  // namespace goldstone::tender
