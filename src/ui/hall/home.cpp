#include "ui/hall/home.h"

#include "core/text.h"
#include "ui/hall/join_help.h"
#include "ui/hall/pin_dialog.h"
#include "ui/hall/wording.h"
#include "ui/pictures/marks.h"
#include "ui/top_bar.h"

namespace goldstone::ui {

using Where = home::Problem::Place;

namespace {

std::string problem_at(const home::View& view, Where place) {
    return view.problem && view.problem->place == place ? tr(view.problem->message) : "";
}

bool is_busy(const home::View& view) { return view.opening || view.joining; }

void draw_title(Rect row) {
    logo(row.cut_left(90, 22).middle(72));
    Rect name = row.cut_top(56);
    text_piece(name, "Goldstone", type::display, space::medium);
    text(name.moved(0, 4), "金石", type::number.strong(false).in(colour::gold));
    text(row.cut_top(height::line), tr("Golden Point and gomoku for everyone in the room"), type::body.muted());
}

// With as much detail as fits.
std::string describe(const protocol::Advert& advert, float width) {
    if (advert.version != protocol::current_version) return tr("Runs a different version of Goldstone");
    const std::string room = advert.round > 0 ? round_label(advert.round, advert.rounds) : "";
    const std::string tables = advert.tables == 1 ? tr("1 gomoku table") : tr("{0} gomoku tables", advert.tables);
    std::vector<std::string> parts{tr("{0} online", advert.online), advert.rooms > 0 ? tr("Golden Point") : "", room,
                                   advert.tables > 0 ? tables : ""};
    for (const std::size_t least_needed : {2U, 3U}) {
        if (text_width(joined(parts), type::caption) > width) parts[least_needed].clear();
    }
    return joined(parts);
}

void draw_error(Rect& column, const std::string& message) {
    const TextStyle style = type::caption.in(colour::red);
    if (!message.empty())
        paragraph(column.cut_top(paragraph_height(message, column.w, style), space::small), message, style);
}

}  // namespace

std::optional<home::Intent> HomeScreen::draw(Rect area, const home::View& view, Preferences& preferences) {
    Rect page = area.inset(space::large, space::gap).centred(896, 560);
    draw_title(page.cut_top(80, page.h >= 560 && area.h > 640 ? 48 : 24));
    Rect left = page.cut_left(340, 40);
    draw_name(left, view, preferences);
    draw_class_choice(left.cut_top(height::compact, space::small), view, preferences);
    draw_hosting(left, view);
    draw_joining(page.cut_top(372, space::medium), view, preferences);
    draw_archives(page.cut_top(44), view);
    draw_corner(area.inset(space::medium).cut_top(height::compact), preferences);
    draw_door(view, preferences);
    draw_dialogs();
    return std::exchange(intent_, std::nullopt);
}

void HomeScreen::draw_corner(Rect row, Preferences& preferences) {
    keep_for_settings(row);
    auto chosen = static_cast<std::size_t>(language());
    if (text_choice("home.language", row, {"English", "中文"}, chosen))
        preferences.language = static_cast<Language>(chosen);
}

void HomeScreen::draw_name(Rect& column, const home::View& view, Preferences& preferences) {
    const auto name = clean_name(preferences.name);
    const FieldOptions options{.hint = tr("Guest"),
                               .error = name ? problem_at(view, Where::Name) : tr(explain(name.error())),
                               .autofocus = preferences.name.empty(),
                               .indent = 40,
                               .max_length = 200,
                               .error_lines = 2};
    const Rect place = labelled(column, tr("Your name"), height::main_button);
    const FieldResult field = text_field("home.name", place, preferences.name, options);
    avatar(place.inset(14, 0).cut_left(28), preferences.name);
    if (paragraph_height(options.error, column.w, type::caption) > height::line) column.cut_top(height::line);
    if (field.changed && !problem_at(view, Where::Name).empty()) intent_ = home::Dismiss{};
    if (field.entered) focus(view.listings.empty() ? "home.host" : "home.join.0");
}

void HomeScreen::draw_class_choice(Rect row, const home::View& view, Preferences& preferences) {
    if (button_right("home.classes", row, tr("Classes…"), {.enabled = !is_busy(view)})) intent_ = home::Go::Classes;
    if (view.classes.empty()) {
        text(row, tr("The same people every week?"), type::caption);
        return;
    }
    Labels labels{tr("No class")};
    labels.insert(labels.end(), view.classes.begin(), view.classes.end());
    const auto found = std::ranges::find(view.classes, preferences.hosted_class);
    auto chosen = found != view.classes.end() ? static_cast<std::size_t>(found - view.classes.begin()) + 1 : 0;
    if (!dropdown("home.class", row, labels, chosen, !is_busy(view))) return;
    preferences.hosted_class = chosen > 0 ? labels[chosen] : "";
    intent_ = home::ChooseClass{};
}

void HomeScreen::draw_hosting(Rect column, const home::View& view) {
    const bool resumable = !view.unfinished.empty();
    const std::string label = view.opening ? tr("Opening…") : resumable ? tr("Resume hosting") : tr("Host LAN game");
    if (button("home.host", column.cut_top(60, space::small), label, {Look::Gold, !is_busy(view)}))
        intent_ = home::Host{};

    draw_error(column, problem_at(view, Where::Hosting) + problem_at(view, Where::Port));
    if (!problem_at(view, Where::Port).empty()) {
        if (button("home.another_port", column.cut_top(height::control), tr("Host on another port"), {Look::Outline})) {
            intent_ = home::Host{.another_port = true};
        }
    } else if (resumable && problem_at(view, Where::Hosting).empty()) {
        const std::string more = view.unfinished.size() > 1 ? tr("and {0} more", view.unfinished.size() - 1) : "";
        text(column.cut_top(height::line), joined({tr("Unfinished: {0}", view.unfinished.back()), more}),
             type::caption.centred());
        if (button("home.afresh", column.cut_top(28), tr("Start afresh instead"), {Look::Link, !is_busy(view)}))
            starting_afresh_ = true;
    }
    column.cut_top(space::gap);

    const float row = std::min(44.0F, (column.h - 2 * space::medium) / 3);
    Rect first = column.cut_top(row, space::medium);
    if (button("home.lessons", first.cut_left(116, space::medium), tr("Lessons"), {.enabled = !is_busy(view)}))
        intent_ = home::Go::Lessons;
    if (button("home.practice", first, tr("Practice Golden Point"), {.enabled = !is_busy(view)}))
        intent_ = home::Practise{};
    const auto go = [&](Id id, const std::string& title, home::Go place) {
        if (button(id, column.cut_top(row, space::medium), title, {.enabled = !is_busy(view)})) intent_ = place;
    };
    go("home.computer", tr("Play the computer at gomoku"), home::Go::Computer);
    go("home.local", tr("Gomoku for two at this computer"), home::Go::LocalGame);
}

void HomeScreen::draw_archives(Rect row, const home::View& view) {
    const ButtonOptions options{.enabled = !is_busy(view)};
    const Rect history = row.cut_right(row.w * 0.37F, space::medium);
    const Rect puzzles = row.cut_right(90, space::medium);
    if (button("home.record", row, tr("Gomoku study board"), options)) intent_ = home::Go::Record;
    if (button("home.puzzles", puzzles, tr("Puzzles"), options)) intent_ = home::Go::Puzzles;
    if (button("home.history", history, tr("Past games and data"), options)) intent_ = home::Go::History;
}

void HomeScreen::draw_joining(Rect area, const home::View& view, Preferences& preferences) {
    auto [header, body] = card(area, tr("Games on this network"));
    text(header, tr("Searching…"), type::caption.right());
    Rect entry = body.cut_bottom(height::control, space::tight);
    Rect caption = body.cut_bottom(height::line, space::small);

    if (const std::string problem = problem_at(view, Where::Joining); !problem.empty()) {
        banner(body.cut_bottom(banner_height(problem, body.w), space::small), problem, Tone::Error);
    } else if (view.joining) {
        const Rect free = banner(body.cut_bottom(height::main_button, space::small), tr("Joining {0}…", *view.joining),
                                 Tone::Plain, 96);
        if (button("home.cancel", free, tr("Cancel")) || key_pressed(ImGuiKey_Escape)) intent_ = home::Dismiss{};
    }
    draw_listings(body, view);

    const ButtonOptions help_look{.look = Look::Link, .icon = Icon::Info};
    const Rect help = caption.cut_right(button_width(tr("Help"), help_look));
    text(caption, tr("Not listed? Type the address from the host's screen."), type::caption);
    const Rect key = entry.cut_right(height::compact, space::tight).middle(height::compact).moved(6, 0);
    const Rect join = entry.cut_right(88, space::medium);
    const bool entered =
        text_field("home.address", entry, preferences.address, {.hint = "192.168.1.20", .max_length = 300}).entered;
    if (button("home.join", join, tr("Join"), {.enabled = !is_busy(view)}) || (entered && !is_busy(view))) {
        intent_ = home::Join{preferences.address};
    }
    if (icon_button("home.host_key", key, Icon::Lock, tr("Run a server as its host"), !is_busy(view)))
        giving_host_key_ = true;
    if (button("home.help", help, tr("Help"), help_look)) reading_help_ = true;
}

void HomeScreen::draw_listings(Rect area, const home::View& view) {
    if (view.listings.empty()) {
        return empty_state(area, tr("No games yet"),
                           tr("A game appears here as soon as someone on your network hosts one."));
    }
    List list{"home.games",
              area,
              view.listings.size(),
              {.row_height = 68, .gap = space::medium, .look = RowLook::Raised, .margin = 0}};
    for (const Row& row : list) {
        const auto& [address, advert] = view.listings[row.index];
        const std::string title = advert.title.empty() ? address : advert.title;
        Rect inside = row.area.inset(space::gap, space::medium);
        avatar(inside.cut_left(36, 14), title);
        const Rect join = inside.cut_right(78, space::small).middle(36);
        if (button(id_of("home.join", row.index), join, tr("Join"),
                   {.look = Look::Outline, .enabled = !is_busy(view), .tip = address})) {
            intent_ = home::Join{address, advert.hall};
        }
        Rect upper = inside.row(0, 2);
        if (advert.has_pin) badge(upper, tr("PIN"), colour::muted, Align::Right);
        text(upper, title, type::title);
        text(inside.row(1, 2), describe(advert, inside.w), type::caption);
    }
}

void HomeScreen::draw_door(const home::View& view, Preferences& preferences) {
    const auto asks_for = [&](Where place) { return view.problem && view.problem->place == place; };
    const auto act_on = [this](Answer answer, home::Intent again) {
        if (answer == Answer::Yes) intent_ = std::move(again);
        if (answer == Answer::No) intent_ = home::Dismiss{};
    };
    const bool was_wrong = view.problem && view.problem->was_wrong;
    if (asks_for(Where::Pin)) {
        const Answer answer = ask_for_pin(pin_, was_wrong);
        act_on(answer, home::GivePin{pin_});
    } else if (asks_for(Where::Number) || asks_for(Where::Code)) {
        const Answer answer = asks_for(Where::Number) ? ask_for_number(claim_, was_wrong)
                                                      : ask_for_code(claim_, preferences.name, was_wrong);
        act_on(answer, home::GiveClaim{claim_});
    } else if (asks_for(Where::HostKey) || giving_host_key_) {
        const Answer answer = ask_for_host_key(preferences.address, host_key_, was_wrong);
        act_on(answer, home::Join{preferences.address, "", std::string{trim(host_key_)}});
        giving_host_key_ = giving_host_key_ && answer == Answer::Waiting;
    } else if (view.waiting && draw_waiting_for_host(*view.waiting)) {
        intent_ = home::Dismiss{};
    }
    // The next person at this computer must not be shown the last one's number.
    if (intent_ && std::holds_alternative<home::Join>(*intent_)) claim_ = {};
}

void HomeScreen::draw_dialogs() {
    if (reading_help_) reading_help_ = draw_join_help();
    if (starting_afresh_) {
        const Answer answer = confirm(
            "afresh",
            {tr("Start afresh?"),
             tr("The unfinished games end as they stand and cannot be resumed. Their data stays in Past games."),
             tr("End them and host")});
        if (answer == Answer::Yes) intent_ = home::Host{.resume = false};
        starting_afresh_ = answer == Answer::Waiting;
    }
}

}  // namespace goldstone::ui
