#include "app/session/hall_session.h"

#include <fmt/core.h>

#include "app/session/export_tournament.h"
#include "client/playing.h"
#include "core/text.h"
#include "lesson/plan_file.h"
#include "ui/gomoku/table_status.h"
#include "ui/hall/reminder.h"
#include "ui/room/projector.h"

namespace goldstone::app {

using client::Link;
using ui::tr;

namespace {

// Returns a key for the action that the player is expected to take, or an empty string if there is none.
std::string pending_action(const client::State& state) {
    if (state.room && state.room->takes_part()) return fmt::format("round {}", state.room->state.round);
    if (!state.you.challenges.empty())
        return fmt::format("challenge {}", number_of(state.you.challenges.back().other.player));
    if (!state.table || !state.table->side_of(state.me.player)) return {};
    const protocol::TableState& table = state.table->state;
    if (table.offer && table.offer->from != state.me.player) return "offer";
    if (!table.applicants.empty()) return fmt::format("applicant {}", number_of(table.applicants.back().player));
    return table.to_act == state.me.player
               ? fmt::format("turn {} {}", number_of(table.game.value_or(GameId{})), table.step)
               : "";
}

}  // namespace

HallSession::HallSession(Window& window, JoinTarget target, std::optional<EmbeddedHost> own_host,
                         const std::filesystem::path& config)
    : window_{window},
      target_{std::move(target)},
      tokens_{config / "seats"},
      computer_{target_.address, config / "computer.json", [this] { window_.wake(); }},
      own_host_{std::move(own_host)} {
    saved_ = tokens_.claim(target_.identity);
    connect();
    if (!own_host_) return;
    bots_.emplace(endpoint_of(target_.address), own_host_->options.folder() / "bots.json");
    bots_->resume(own_host_->resumed);
}

void HallSession::connect() {
    // The host's default name is English, so a guest in another language sends a translated one.
    const bool guest = trim(target_.identity.name).empty() && ui::language() != Language::English;
    const ui::Claim& claim = target_.claim;
    const auto if_given = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional{text}; };
    // `numbered` resolves a clash of names. The host's own player must get in, or nobody could run the game.
    const protocol::Hello hello{.name = guest ? tr("Guest") : target_.identity.name,
                                .token = saved_.token,
                                .pin = target_.pin,
                                .host_key = target_.host_key,
                                .numbered = guest || is_hosting(),
                                .member = if_given(claim.member),
                                .code = if_given(claim.code),
                                // No hall has the last id, so the host says which it is, and a token for it is found.
                                .hall = if_given(target_.identity.hall).value_or(if_given(saved_.hall).value_or("?")),
                                .attempt = attempt_,
                                .recognise = true,
                                .newcomer = claim.newcomer || trim(target_.identity.name).empty(),
                                .ask_host = claim.ask_host ? std::optional{true} : std::nullopt};
    connection_.emplace(target_.address, hello, [this](const client::State&) { window_.wake(); });
    restored_ = false;
}

void HallSession::follow_to_hall(std::string hall) {
    target_.identity.hall = std::move(hall);
    saved_ = tokens_.claim(target_.identity);
    connect();
}

std::optional<store::ClassEntry> HallSession::hosted() const {
    if (!own_host_ || is_practising()) return std::nullopt;
    return own_host_->options.hosted_class.value_or(store::ClassEntry{"", own_host_->options.data});
}

void HallSession::take_copy(client::Client& client, Outcome& outcome) {
    const client::State& state = client.state();
    if (!state.copy) return;
    const auto percent = state.copy->size > 0 ? 100 * std::ssize(state.copy->bytes) / state.copy->size : 0;
    ui::remind(tr("Fetching the games from the server… {0}%", percent));
    try {
        if (const auto bytes = client.take_copy()) outcome.copy.emplace(*bytes, state.hall.class_name.value_or(""));
    } catch (const Failure& failure) {
        ui::toast(tr(failure.phrase()), ui::Tone::Error);
    } catch (const std::filesystem::filesystem_error& error) {
        ui::toast(error.what(), ui::Tone::Error);
    }
}

HallSession::Outcome HallSession::draw(std::optional<ui::Rect> area, ui::Preferences& preferences, bool projecting) {
    Outcome outcome;
    std::optional<std::string> other_hall;
    if (own_host_) addresses_.update_from_own_host(*own_host_, preferences.network);
    connection_->with_client([&](client::Client& client) {
        const client::State& state = client.state();
        if (state.link == Link::Ended) outcome.ended = state.cause;
        other_hall = state.other_hall;
        outcome.waiting = state.waiting;
        joined_ = joined_ || state.settled;
        outcome.joined = joined_;
        outcome.at_running_game = is_at_running_game(state);
        if (!joined_ || outcome.ended) return;
        if (!own_host_) addresses_.update_from_remote_host(target_, state.hall);
        if (!is_practising()) sync_saved_seat(client, preferences);
        if (is_practising() && own_host_->practice->update(client)) add_bots(own_host_->practice->bot_count(), state);
        if (to_open_ && state.settled && state.link == Link::Online)
            client.send(*std::exchange(to_open_, std::nullopt));
        send_board(client);
        request_attention(state);
        outcome.sound_state = ui::sound_state_of(state, ui::now());
        computer_.update(client, target_.pin);
        for (const client::Table& table : client.take_finished_tables())
            outcome.finished.push_back(ui::record_of(table));
        if (!area) return ui::draw_reminder(state);

        std::vector<ui::Intent> intents;
        screens_.draw(*area, {state, addresses_.facts(), preferences, intents, window_.shows_projector()}, projecting);
        for (const ui::Intent& intent : intents) handle(intent, client, outcome);
        if (!intents.empty()) ui::redraw_in({});
        outcome.to_analyse = client.take_download();
        if (auto record = client.take_record()) outcome.to_review = std::move(record);
        take_copy(client, outcome);
        outcome.past_game = past_game_;
    });
    if (other_hall && other_hall != target_.identity.hall) {
        outcome.ended.reset();
        // A number that was given to one class may be somebody else's in another.
        if (joined_ || outcome.waiting) target_.claim = {};
        follow_to_hall(*std::move(other_hall));
    }
    if (area && outcome.ended && is_hosting())
        draw_signed_out(*area, *std::exchange(outcome.ended, std::nullopt), outcome);
    return outcome;
}

bool HallSession::draw_projector(ui::Rect area, ui::Preferences& preferences) {
    if (!joined_) return false;
    std::vector<ui::Intent> none;
    connection_->with_client([&](client::Client& client) {
        ui::draw_projector(area, {client.state(), addresses_.facts(), preferences, none});
    });
    return true;
}

// Shown when the host's own player is disconnected. The host stays up, since the game goes on for everyone else.
void HallSession::draw_signed_out(ui::Rect area, Refusal cause, Outcome& outcome) {
    outcome.joined = true;
    ui::Rect box = area.centred(480, 220);
    const auto [again, stop] = box.cut_bottom(ui::height::control).columns<2>(ui::space::gap);
    ui::empty_state(box, tr("This window is still hosting"), tr(explain(cause)), ui::Icon::Info);
    if (ui::button("signed_out.again", again, tr("Join again here"), {ui::Look::Gold})) connect();
    if (ui::button("signed_out.stop", stop, tr("Stop hosting"))) outcome.wants_to_leave = true;
}

void HallSession::save_seat(const client::State& state) {
    saved_ = {state.me.token, state.chat.muted(), state.me.hall, state.me.name};
    target_.identity.hall = state.me.hall;
    try {
        tokens_.save(target_.identity, saved_);
    } catch (const Failure& failure) {
        ui::toast(tr("If this app restarts, you may not get your seat back. {0}", failure.phrase()), ui::Tone::Error);
    }
}

void HallSession::sync_saved_seat(client::Client& client, const ui::Preferences& preferences) {
    const client::State& state = client.state();
    if (!state.settled) return;
    if (restored_ && state.me.token == saved_.token) {
        if (state.chat.muted() != saved_.muted || state.me.name != saved_.shown_name) save_seat(state);
        return;
    }
    restored_ = true;
    if (state.me.token == saved_.token) {
        for (const PlayerId player : saved_.muted) client.mute(player, true);
    } else if (state.hall.class_name && state.me.code && !state.me.is_host) {
        ui::toast(tr("Your private code is {0}. It gets you back in on another device.", *state.me.code));
    }
    save_seat(state);
    if (!is_hosting()) return;
    if (state.hall.title.empty()) client.send(protocol::Configure{.title = tr("{0}'s game", state.me.name)});
    // A host who ran a game without playing has no seat to be put back in.
    const auto resumed = std::ranges::find_if(
        state.lobby.rooms, [&](const protocol::RoomInfo& room) { return own_host_->resumed.contains(room.room); });
    if (state.room || state.table || resumed == state.lobby.rooms.end()) return;
    if (!preferences.host_plays || (resumed->position && resumed->position->stages > 0))
        client.send(protocol::JoinRoom{.room = resumed->room, .watch = true});
}

void HallSession::open_lesson(const lesson::Plan& plan) {
    to_open_ = {.options = {.min_players = 2, .host_starts = true}, .watch = true, .plan = write_plan(plan)};
}

void HallSession::show_board(std::optional<protocol::ShownBoard> board) {
    if (board == board_) return;
    board_ = std::move(board);
    board_sent_in_.reset();
    has_shown_board_ = true;
    ui::redraw_in({});
}

// The host does not store the board, so it is sent again whenever requests may have been lost.
void HallSession::send_board(client::Client& client) {
    const client::State& state = client.state();
    may_show_board_ = state.me.is_host && !is_practising();
    if (!has_shown_board_ || !may_show_board_ || !state.settled || state.link != Link::Online) return;
    if (std::exchange(board_sent_in_, state.epoch) != state.epoch) client.send(protocol::ShowBoard{{}, board_});
}

void HallSession::serve_web(ui::intent::ServeWeb request) {
    host::WebSwitches switches{request.on, request.publishing, std::nullopt, request.earlier_games};
    if (request.on_another_port) switches.port = 0;
    own_host_->thread->host().set_web_switches(switches);
}

void HallSession::handle(const ui::Intent& intent, client::Client& client, Outcome& outcome) {
    namespace want = ui::intent;
    std::visit(
        Overloaded{[&](const protocol::Request& request) { client.send(request); },
                   [&](want::Disconnect) { outcome.wants_to_leave = true; },
                   [&](want::AddBots bots) { add_bots(bots.count, client.state()); },
                   [&](want::Project projector) { outcome.projection = projector.how; },
                   [&](want::ShowLessons) { outcome.wants_lessons = true; },
                   [&](want::OpenStudy) { outcome.wants_study = true; },
                   [](want::WatchBoard) {},
                   [&](want::ProjectStage shown) { client.project(shown.stage); },
                   [&](want::ShowPastGames past) {
                       past_game_ = past.game;
                       outcome.wants_past_games = is_hosting() || !client.state().me.is_host;
                       if (!outcome.wants_past_games && !client.state().copy) client.start_copy();
                   },
                   [&](want::SignOut) {
                       client.send(protocol::SignOut{});
                       tokens_.forget(saved_);
                       outcome.signed_out = true;
                   },
                   [&](const want::SendList& list) { client.send_list(list.members, list.keep_others, list.preview); },
                   [](want::Show) {},
                   [](want::ShowClub) {},
                   [&](const want::ExportTournament& request) { export_tournament(own_host_->options, request); },
                   [](const want::AskToRename&) {},
                   [&](want::Analyse) { client.start_download(); },
                   [&](want::SeatComputer seat) { computer_.seat(seat.level, client.state(), target_.pin); },
                   [&](const want::Review& review) { outcome.to_review = review.record; },
                   [&](want::ServeWeb request) { serve_web(request); },
                   [&](want::MarkRead read) { client.chat().mark_read(read.conversation); },
                   [&](const want::OpenPrivate& open) { client.chat().open_private(open.with, open.name); },
                   [&](want::ClosePrivate close) { client.chat().forget(close.conversation); },
                   [&](want::Mute mute) { client.mute(mute.player, mute.muted); }},
        intent);
}

void HallSession::add_bots(int count, const client::State& state) {
    try {
        if (!bots_) bots_.emplace(endpoint_of(target_.address), "");
        bots_->add(count, state.room->state, state.me.bot_pass.value_or(state.hall.pin.value_or("")));
    } catch (const Failure& failure) {
        ui::toast(tr(failure.phrase()), ui::Tone::Error);
    }
}

void HallSession::request_attention(const client::State& state) {
    const std::string pending = pending_action(state);
    if (std::exchange(last_pending_action_, pending) != pending && !pending.empty()) window_.request_attention();
}

std::optional<ui::Question> HallSession::leave_question() {
    std::optional<ui::Question> question;
    connection_->with_client([&](client::Client& client) {
        const client::State& state = client.state();
        const auto under_way = [](const protocol::RoomInfo& room) {
            return room.round > 0 && room.phase != protocol::RoomPhase::Finished;
        };
        const bool in_use = state.room || state.table || state.lobby.online > 1 || state.lobby.table_count > 0 ||
                            std::ranges::any_of(state.lobby.rooms, under_way) || state.link != Link::Online;
        if (is_practising()) {
            if (state.room && !state.room->is_over() && state.room->state.closed_rounds() > 0)
                question = {tr("Stop practising?"), tr("A practice game is not saved."), tr("Stop practising")};
        } else if (is_hosting() && in_use) {
            question = {tr("Stop hosting?"),
                        tr("Everyone is disconnected. Unfinished games are saved, and you can resume them the next "
                           "time you host."),
                        tr("Stop hosting")};
        } else if (is_playing_gomoku(state) && state.link == Link::Online) {
            question = {tr("Leave the game?"), tr("Leaving a game that is under way loses it."), tr("Leave and lose")};
        }
    });
    return question;
}

std::optional<gomoku::Record> HallSession::leave_game() {
    std::optional<gomoku::Record> lost;
    connection_->with_client([&](client::Client& client) {
        const client::State& state = client.state();
        const bool before_start = state.room && state.room->state.round == 0;
        if (!is_hosting() && (is_playing_gomoku(state) || before_start)) client.send(protocol::Leave{});
        if (is_hosting() || !is_playing_gomoku(state)) return;
        lost = ui::record_of(*state.table);
        lost->game = lost->game.lost_by(*state.table->side_of(state.me.player), gomoku::Ending::Abandoned);
    });
    return lost;
}

}  // namespace goldstone::app
