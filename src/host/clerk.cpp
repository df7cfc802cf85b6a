#include "host/clerk.h"

#include <algorithm>
#include <utility>

#include "protocol/codec.h"

namespace goldstone::host {
namespace {

// A pass that comes this much later than the last means that the machine slept or the program was stopped.
constexpr Millis longest_gap{3000};
constexpr Millis retry_interval{1000};

}  // namespace

void Clerk::pass(std::span<const net::Event> events, Now now) {
    trouble_ ? pass_in_trouble(events, now) : pass_as_usual(events, now);
    last_pass_ = now;
}

void Clerk::close(Now now) {
    pending_ += hall_.close();
    if (!settle(now)) throw Failure{*trouble_};
}

void Clerk::pass_as_usual(std::span<const net::Event> events, Now now) {
    if (last_pass_ && std::max(now.time - last_pass_->time, now.wall - last_pass_->wall) > longest_gap) {
        pending_ += hall_.interrupt(now);
    }
    for (const net::Event& event : events) {
        switch (event.kind) {
            case net::Event::Kind::Connected: hall_.connect(event.connection, now); break;
            case net::Event::Kind::Received: pending_ += hall_.receive(event.connection, event.text, now); break;
            case net::Event::Kind::Lost: pending_ += hall_.disconnect(event.connection, now); break;
        }
    }
    pending_ += hall_.tick(now);
    if (!settle(now)) outlets_.post(hall::sending(hall_.connections(), protocol::error_for(Refusal::StorageFailed)));
}

// The hall is ahead of the disk, so it hears no requests and its clocks stand still until the disk has caught up.
void Clerk::pass_in_trouble(std::span<const net::Event> events, Now now) {
    hall_.interrupt(now);
    hall::Effects refusals;
    for (const net::Event& event : events) {
        if (event.kind == net::Event::Kind::Connected) hall_.connect(event.connection, now);
        if (event.kind == net::Event::Kind::Lost) pending_ += hall_.disconnect(event.connection, now);
        if (event.kind != net::Event::Kind::Received) continue;
        const auto request = protocol::decode_request(event.text);
        refusals +=
            hall::sending({event.connection},
                          request ? protocol::error_for(Refusal::StorageFailed, type_of(*request)) : request.error());
    }
    outlets_.post(refusals);
    if (now.time >= retry_at_ && settle(now)) outlets_.post(hall_.interrupt(now));
}

bool Clerk::settle(Now now) {
    try {
        outlets_.commit(pending_.records);
    } catch (const Failure& failure) {
        const bool news = !trouble_ || trouble_->english() != failure.phrase().english();
        trouble_ = failure.phrase();
        retry_at_ = now.time + retry_interval;
        if (news) outlets_.report(trouble_);
        return false;
    }
    outlets_.post(std::exchange(pending_, {}));
    if (std::exchange(trouble_, std::nullopt)) outlets_.report(trouble_);
    return true;
}

}  // namespace goldstone::host
