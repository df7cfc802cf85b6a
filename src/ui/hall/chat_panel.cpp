#include "ui/hall/chat_panel.h"

#include <functional>
#include <utility>

#include "core/text.h"

namespace goldstone::ui {
namespace {

using client::Conversation;
using protocol::ChatLine;
using protocol::ChatScope;

constexpr float time_width = 44;
constexpr float line_gap = 6;
constexpr std::size_t count_shown_from = max_chat_length - 100;

Conversation place_of(const client::State& state) {
    if (state.you.room) return {ChatScope::Room, number_of(*state.you.room)};
    if (state.you.table) return {ChatScope::Table, number_of(*state.you.table)};
    return {};
}

std::vector<Conversation> conversations_of(const client::State& state) {
    std::vector<Conversation> all{place_of(state)};
    if (all.front().scope != ChatScope::Lobby) all.emplace_back();
    for (const auto& [conversation, log] : state.chat.logs()) {
        if (conversation.scope == ChatScope::Private) all.push_back(conversation);
    }
    return all;
}

std::string hint_for(ChatScope scope, const std::string& name) {
    if (scope == ChatScope::Private) return tr("Say something to {0} alone", name);
    if (scope == ChatScope::Lobby) return tr("Say something to everyone");
    return scope == ChatScope::Table ? tr("Say something to the table") : tr("Say something to the room");
}

std::optional<Refusal> reason_for_silence(const Session& session) {
    if (session.state.you.muted) return Refusal::Muted;
    if (!session.state.hall.chat && !session.is_host()) return Refusal::ChatOff;
    return std::nullopt;
}

std::string transcript_of(const client::Chat::Log& log) {
    std::string all;
    for (const ChatLine& line : log.lines) all += local_time(line.at, "%H:%M ") + line.name + ": " + line.text + "\n";
    return all;
}

// A menu whose items come and go, so that each carries its own effect.
class Actions {
public:
    void add(MenuItem item, std::function<void()> effect) {
        items_.push_back(std::move(item));
        effects_.push_back(std::move(effect));
    }
    void add_host_mute(const Session& session, PlayerId player, const std::string& name, bool muted) {
        add({muted ? tr("Mute {0} for everyone", name) : tr("Let {0} speak again", name), session.live(), muted},
            [&session, player, muted] {
                session.send(protocol::MutePlayer{{}, player, muted});
            });
    }
    void show(Id id, Rect anchor) const {
        if (const auto chosen = menu(id, anchor, items_)) effects_[*chosen]();
    }

private:
    std::vector<MenuItem> items_;
    std::vector<std::function<void()>> effects_;
};

}  // namespace

int unread_lines(const client::State& state) {
    int unread = 0;
    for (const Conversation conversation : conversations_of(state)) unread += state.chat.log(conversation).unread;
    return unread;
}

void ChatPanel::talk_to(const Session& session, PlayerId player, const std::string& name) {
    session.intend(intent::OpenPrivate{player, name});
    names_[player] = name;
    place_ = place_of(session.state);
    chosen_ = {ChatScope::Private, number_of(player)};
    error_.reset();
    wants_focus_ = true;
}

std::string ChatPanel::name_of(Conversation conversation, const client::State& state) const {
    if (conversation.scope == ChatScope::Lobby) return tr("Lobby");
    if (conversation.scope == ChatScope::Room) return tr("Room");
    if (conversation.scope == ChatScope::Table) return tr("Table");
    const auto known = names_.find(PlayerId{conversation.id});
    const std::string& with = state.chat.log(conversation).with;
    return with.empty() && known != names_.end() ? known->second : with;
}

void ChatPanel::draw(Rect area, const Session& session) {
    if (const Conversation place = place_of(session.state); place != std::exchange(place_, place)) {
        if (chosen_.scope != ChatScope::Private || drafts_[chosen_].empty()) chosen_ = place;
        error_.reset();
    }
    follow_sent(session);

    const bool roomy = area.h >= 240;
    panel(area);
    Rect body = area.inset(area.w > 380 ? space::padding : space::gap, 0);
    body.cut_top(roomy ? 9 : 4);
    body.cut_bottom(roomy ? space::gap : space::medium);
    draw_header(body.cut_top(height::compact, roomy ? space::medium : 6), session);
    draw_field(body, session);
    draw_lines(body, session);
    draw_line_menu(session);
    if (session.state.chat.log(chosen_).unread > 0) session.intend(intent::MarkRead{chosen_});
}

void ChatPanel::draw_header(Rect row, const Session& session) {
    const Rect more = row.cut_right(24).moved(6, 0);
    const Rect close = chosen_.scope == ChatScope::Private ? row.cut_right(24).moved(6, 0) : Rect{};

    std::vector<Conversation> all = conversations_of(session.state);
    // One that has just been opened is not in the state yet.
    if (std::ranges::count(all, chosen_) == 0) all.push_back(chosen_);
    std::vector<Tab> labels;
    labels.reserve(all.size());
    for (const Conversation each : all) {
        labels.push_back({name_of(each, session.state), each != chosen_ && session.state.chat.log(each).unread > 0});
    }
    auto index = static_cast<std::size_t>(std::ranges::find(all, chosen_) - all.begin());
    if (tabs("chat.tabs", row, labels, index)) {
        chosen_ = all[index];
        error_.reset();
    }
    if (!close.empty() && icon_button("chat.close", close, Icon::Close, tr("Close this conversation"))) {
        session.intend(intent::ClosePrivate{std::exchange(chosen_, place_)});
        error_.reset();
    }
    if (is_menu_open("chat.more.menu")) draw_more_menu(more, session);
    if (icon_button("chat.more", more, Icon::More, tr("Chat options"))) {
        open_menu("chat.more.menu");
        draw_more_menu(more, session);
    }
}

void ChatPanel::draw_more_menu(Rect anchor, const Session& session) {
    const client::State& state = session.state;
    const client::Chat::Log& log = state.chat.log(chosen_);
    Actions actions;
    actions.add({tr("Copy the conversation"), !log.lines.empty()}, [&] { copy_to_clipboard(transcript_of(log)); });

    for (const protocol::Person& person : state.lobby.players) {
        if (state.chat.is_muted(person.player)) names_[person.player] = person.name;
    }
    for (const auto& [player, name] : names_) {
        if (!state.chat.is_muted(player)) continue;
        actions.add({tr("Unmute {0}", name)}, [&session, who = player] { session.intend(intent::Mute{who, false}); });
    }
    if (session.is_host()) {
        actions.add({state.hall.chat ? tr("Turn chat off for everyone") : tr("Turn chat on"), session.live()}, [&] {
            session.send(protocol::Configure{{}, {}, {}, !state.hall.chat});
        });
        for (const protocol::Person& person : state.lobby.players) {
            if (person.muted) actions.add_host_mute(session, person.player, person.name, false);
        }
    }
    actions.show("chat.more.menu", anchor);
}

void ChatPanel::lay_out(const client::Chat::Log& log, float width) {
    if (layout_.last_line == log.lines.back().id && layout_.count == log.lines.size() && layout_.width == width) return;
    layout_ = {log.lines.back().id, log.lines.size(), width};
    for (const ChatLine& line : log.lines) {
        layout_.name_width = std::max(layout_.name_width, text_width(line.name, type::small.strong()));
    }
    layout_.name_width = std::min(layout_.name_width, width * 0.26F);
    const float room = width - time_width - layout_.name_width - space::medium;
    for (const ChatLine& line : log.lines) {
        layout_.tops.push_back(layout_.tops.back() + paragraph_height(line.text, room, type::small) + line_gap);
    }
}

void ChatPanel::draw_lines(Rect area, const Session& session) {
    const client::Chat::Log& log = session.state.chat.log(chosen_);
    if (log.lines.empty()) {
        const bool muted = chosen_.scope == ChatScope::Private && session.state.chat.is_muted(PlayerId{chosen_.id});
        empty_state(area, muted ? tr("You have muted this player.") : tr("Nothing has been said yet."));
        return;
    }
    lay_out(log, area.w);
    const float height = layout_.tops.back();
    const std::string id = id_of(id_of("chat.log", static_cast<std::uint64_t>(chosen_.scope)), chosen_.id);
    Scroll scroll{id, area, height, {.follow_end = true}};
    if (std::exchange(wants_end_, false)) scroll.show(height, height);

    for (std::size_t i = 0; i < log.lines.size(); ++i) {
        const Rect whole{area.x, scroll.content().y + layout_.tops[i], area.w, layout_.tops[i + 1] - layout_.tops[i]};
        if (!is_visible(whole)) continue;
        const ChatLine& line = log.lines[i];
        const Interaction use = interact(id_of("chat.line", i), whole, {.keys = Keys::None});
        if (use.hovered) fill(whole.inset(-6, 0), colour::raised, 6);
        if (use.clicked || use.right_clicked) {
            menu_line_ = line;
            menu_anchor_ = Rect::around(use.pointer, 0, 0);
            open_menu("chat.line.menu");
        }
        Rect row{whole.x, whole.y + line_gap / 2, whole.w, type::small.line_height()};
        text(row.cut_left(time_width), local_time(line.at, "%H:%M"), type::tiny);
        text(row.cut_left(layout_.name_width, space::medium), line.name,
             type::small.strong().in(name_colour(line.name)));
        paragraph({row.x, row.y, row.w, whole.h}, line.text, type::small);
    }
}

void ChatPanel::draw_line_menu(const Session& session) {
    if (!is_menu_open("chat.line.menu")) return;
    const ChatLine& line = menu_line_;
    Actions actions;
    actions.add({tr("Copy this line")}, [&] { copy_to_clipboard(line.text); });
    if (line.from != session.me()) {
        actions.add({tr("Talk to {0} privately", line.name)}, [&] { talk_to(session, line.from, line.name); });
        actions.add({tr("Mute {0} for me", line.name)}, [&] {
            names_[line.from] = line.name;
            session.intend(intent::Mute{line.from, true});
            toast(tr("{0} is muted for you. Undo it in the chat's options.", line.name));
        });
    }
    if (line.from != session.me() && session.is_host()) {
        // Of someone on another page of the lobby, it is not known which applies.
        const std::vector<protocol::Person>& people = session.state.lobby.players;
        const auto person = std::ranges::find(people, line.from, &protocol::Person::player);
        for (const bool muted : {true, false}) {
            if (person != people.end() && person->muted == muted) continue;
            actions.add_host_mute(session, line.from, line.name, muted);
        }
    }
    actions.show("chat.line.menu", menu_anchor_);
}

void ChatPanel::draw_field(Rect& body, const Session& session) {
    const std::optional<Refusal> silence = reason_for_silence(session);
    std::string& draft = drafts_[chosen_];
    const std::size_t length = count_characters(draft);
    const Rect place = body.cut_bottom(body.h > 160 ? height::control : 36, 6);

    if (std::exchange(wants_focus_, false)) focus("chat.field");
    const FieldResult field = text_field(
        "chat.field", place, draft,
        {.hint = silence ? tr(explain(*silence)) : hint_for(chosen_.scope, name_of(chosen_, session.state)),
         .echo = length < count_shown_from ? "" : std::to_string(length) + " / " + std::to_string(max_chat_length),
         .enabled = !silence,
         .max_length = max_chat_length});
    if (field.changed) error_.reset();
    if (field.entered) say(session);
    if (field.focused && key_pressed(Key::Escape)) clear_focus();

    std::string note = error_ ? tr(*error_) : "";
    // The hint says so too, but only in an empty field.
    if (silence) note = draft.empty() ? "" : tr(explain(*silence));
    const bool reminder = note.empty() && session.is_host() && !session.state.hall.chat;
    if (reminder) note = tr("Chat is off. Only you can speak.");
    if (note.empty()) return;
    const TextStyle style = type::caption.in(reminder ? colour::muted : colour::red);
    paragraph(body.cut_bottom(paragraph_height(note, body.w, style), space::tight), note, style);
}

void ChatPanel::say(const Session& session) {
    const client::State& state = session.state;
    std::string& draft = drafts_[chosen_];
    const Result<std::string> line = clean_line(draft, max_chat_length);
    if (!line) {
        error_ = explain(line.error());
        return;
    }
    if (line->empty()) return;
    if (!session.live()) {
        error_ = Phrase("Not sent. Press Enter again once the host is back.");
        return;
    }
    const PlayerId to = chosen_.scope == ChatScope::Private ? PlayerId{chosen_.id} : PlayerId{};
    session.send(protocol::Say{chosen_.scope, *line, to});
    const auto& lines = state.chat.log(chosen_).lines;
    sent_.push_back(
        {chosen_, *line, lines.empty() ? 0 : lines.back().id, state.notice ? state.notice->serial : 0, state.epoch});
    draft.clear();
    error_.reset();
    wants_end_ = true;
}

void ChatPanel::follow_sent(const Session& session) {
    const client::State& state = session.state;
    std::erase_if(sent_, [&](const Sent& sent) {
        return std::ranges::any_of(state.chat.log(sent.conversation).lines, [&](const ChatLine& line) {
            return line.id > sent.after_line && line.from == session.me() && line.text == sent.text;
        });
    });
    if (sent_.empty()) return;

    const auto& notice = state.notice;
    if (notice && notice->request == protocol::Say::type && notice->serial > sent_.front().after_notice) {
        error_ = explain(notice->refusal);
    } else if (!session.live() || state.epoch != sent_.front().epoch) {
        error_ = Phrase("Not sent. Press Enter again once the host is back.");
    } else {
        return;
    }
    for (; !sent_.empty(); sent_.pop_back()) {
        std::string& draft = drafts_[sent_.back().conversation];
        draft.insert(0, sent_.back().text + (draft.empty() ? "" : " "));
    }
}

}  // namespace goldstone::ui
