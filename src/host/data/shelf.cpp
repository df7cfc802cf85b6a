#include "host/data/shelf.h"

#include <algorithm>

#include "hall/disguise.h"

namespace goldstone::host {

Shelf read_shelf(const store::History& history) {
    Shelf shelf;
    for (store::GameEntry& entry : history.games()) {
        if (entry.kind == store::GameKind::Gomoku) {
            if (entry.finished) shelf.games.push_back({std::move(entry)});
        } else if (const store::RoomTerms room = history.terms(entry.id);
                   hall::is_published(room.options, entry.finished)) {
            shelf.games.push_back({std::move(entry), room.pin, room.options.anonymous});
        }
    }
    std::ranges::reverse(shelf.games);
    store::HallTerms hall = history.terms();
    shelf.title = std::move(hall.title);
    shelf.pin = std::move(hall.pin);
    return shelf;
}

}  // namespace goldstone::host
