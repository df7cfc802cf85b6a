#include "games/bertrand/game.h"

#include "games/prize.h"
#include "games/shared_options.h"

namespace goldstone::bertrand {
namespace {

using namespace games;

class Bertrand : public Game {
public:
    const About& about() const override { return about_; }

    std::optional<Phrase> check(const Options& options) const override { return check_market(options); }

    Form form(const Options& options, int /*role*/) const override {
        const Rational& demand = options.at("demand");
        return {.rules = {Phrase("Each firm in your group names a price in secret. A unit costs you {0}.",
                                 options.at("cost").text()),
                          Phrase("Only the cheapest sells: {0} units less its price. Equal prices share the sales.",
                                 demand.text()),
                          Phrase("You earn your sales × (your price − your cost). With no decision you sell nothing.")},
                .decided = {{"price", Phrase("Price named"), Whole{0, demand}, Audience::Group}},
                .outcomes = {{"sold", Phrase("Units sold"), Number{0, demand}, Audience::Group},
                             {payoff, Phrase("Earnings"), Number{}, Audience::Group}}};
    }

    std::vector<Values> settle(const Options& options, std::span<const Values> group) const override {
        const std::vector<Rational> shares =
            shares_of_prize(group, "price", [](const Rational& price) { return 0 - price; });
        std::vector<Values> outcomes;
        for (std::size_t i = 0; i < group.size(); ++i) {
            const Rational price = value_or(group[i], "price");
            const Rational sold = shares[i] * (options.at("demand") - price);
            outcomes.push_back({{"sold", sold}, {payoff, sold * (price - options.at("cost"))}});
        }
        return outcomes;
    }

    // Students undercut the last round's prices, and stay above their cost.
    Values bot(const Options& options, const PlayerView& view, Random& random) const override {
        const double cost = options.real("cost");
        const auto mean = view.last_means.find("price");
        const double margin =
            0.8 * (mean != view.last_means.end() ? mean->second - cost : (options.real("demand") - cost) / 2);
        return {{"price", whole_near(cost + margin, 0.3 * margin, cost + 1, options.real("demand"), random)}};
    }

    std::optional<Study> study(const Options& options) const override {
        return Study{Phrase("Price named"), value_of("price"), always(options.real("cost")),
                     Phrase("Undercutting pays until the price is down to the cost, even with only two firms.")};
    }

private:
    About about_{.id = "bertrand",
                 .title = Phrase("Bertrand competition"),
                 .summary = Phrase("Firms choose prices. The cheapest takes the whole market."),
                 .options = market_options()};
};

}  // namespace

const Game& game() {
    static const Bertrand instance;
    return instance;
}

}  // namespace goldstone::bertrand
