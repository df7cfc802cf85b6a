// The study board that a host is showing to everyone. It is not stored: the host's window sends it again.
#pragma once

#include "core/result.h"
#include "hall/context.h"

namespace goldstone::hall {

class BoardShow {
public:
    explicit BoardShow(const HallContext& context) : context_{context} {}

    Result<Effects> handle(PlayerId host, const protocol::ShowBoard& show, Now now);
    Effects greet(PlayerId player) const;
    // Takes the board down once whoever showed it is absent.
    Effects follow_presenter();

private:
    bool can_see(PlayerId player) const;
    Effects announce() const;

    const HallContext& context_;
    protocol::StudyBoard shown_;
    PlayerId presenter_{};
};

}  // namespace goldstone::hall
