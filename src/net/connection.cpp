#include "net/connection.h"

namespace goldstone::net {

Connection::Connection(Address address, protocol::Hello hello, std::function<void(const client::State&)> changed)
    : changed_{std::move(changed)},
      client_{std::move(hello)},
      thread_{[this, address = std::move(address)](const std::stop_token& stop) { run(address, stop); }} {}

Connection::~Connection() {
    thread_.request_stop();
    const std::scoped_lock lock{mutex_};
    if (party_) party_->wake();
}

void Connection::with_client(const std::function<void(client::Client&)>& use) {
    const std::scoped_lock lock{mutex_};
    use(client_);
    if (party_ && client_.has_mail()) party_->wake();
}

void Connection::run(const Address& address, const std::stop_token& stop) {
    const auto host = resolve(address, stop);
    std::unique_lock lock{mutex_};
    try {
        if (host) party_.emplace(*host).add(client_);
    } catch (const Failure&) {
        party_.reset();
    }
    if (!party_) {
        client_.end(host ? Refusal::NoAnswer : Refusal::UnknownAddress);
        return changed_(client_.state());
    }
    while (!stop.stop_requested()) {
        if (!party_->step(steady_now()).empty()) changed_(client_.state());
        lock.unlock();
        party_->wait(Millis::max());
        lock.lock();
    }
    party_->linger();
}

}  // namespace goldstone::net
