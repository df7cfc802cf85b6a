// A gallery of the toolkit's widgets.
#include <cstdio>

#include "app/platform.h"
#include "app/window.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

struct Gallery {
    std::size_t page = 0;
    std::size_t scale = 0;
    std::size_t choice = 1;
    std::size_t sheet = 0;
    std::optional<std::size_t> picked;
    std::string number;
    std::string name = "Ada";
    std::string line;
    std::vector<std::string> chat{"That diagonal looks dangerous",
                                  "你也是，请多指教。这是一段很长的中文，用来看看换行是否正确（比如括号）。"};
    int rounds = 10;
    int clicks = 0;
    bool on = true;
    bool asking = false;
    bool leaving = false;
    std::optional<FileDialog> file;
};

const Labels names{"小明", "Grace", "Ada", "Noor", "王芳", "##%s 😀", "A name that is much too long to fit", "Mateo"};

void draw_round(Gallery& g, Rect area) {
    auto [header, body] = card(area, "Round 7 of 10");
    text(header, "0:18", type::large.in(colour::gold).right());
    progress_bar(body.cut_top(4, space::gap), 0.6F);
    const bool entered =
        text_field("number", labelled(body, "Your number, between 0 and 100", height::number_field), g.number,
                   {.error = g.number == "100" ? "Less than 100, please." : "",
                    .echo = "= 2.5",
                    .autofocus = true,
                    .big = true})
            .entered;
    if (button("submit", body.cut_top(height::main_button, space::medium), "Submit", {Look::Gold}) || entered) {
        toast("Submitted " + g.number, Tone::Good);
    }
    text(body.cut_top(height::line), "27 of 38 have submitted", type::caption);
    dots(body.cut_top(16), 27, 38);
}

void draw_standings(Gallery& g, Rect area) {
    auto [header, body] = card(area, "Standings");
    text(header, "You are 3rd", type::caption.right());
    const List list{"standings", body, 1'000'000, {.clickable = true, .selected = g.picked, .mine = 2}};
    for (Row row : list) {
        text(row.area.cut_left(row.index < 99 ? 18 : 64, space::gap), std::to_string(row.index + 1),
             type::small.muted().right());
        avatar(row.area.cut_left(26, space::medium), names[row.index % names.size()]);
        text(row.area.cut_right(44), "36", type::title.right());
        if (row.index == 3) badge(row.area, "Host", colour::gold, Align::Right);
        text(row.area, names[row.index % names.size()]);
    }
    if (list.clicked()) g.picked = list.clicked();
}

void draw_game(Gallery& g, Rect area) {
    Rect top = area.cut_top(300, space::gap);
    draw_round(g, top.cut_left(340, space::gap));
    draw_standings(g, area.cut_left(340, space::gap));

    Card result = card(top, "Round 6");
    button_right("everyone", result.header, "Everyone's numbers", {.look = Look::Link, .icon = Icon::Right});
    text(result.body.cut_top(height::line), "Golden point", type::caption);
    text(result.body.cut_top(52), "4.1715", type::display.in(colour::gold));
    text(result.body, "金 4.17", fitted("金 4.17", result.body.w, type::giant).right());

    if (area.w > 700) {
        const Table table{
            "history", card(area.cut_right(356, space::gap), "My history").body, {{"Round"}, {"G"}, {"Points"}}, 6};
        for (const Row& row : table) {
            table.cell(row, 0, std::to_string(6 - row.index));
            table.cell(row, 1, "4.1715");
            table.cell(row, 2, "+38", colour::gold);
        }
    }
    auto [header, body] = card(area, "Over the rounds");
    text_choice("scale", header, {"Linear", "Log"}, g.scale);
    draw_chart("plot", body,
               chart::LineChart{.series = {{"Golden point", {24, 15.4, 10.9, 7.6, 5.7, 4.2}},
                                           {"You", {31, 15.5, 38, 6.2, 4.8, 3.6}, chart::Colour::Teal}},
                                .scale = static_cast<chart::Scale>(g.scale)});
}

void draw_buttons(Gallery& g, Rect body) {
    Rect row = body.cut_top(height::control, space::medium);
    if (button_left("count", row, "Clicks: " + std::to_string(g.clicks))) ++g.clicks;
    button_left("join", row, "Join", {Look::Outline});
    g.asking |= button_left("resign", row, "Resign", {Look::Danger});
    button_left("off", row, "Off", {.enabled = false, .tip = "Not now"});
    row = body.cut_top(height::control, space::medium);
    if (button_left("open", row, tr("Open"), {.icon = Icon::Folder}))
        g.file.emplace(FileRequest{FileAction::Open, tr("Open"), {".csv"}});
    if (button_left("save", row, tr("Save"), {.icon = Icon::Save}))
        g.file.emplace(FileRequest{FileAction::Save, tr("Save"), {".csv"}, "game.csv"});
    pager("pager", row.cut_left(pager_width), g.sheet, 12);
    text_field("name", labelled(body, "Your name", 48), g.name, {.avatar = true});
    integer_field("rounds", labelled(body, "Rounds"), g.rounds, {.min = 1, .max = 1000, .unit = "rounds"});
    segmented("rule", body.cut_top(height::control, space::medium), {"Freestyle", "Standard", "Renju"}, g.choice);
    dropdown("preset", body.cut_top(height::control, space::medium), {"Freestyle", "Standard", "Renju"}, g.choice);
    toggle("toggle", body.cut_top(height::control, space::medium), "Show move numbers", g.on);
    banner(body.cut_top(44, space::medium), "Reconnecting…", Tone::Notice);
    for (std::size_t i = 0; i < 32; ++i)
        icon(body.row(i / 16, 2).column(i % 16, 16).centred(16, 16), static_cast<Icon>(i));
}

void draw_controls(Gallery& g, Rect area) {
    auto [left, right] = area.columns<2>(space::gap);
    {
        const Scroll scroll{"form", card(left, "Controls").body, 560};
        draw_buttons(g, scroll.content());
    }
    Rect board = right.cut_top(160, space::gap);
    logo(board.cut_right(120).inset(16));
    fill(board, colour::board, radius::card);
    for (std::size_t i = 0; i < 5; ++i) {
        const Point point = board.column(i, 5).centre();
        line({point.x, board.y + 20}, {point.x, board.bottom() - 20}, colour::ink);
        stone(point, 21, static_cast<StoneColour>(i % 2), {.opacity = i == 4 ? 0.35F : 1});
    }
    auto [header, body] = card(right, {});
    tabs("tabs", header, {{"Table"}, {"Lobby"}, {"Noor", true}}, g.scale);
    if (text_field("say", body.cut_bottom(height::control, space::small), g.line, {.hint = "Say something"}).entered) {
        g.chat.push_back(std::exchange(g.line, {}));
    }
    if (g.scale > 0) return empty_state(body, "No messages yet", "Say hello to everyone in the lobby.", Icon::Chat);
    for (const std::string& said : g.chat) body.cut_top(paragraph(body, said, type::small), space::small);
}

void draw_gallery(Gallery& g, app::Window& window) {
    Rect area = screen();
    const TopBar bar = top_bar(area, {.back = "Lobby",
                                      .title = "Golden Point",
                                      .note = "Closest to 0.618 × the mean wins",
                                      .status = "3 ms",
                                      .name = g.name,
                                      .actions_width = 180});
    segmented("page", bar.actions, {"Game", "Controls"}, g.page);
    if (bar.avatar_clicked) open_menu("me");
    const auto item = menu("me", bar.avatar, {{"Settings"}, {"Not now", false}, {"Leave", true, true}});
    g.leaving |= item == 2U;
    g.page == 0 ? draw_game(g, area.inset(space::gap)) : draw_controls(g, area.inset(space::gap));

    if (key_pressed_anywhere(Key::F11)) window.toggle_full_screen();
    if (key_pressed_anywhere(Key::Plus, {.ctrl = true})) window.set_zoom(2);
    if (g.asking) g.asking = confirm("ask", {"Resign?", "You lose this game.", "Resign"}) == Answer::Waiting;
    if (g.file) {
        const Answer answer = g.file->draw("file");
        if (answer == Answer::Yes) toast(path_text(g.file->path()));
        if (answer != Answer::Waiting) g.file.reset();
    }
    if (!g.leaving) return;
    const Answer answer = confirm("quit", {"Close the window?", "The game ends for everyone.", "Close"});
    g.leaving = answer == Answer::Waiting;
    if (answer == Answer::Yes) window.close();
}

}  // namespace
}  // namespace goldstone::ui

int main() {
    using namespace goldstone;
    ui::set_language(app::system_language());
    try {
        app::Window window{"Goldstone"};
        ui::Gallery gallery;
        window.on_close_request = [&] { return !(gallery.leaving = true); };
        window.run([&] { ui::draw_gallery(gallery, window); });
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", ui::tr(failure.phrase()).c_str());
        return 1;
    }
}
