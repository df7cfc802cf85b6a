#include "host/message_encoder.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "protocol/codec.h"
#include "web/server.h"

namespace goldstone::host {
namespace {

// Fewer take less time to encode than a thread takes to wake.
constexpr std::size_t min_messages_for_helper = 32;
constexpr std::size_t messages_per_claim = 32;

net::EncodedMessage encode_message(const hall::OutgoingMessage& item) {
    return {protocol::encode(item.message), item.to.size()};
}

}  // namespace

EncodedMessages encode_messages(const hall::Effects& effects) {
    EncodedMessages messages;
    messages.reserve(effects.outgoing.size());
    for (const hall::OutgoingMessage& item : effects.outgoing) messages.push_back(encode_message(item));
    return messages;
}

// Any number of threads may work on a job. Each claims the next few messages until none is left.
class MessageEncoder::Job {
public:
    explicit Job(const hall::Effects& effects) : outgoing_{effects.outgoing}, messages_(outgoing_.size()) {}

    void work() {
        for (std::size_t begin = 0; (begin = claimed_.fetch_add(messages_per_claim)) < outgoing_.size();) {
            const std::size_t end = std::min(begin + messages_per_claim, outgoing_.size());
            for (std::size_t i = begin; i < end; ++i) {
                messages_[i] = encode_message(outgoing_[i]);
                if (!std::ranges::all_of(outgoing_[i].to, web::Server::owns)) messages_[i].deflate();
            }
        }
    }
    EncodedMessages take() { return std::move(messages_); }

private:
    const std::vector<hall::OutgoingMessage>& outgoing_;
    std::atomic<std::size_t> claimed_ = 0;
    EncodedMessages messages_;
};

MessageEncoder::~MessageEncoder() {
    const std::scoped_lock lock{mutex_};
    closing_ = true;
    offered_.notify_one();
}

EncodedMessages MessageEncoder::encode_during(const hall::Effects& effects, const std::function<void()>& other_work) {
    if (effects.outgoing.size() < min_messages_for_helper || effects.records.empty()) {
        other_work();
        return encode_messages(effects);
    }
    if (!helper_.joinable()) helper_ = std::jthread{[this] { help(); }};
    Job job{effects};
    offer(&job);
    offered_.notify_one();
    try {
        other_work();
        job.work();
    } catch (...) {
        offer(nullptr);
        throw;
    }
    offer(nullptr);
    return job.take();
}

// Waits for the helper, if it is at work.
void MessageEncoder::offer(Job* job) {
    const std::scoped_lock lock{mutex_};
    job_ = job;
}

void MessageEncoder::help() {
    std::unique_lock lock{mutex_};
    for (;;) {
        offered_.wait(lock, [this] { return job_ != nullptr || closing_; });
        if (closing_) return;
        std::exchange(job_, nullptr)->work();
    }
}

}  // namespace goldstone::host
