#include "host/commit_loop.h"

#include <algorithm>
#include <utility>

#include "protocol/codec.h"

namespace goldstone::host {
namespace {

// A pass that comes this much later than the last means that the machine slept or the program was stopped.
constexpr Millis max_gap_between_passes{3000};
constexpr Millis retry_interval{1000};
// A batch of submissions is committed after this long without another, or when it reaches the maximum age.
constexpr Millis batch_idle_time{3};
constexpr Millis max_batch_age{100};
constexpr std::size_t events_between_polls = 64;

}  // namespace

void CommitLoop::pass(std::span<const net::Event> events, Now now) {
    storage_error_ ? pass_while_storage_fails(events, now) : normal_pass(events, now);
    last_pass_ = now;
}

void CommitLoop::close(Now now) {
    pending_ += hall_.close();
    if (!commit_and_send(now)) throw Failure{*storage_error_};
}

hall::Effects CommitLoop::dispatch(const net::Event& event, Now now) {
    using Kind = net::Event::Kind;
    switch (event.kind) {
        case Kind::Received: return hall_.receive(event.connection, event.text, now);
        case Kind::Lost: return hall_.disconnect(event.connection, now);
        case Kind::Goodbye: return hall_.take_goodbye(event.connection, now);
        case Kind::Connected: hall_.connect(event.connection, now, event.from.bits); break;
        case Kind::Silent:
        case Kind::Heard: hall_.set_silent(event.connection, event.kind == Kind::Silent, now); break;
    }
    return {};
}

void CommitLoop::normal_pass(std::span<const net::Event> events, Now now) {
    if (last_pass_ && std::max(now.time - last_pass_->time, now.wall - last_pass_->wall) > max_gap_between_passes)
        pause_clocks(now);
    // Pending effects outside a batch come from pause_clocks(), and must be committed in this pass.
    bool may_defer = batch_ || (pending_.outgoing.empty() && pending_.records.empty());
    const auto add = [&](hall::Effects added) {
        may_defer = may_defer && add_to_batch(added, now.time);
        pending_ += std::move(added);
    };
    std::size_t count = 0;
    for (const net::Event& event : events) {
        add(dispatch(event, now));
        if (++count % events_between_polls == 0 && callbacks_.poll_socket) callbacks_.poll_socket();
    }
    add(hall_.tick(now));
    if (may_defer && batch_ && now.time < batch_deadline()) return;
    if (!commit_and_send(now)) send(hall::sending(hall_.connections(), protocol::error_for(Refusal::StorageFailed)));
}

void CommitLoop::pause_clocks(Now now) {
    pending_ += hall_.interrupt(now);
    batch_.reset();
}

bool CommitLoop::add_to_batch(const hall::Effects& added, Time now) {
    if (!hall::can_wait(added)) return false;
    if (!added.records.empty()) batch_ = Batch{batch_ ? batch_->began : now, now};
    return true;
}

std::optional<Time> CommitLoop::batch_deadline() const {
    if (!batch_) return std::nullopt;
    return std::min(batch_->began + max_batch_age, batch_->last_record + batch_idle_time);
}

// The hall's state includes records that are not stored. Until they are, requests are refused and its clocks stand
// still.
void CommitLoop::pass_while_storage_fails(std::span<const net::Event> events, Now now) {
    hall_.interrupt(now);
    hall::Effects refusals;
    for (const net::Event& event : events) {
        if (event.kind != net::Event::Kind::Received) {
            pending_ += dispatch(event, now);
            continue;
        }
        const auto request = protocol::decode_request(event.text);
        refusals +=
            hall::sending({event.connection},
                          request ? protocol::error_for(Refusal::StorageFailed, type_of(*request)) : request.error());
    }
    send(refusals);
    if (now.time >= retry_at_ && commit_and_send(now)) send(hall_.interrupt(now));
}

bool CommitLoop::commit_and_send(Now now) {
    batch_.reset();
    EncodedMessages messages;
    try {
        messages = encoder_.encode_during(pending_, [&] { callbacks_.commit(pending_.records); });
    } catch (const Failure& failure) {
        const bool changed = !storage_error_ || storage_error_->english() != failure.phrase().english();
        storage_error_ = failure.phrase();
        retry_at_ = now.time + retry_interval;
        if (changed) callbacks_.report(storage_error_);
        return false;
    }
    callbacks_.send(pending_, std::move(messages));
    pending_.clear();
    hall_.stored();
    if (std::exchange(storage_error_, std::nullopt)) callbacks_.report(storage_error_);
    return true;
}

}  // namespace goldstone::host
