// Requests, messages and records to and from JSON text.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"
#include "protocol/messages.h"
#include "protocol/records.h"
#include "protocol/requests.h"

namespace goldstone::protocol {

std::string encode(const Request& request);
std::string encode(const Message& message);
std::string encode(const Record& record);
std::string encode(const Advert& advert);

// Unknown fields are ignored, and missing or null ones take their defaults. The error names the field at fault.
Result<Request, Error> decode_request(std::string_view text);
Result<Message, Error> decode_message(std::string_view text);
Result<Record, Error> decode_record(std::string_view text);
Result<Advert, Error> decode_advert(std::string_view text);

Channel channel_of(const Request& request);
Channel channel_of(const Message& message);

template <class... Kinds>
std::string_view type_of(const std::variant<Kinds...>& value) {
    constexpr std::string_view types[] = {Kinds::type...};
    return types[value.index()];
}

}  // namespace goldstone::protocol
