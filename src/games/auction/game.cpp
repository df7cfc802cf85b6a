#include "games/auction/game.h"

#include <algorithm>
#include <cmath>

#include "games/prize.h"
#include "games/shared_options.h"

namespace goldstone::auction {
namespace {

using namespace games;

constexpr int highest_value = 1'000'000;

bool pays_second_price(const Options& options) { return options.at("price") == 2; }
bool has_common_value(const Options& options) { return options.at("values") == 2; }
// Overbidding is part of the lesson, so a bid may go far beyond any value.
Rational highest_bid(const Options& options) { return options.at("high") * 10; }

class Auction : public Game {
public:
    const About& about() const override { return about_; }

    std::optional<Phrase> check(const Options& options) const override { return check_range(about_, options); }

    Form form(const Options& options, int /*role*/) const override {
        const Whole values{options.at("low"), options.at("high")};
        const Number bids{0, highest_bid(options)};
        Form form{
            .rules =
                {Phrase("One item is for sale. What it is worth to you is drawn from {0} to {1}, and only you see it.",
                        values.low.text(), values.high.text()),
                 Phrase("Everyone in your group bids in secret, and the highest bid wins."),
                 pays_second_price(options)
                     ? Phrase("The winner pays the second-highest bid, and earns their value less that price.")
                     : Phrase("The winner pays their own bid, and earns their value less that price."),
                 Phrase("The others earn nothing. Equal highest bids share the item and its price.")},
            .dealt = {{"value", Phrase("Value"), values}},
            .decided = {{"bid", Phrase("Bid"), bids, Audience::Group}},
            .outcomes = {{"price", Phrase("Price"), bids, Audience::Everyone},
                         {"won", Phrase("Items won"), Number{0, 1}, Audience::Group},
                         {payoff, Phrase("Earnings"), Number{}}}};
        if (!has_common_value(options)) return form;
        form.rules.front() = Phrase(
            "One item is for sale, worth the same to all: from {0} to {1}. You see only a signal within {2} of that.",
            values.low.text(), values.high.text(), options.at("noise").text());
        form.dealt = {{"value", Phrase("Value"), values, Audience::Host}, {"signal", Phrase("Signal"), Whole{}}};
        form.outcomes.insert(form.outcomes.begin(), {"common_value", Phrase("True value"), values, Audience::Group});
        return form;
    }

    std::vector<Values> deal(const Options& options, std::size_t players, Random& random) const override {
        const auto draw_value = [&] { return random.between(options.whole("low"), options.whole("high")); };
        const int common = draw_value();
        const int noise = options.whole("noise");
        std::vector<Values> dealt(players);
        for (Values& player : dealt) {
            player["value"] = has_common_value(options) ? common : draw_value();
            if (has_common_value(options)) player["signal"] = common + random.between(-noise, noise);
        }
        return dealt;
    }

    std::vector<Values> settle(const Options& options, std::span<const Values> group) const override {
        const std::vector<Rational> bids = highest_first(group, "bid");
        const std::size_t paid = pays_second_price(options) ? 1 : 0;
        const Rational price = paid < bids.size() ? bids[paid] : 0;
        const std::vector<Rational> shares = shares_of_prize(group, "bid", std::identity{});
        std::vector<Values> outcomes;
        for (const Values& player : group) {
            const Rational& won = shares[outcomes.size()];
            Values& outcome = outcomes.emplace_back(Values{{"won", won}, {payoff, won * (player.at("value") - price)}});
            if (!bids.empty()) outcome["price"] = price;
            if (has_common_value(options)) outcome["common_value"] = player.at("value");
        }
        return outcomes;
    }

    // Students bid near their value at the second price, and at the first shade it by less than theory says.
    Values bot(const Options& options, const PlayerView& view, Random& random) const override {
        const double worth = view.dealt.at(has_common_value(options) ? "signal" : "value").to_double();
        const double shading = pays_second_price(options) ? 0 : 0.7 / std::max(view.group_size, 2);
        const double bid = worth * (1 - shading + 0.16 * (random.unit() - 0.5));
        return {{"bid", std::llround(std::clamp(bid, 0.0, highest_bid(options).to_double()))}};
    }

    std::optional<Study> study(const Options& options) const override {
        const bool second = pays_second_price(options);
        const bool common = has_common_value(options);
        const auto predict = [=](const Observed& player) {
            const double worth = player.values.at(common ? "signal" : "value").to_double();
            const double n = player.group_size;
            if (common) return std::optional{std::max(0.0, worth - options.real("noise") * (second ? (n - 2) / n : 1))};
            return std::optional{second ? worth : worth - (worth - options.real("low")) / n};
        };
        const Phrase theory =
            common ? Phrase(
                         "The highest signal is usually too high, so bids in equilibrium stay below the signal. The "
                         "line holds away from the ends of the range.")
            : second ? Phrase("At the second price, bidding one's value is best whatever the others do.")
                     : Phrase(
                           "At the first price, each of n bidders who do not mind risk bids 1/n of the way down from "
                           "their value to the lowest possible.");
        return Study{Phrase("Bid"), value_of("bid"), predict, theory, common ? "signal" : "value"};
    }

private:
    About about_{
        .id = "auction",
        .title = Phrase("Auction"),
        .summary = Phrase("Everyone bids in secret for one item. The highest bid wins."),
        .options = {{.key = "price",
                     .label = Phrase("The winner pays"),
                     .type = Choice{{{"first", Phrase("First price")}, {"second", Phrase("Second price")}}},
                     .preset = "first"},
                    {.key = "low", .label = Phrase("Lowest value"), .type = Whole{0, highest_value}, .preset = "0"},
                    {.key = "high", .label = Phrase("Highest value"), .type = Whole{1, highest_value}, .preset = "100"},
                    {.key = "values",
                     .label = Phrase("Values"),
                     .type = Choice{{{"private", Phrase("Private values")}, {"common", Phrase("Common value")}}},
                     .preset = "private"},
                    {.key = "noise",
                     .label = Phrase("Noise"),
                     .type = Whole{0, highest_value},
                     .preset = "10",
                     .only_if = {"values", "common"}}}};
};

}  // namespace

const Game& game() {
    static const Auction instance;
    return instance;
}

}  // namespace goldstone::auction
