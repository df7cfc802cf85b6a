// Turns the hall's messages into text, on a second thread while the first waits for the disk.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "hall/effects.h"
#include "net/bundle.h"

namespace goldstone::host {

// One for each of an Effects' outgoing messages, in their order.
using EncodedMessages = std::vector<net::EncodedMessage>;

EncodedMessages encode_messages(const hall::Effects& effects);

class MessageEncoder {
public:
    MessageEncoder() = default;
    ~MessageEncoder();
    MessageEncoder(const MessageEncoder&) = delete;
    MessageEncoder& operator=(const MessageEncoder&) = delete;

    // Gives what encode_messages would, and runs `other_work` on the calling thread meanwhile. If that throws, the
    // second thread has let go of `effects` by the time that the exception arrives.
    EncodedMessages encode_during(const hall::Effects& effects, const std::function<void()>& other_work);

private:
    class Job;

    void offer(Job* job);
    void help();

    std::mutex mutex_;  // the helper holds it while it works
    std::condition_variable offered_;
    Job* job_ = nullptr;
    bool closing_ = false;
    std::jthread helper_;  // started by the first large job
};

}  // namespace goldstone::host
