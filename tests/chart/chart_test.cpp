#include <algorithm>
#include <cmath>

#include "chart/svg.h"
#include "core/random.h"
#include "games/golden/charts.h"
#include "support/golden_games.h"

namespace goldstone::chart {
namespace {

constexpr Language english = Language::English;

Scene scene_of(const Chart& chart, float width = 600, float height = 300) {
    return layout(chart, width, height, svg_font());
}

Scene line_scene(std::vector<double> values, Scale scale = Scale::Linear) {
    return scene_of(golden_point_chart({std::move(values)}, {}, scale, english));
}

template <class T>
std::vector<T> all(const Scene& scene) {
    std::vector<T> found;
    for (const Shape& shape : scene.shapes) {
        if (const T* one = std::get_if<T>(&shape)) found.push_back(*one);
    }
    return found;
}

bool has_label(const Scene& scene, std::string_view text) {
    return std::ranges::count(all<Label>(scene), text, &Label::text) > 0;
}

// The scene's gold lines, without the one in the legend.
std::vector<Polyline> gold_lines(const Scene& scene) {
    auto lines = all<Polyline>(scene);
    std::erase_if(lines, [](const Polyline& line) { return line.colour != Colour::Gold; });
    lines.erase(lines.begin());
    return lines;
}

void check_no_overlap(const Scene& scene) {
    const Box frame{-1, -1, scene.width + 1, scene.height + 1};
    for (const Polyline& line : all<Polyline>(scene)) {
        CHECK(std::ranges::all_of(line.points, [&](Point p) { return frame.contains(p); }));
    }
    const auto labels = all<Label>(scene);
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        CAPTURE(label->text);
        CHECK(frame.contains({label->box.right, label->box.bottom}));
        CHECK(std::none_of(labels.begin(), label, [&](const Label& other) { return other.box.overlaps(label->box); }));
    }
}

TEST_CASE("the curve of a one-sided game stays clear of the sides' names") {
    for (const double share : {0.08, 0.92}) {
        const Scene scene = scene_of(
            BalanceChart{std::vector<BalanceChart::Move>(30, {.share = share}), 1, "Black", "White"}, 380, 200);
        const auto labels = all<Label>(scene);
        const auto black = std::ranges::find(labels, "Black", &Label::text);
        const auto white = std::ranges::find(labels, "White", &Label::text);
        REQUIRE((black != labels.end() && white != labels.end()));
        for (const Polyline& line : all<Polyline>(scene))
            CHECK(line.points.front().x > std::max(black->box.right, white->box.right));
        check_no_overlap(scene);
    }
}

TEST_CASE("a missing value breaks the line, and rounds are whole numbers") {
    const Scene scene = line_scene({30, 20, missing, 10, 5});
    CHECK(gold_lines(scene).size() == 2);
    CHECK(scene.targets[2].text == "Round 3");
    CHECK(!has_label(line_scene({30, 20}), "1.5"));
}

TEST_CASE("a log axis reaches 1e-300 and has a place for 0 below it") {
    const Scene scene = line_scene({100, 1e-100, 1e-300, 0}, Scale::Log);
    const auto points = gold_lines(scene).at(0).points;
    CHECK((points[1].y - points[0].y) / (points[2].y - points[0].y) == doctest::Approx(102.0 / 302));
    CHECK(points[3].y > points[2].y + 10);
    CHECK(has_label(scene, "1e-300"));
    CHECK(has_label(scene, "0"));
}

TEST_CASE("1e-20 and 1.0000001e-20 are plotted and named apart") {
    const Scene scene = line_scene({1e-20, 1.0000001e-20}, Scale::Log);
    const auto points = gold_lines(scene).at(0).points;
    CHECK(points[0].y > points[1].y + 50);
    CHECK(scene.target_at(points[0])->text == "Round 1\nGolden point: 1e-20");
    CHECK(scene.target_at(points[1])->text == "Round 2\nGolden point: 1.0000001e-20");
}

TEST_CASE("hovering shows the caller's exact text") {
    const Track mine{{33.3}, [](std::size_t) { return "100/3"; }};
    CHECK(scene_of(golden_point_chart({{20}}, {mine}, Scale::Linear, english)).targets.at(0).text ==
          "Round 1\nGolden point: 20\nYou: 100/3");
}

TEST_CASE("a million rounds are thinned to the pixels and keep their peak") {
    std::vector<double> values(1'000'000, 1.0);
    values[654'321] = 80;
    const Scene scene = line_scene(std::move(values));
    const auto points = gold_lines(scene).at(0).points;
    CHECK(points.size() <= 2 * 600);
    CHECK(scene.targets.size() <= 600);
    CHECK(std::ranges::min(points, {}, &Point::y).y < 50);
    check_no_overlap(scene);
}

TEST_CASE("totals go below zero in whole steps, and no two players differ by colour alone") {
    const LineChart chart = totals_chart({{"Ada", {-2, -2}}, {"Bo", {0, 1}}, {"Me", {0, 0}, true}}, english);
    CHECK(has_label(scene_of(chart), "-2"));
    CHECK(!has_label(scene_of(chart), "0.5"));
    CHECK(chart.series[0].colour == Colour::Teal);
    CHECK(chart.series[1].dash != chart.series[2].dash);
}

TEST_CASE("a histogram names its overflow, and puts an outlier's dot there") {
    const Scene scene = scene_of(distribution_chart({{16, std::vector(16, 1), true}, 4.2, {50}}, english));
    CHECK(has_label(scene, "15+"));
    CHECK(scene.targets.back().text == "15 or more: 1 number");
    CHECK(scene.target_at(all<Dot>(scene).at(0).centre)->text == "You: 50");
    CHECK(all<Dot>(scene).at(0).centre.x > all<Bar>(scene).back().box.left);
}

TEST_CASE("a class is compared by its mean only where the factor is the same") {
    const auto own_bar = [](std::string_view factor) {
        const auto rows = comparison_chart(golden::analyse(test::game_of({"a"}, {{"30.9"}}, factor)), english).rows;
        return std::ranges::find(rows, Colour::Teal, &BarRow::colour)->text;
    };
    CHECK(own_bar("2/3") == "30.90");
    CHECK(own_bar("0.618") == "1.00");
}

TEST_CASE("at any size and scale, labels stay inside and off each other") {
    Random random{7};
    for (int trial = 0; trial < 120; ++trial) {
        const std::string exponent = "e-" + std::to_string(random.below(2) * random.below(300));
        std::vector<test::Typed> rounds(static_cast<std::size_t>(random.between(1, 30)), test::Typed(3));
        for (auto& round : rounds) {
            for (auto& typed : round) typed = random.chance(0.1) ? "" : std::to_string(random.below(101)) + exponent;
        }
        const std::array factors{"0.618", "2/3", "0.99", "1", "2", "1e-300"};
        const auto analysis =
            golden::analyse(test::game_of({"a", "b", "c"}, rounds, factors[random.below(factors.size())]));
        const Language language = random.chance(0.5) ? english : Language::Chinese;
        const auto& last = analysis.rounds.back();
        for (const Chart& chart :
             std::initializer_list<Chart>{opening_chart(analysis, language), convergence_chart(analysis, language),
                                          convergence_chart(analysis, language, Scale::Linear),
                                          depth_chart(analysis, language), comparison_chart(analysis, language),
                                          distribution_chart({last.summary.histogram, last.golden_point}, language),
                                          leaders_chart(
                                              analysis, [](PlayerId) { return std::string(24, 'W'); }, language)}) {
            CAPTURE(trial);
            check_no_overlap(
                scene_of(chart, static_cast<float>(random.between(160, 1200)), static_cast<float>(random.below(500))));
        }
    }
}

TEST_CASE("dashes carry on round corners") {
    const auto strokes = strokes_of({{{0, 0}, {4, 0}, {4, 11}}, Colour::Gold, 2, Dash::Dashed});
    REQUIRE(strokes.size() == 2);
    CHECK(strokes[0].back().y == doctest::Approx(2));
    CHECK(strokes[1].front().y == doctest::Approx(6));
}

TEST_CASE("names stay text in SVG") {
    const std::string svg = to_svg(scene_of(totals_chart({{"<script>", {1}}}, english)), "\"><script>");
    CHECK(svg.find("<script") == std::string::npos);
    CHECK(svg.find(">&lt;script&gt;</text>") != std::string::npos);
}

}  // namespace
}  // namespace goldstone::chart
