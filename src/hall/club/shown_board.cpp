#include "hall/club/shown_board.h"

#include <algorithm>
#include <iterator>

#include "protocol/describe_board.h"

namespace goldstone::hall {

Result<Effects> BoardShow::handle(PlayerId host, const protocol::ShowBoard& show, Now) {
    std::optional<protocol::ShownBoard> board;
    if (show.board) {
        const auto shown = position_of(*show.board);
        if (!shown) return Refusal::BadRequest;
        board = protocol::describe_board(shown->position, shown->marks, show.board->title, show.board->comment);
    }
    presenter_ = host;
    if (board == shown_.board) return Effects{};
    shown_.board = std::move(board);
    return announce();
}

Effects BoardShow::greet(PlayerId player) const {
    return shown_.board && can_see(player) ? context_.people.tell(player, shown_) : Effects{};
}

Effects BoardShow::follow_presenter() {
    if (!shown_.board || context_.presence.of(presenter_) != Attendance::Absent) return {};
    shown_.board.reset();
    return announce();
}

bool BoardShow::can_see(PlayerId player) const {
    const Player& who = context_.people.at(player);
    return who.takes_club && !who.saved.is_bot;
}

Effects BoardShow::announce() const {
    std::set<PlayerId> audience;
    std::ranges::copy_if(context_.people.online(), std::inserter(audience, audience.end()),
                         [this](PlayerId player) { return can_see(player); });
    return context_.people.tell(audience, shown_);
}

}  // namespace goldstone::hall
