#include "margins.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace goldstone::tuner {
namespace {

using engine::Margins;

struct Parameter {
    std::string_view name;
    float Margins::*margin;
    float perturbation;  // enough to make a difference that a few hundred games can show
};
constexpr std::array parameters{
    Parameter{"lead", &Margins::lead, 40},
    Parameter{"lead_when_defending", &Margins::lead_when_defending, 100},
    Parameter{"lead_per_ply", &Margins::lead_per_ply, 22},
    Parameter{"deficit", &Margins::deficit, 60},
    Parameter{"deficit_per_ply", &Margins::deficit_per_ply, 40},
    Parameter{"moves", &Margins::moves, 1},
    Parameter{"moves_per_ply", &Margins::moves_per_ply, 0.5F},
    Parameter{"shortfall", &Margins::shortfall, 70},
    Parameter{"shortfall_per_ply", &Margins::shortfall_per_ply, 20},
    Parameter{"root_breadth", &Margins::root_breadth, 2.5F},
    Parameter{"reduction_by_rank", &Margins::reduction_by_rank, 0.2F},
    Parameter{"reduction_by_shortfall", &Margins::reduction_by_shortfall, 0.15F},
    Parameter{"reduction_spared_on_line", &Margins::reduction_spared_on_line, 0.6F},
    Parameter{"reduction_at_cuts", &Margins::reduction_at_cuts, 0.6F},
    Parameter{"reduction_of_threats", &Margins::reduction_of_threats, 0.7F},
    Parameter{"reduction_of_defences", &Margins::reduction_of_defences, 0.7F},
    Parameter{"unhinted_reduction", &Margins::unhinted_reduction, 0.8F},
    Parameter{"defence_cost", &Margins::defence_cost, 0.35F},
    Parameter{"defence_depth", &Margins::defence_depth, 1.2F},
    Parameter{"refutation_appeal", &Margins::refutation_appeal, 70},
    Parameter{"history_appeal", &Margins::history_appeal, 90},
};
static_assert(parameters.size() * sizeof(float) == sizeof(Margins));

}  // namespace

bool set_margin(Margins& margins, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    const auto parameter = std::ranges::find(parameters, setting.substr(0, equals), &Parameter::name);
    if (equals == std::string_view::npos || parameter == parameters.end()) return false;
    std::istringstream number{std::string{setting.substr(equals + 1)}};
    float& margin = margins.*parameter->margin;
    return number >> margin && number.eof() && std::abs(margin) <= engine::win_value;
}

Margins tune_margins(EngineSpec start, int pairs, Random& random, const GameSink& sink,
                     const std::function<bool(int)>& keep_going) {
    Margins& margins = start.config.margins;
    for (int pair = 0; pair < pairs && keep_going(pair); ++pair) {
        EngineSpec up = start;
        EngineSpec down = start;
        for (const Parameter& parameter : parameters) {
            const float perturbation = random.chance(0.5) ? parameter.perturbation : -parameter.perturbation;
            up.config.margins.*parameter.margin += perturbation;
            down.config.margins.*parameter.margin -= perturbation;
        }
        const double rate = 0.02 * (1.2 - static_cast<double>(pair) / pairs);
        const auto step = static_cast<float>(rate * (2 * play_pair(up, down, random, sink) - 1));
        for (const Parameter& parameter : parameters)
            margins.*parameter.margin += step * (up.config.margins.*parameter.margin - margins.*parameter.margin);
    }
    return margins;
}

std::string to_source(const Margins& margins) {
    std::string text;
    for (const Parameter& parameter : parameters)
        text += fmt::format("float {} = {:.2f}F;\n", parameter.name, margins.*parameter.margin);
    return text;
}

}  // namespace goldstone::tuner
