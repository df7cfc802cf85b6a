#include "games/cournot/game.h"

#include <algorithm>
#include "games/shared_options.h"

namespace goldstone::cournot {
namespace {

using namespace games;

class Cournot : public Game {
public:
    const About& about() const override { return about_; }

    std::optional<Phrase> check(const Options& options) const override { return check_market(options); }

    Form form(const Options& options, int /*role*/) const override {
        const Rational& demand = options.at("demand");
        return {
            .rules = {Phrase("Each firm in your group chooses in secret how many units to make, at {0} a unit.",
                             options.at("cost").text()),
                      Phrase("All are sold at one price: {0} less the group's total, and never below 0.",
                             demand.text()),
                      Phrase("You earn your quantity × (the price − your cost). With no decision you make nothing.")},
            .decided = {{"quantity", Phrase("Quantity"), Whole{0, demand}, Audience::Group}},
            .outcomes = {{"price", Phrase("Market price"), Whole{0, demand}, Audience::Group},
                         {payoff, Phrase("Earnings"), Whole{}, Audience::Group}}};
    }

    std::vector<Values> settle(const Options& options, std::span<const Values> group) const override {
        Rational price = options.at("demand");
        for (const Values& firm : group) price = std::max<Rational>(price - value_or(firm, "quantity"), 0);
        std::vector<Values> outcomes;
        for (const Values& firm : group)
            outcomes.push_back({{"price", price}, {payoff, value_or(firm, "quantity") * (price - options.at("cost"))}});
        return outcomes;
    }

    // Students move halfway towards the best reply to the last round.
    Values bot(const Options& options, const PlayerView& view, Random& random) const override {
        const double room = options.real("demand") - options.real("cost");
        const double own = approximately(view.last_round, "quantity").value_or(room / view.group_size);
        const auto mean = view.last_means.find("quantity");
        const double others = (mean != view.last_means.end() ? mean->second : own) * view.group_size - own;
        const double aim = (own + std::max(0.0, room - others) / 2) / 2;
        return {{"quantity", whole_near(aim, 0.3 * aim + 0.5, 0, options.real("demand"), random)}};
    }

    std::optional<Study> study(const Options& options) const override {
        const auto predict = [room = options.real("demand") - options.real("cost")](const Observed& firm) {
            return std::optional{room / (firm.group_size + 1)};
        };
        return Study{Phrase("Quantity"), value_of("quantity"), predict,
                     Phrase("In equilibrium each of n firms makes (demand − cost) / (n + 1). Together they would earn "
                            "most by making less.")};
    }

private:
    About about_{.id = "cournot",
                 .title = Phrase("Cournot competition"),
                 .summary = Phrase("Firms choose how much to make. The more they make, the lower the price."),
                 .options = market_options()};
};

}  // namespace

const Game& game() {
    static const Cournot instance;
    return instance;
}

}  // namespace goldstone::cournot
