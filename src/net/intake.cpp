#include "net/intake.h"

#include <enet/enet.h>

#include <cstring>

namespace goldstone::net {
namespace {

// ENet keeps whatever comes ahead of its turn in lists, and counts only its bytes against any limit.
constexpr enet_uint16 most_ahead = 1024;
constexpr std::size_t most_unreliable_waiting = 64;

enet_uint16 first_word(std::span<const std::uint8_t> datagram) {
    return static_cast<enet_uint16>(datagram[0] << 8 | datagram[1]);
}

bool too_far_ahead(enet_uint16 sequence, const ENetChannel& channel) {
    const auto ahead = static_cast<enet_uint16>(ENET_NET_TO_HOST_16(sequence) - channel.incomingReliableSequenceNumber);
    // The upper half of the range lies behind: a repeat, which must still be acknowledged.
    return ahead > most_ahead && ahead < 0x8000;
}

// The first fragment to arrive allocates the length that it declares, and a bit for each fragment that it declares.
bool cut_down(ENetProtocolSendFragment& fragment) {
    if (ENET_NET_TO_HOST_32(fragment.totalLength) > max_intake_bytes) {
        fragment.totalLength = ENET_HOST_TO_NET_32(max_intake_bytes);
        fragment.fragmentOffset = 0;
    }
    return ENET_NET_TO_HOST_32(fragment.fragmentCount) <= ENET_NET_TO_HOST_32(fragment.totalLength);
}

// How many bytes follow the command, if it is to be let in.
std::optional<std::size_t> admit(ENetProtocol& command, ENetPeer& from) {
    const int kind = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
    const bool reliable = kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE || kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT;
    const bool fragment =
        kind == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT || kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT;
    const bool unreliable =
        kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE || kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED;
    if (!reliable && !fragment && !unreliable) return 0;
    if (command.header.channelID >= from.channelCount) return std::nullopt;

    ENetChannel& channel = from.channels[command.header.channelID];
    const enet_uint16 sequence =
        fragment ? command.sendFragment.startSequenceNumber : command.header.reliableSequenceNumber;
    const bool crowded = reliable ? too_far_ahead(sequence, channel)
                                  : enet_list_size(&channel.incomingUnreliableCommands) >= most_unreliable_waiting;
    if (crowded || (fragment && !cut_down(command.sendFragment))) return std::nullopt;
    if (fragment) return ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
    // An unsequenced command has its length where an unreliable one has.
    return ENET_NET_TO_HOST_16(reliable ? command.sendReliable.dataLength : command.sendUnreliable.dataLength);
}

}  // namespace

Label label_of(std::span<const std::uint8_t> datagram) {
    const enet_uint16 word = first_word(datagram);
    return {word & no_slot, (word & ENET_PROTOCOL_HEADER_SESSION_MASK) >> ENET_PROTOCOL_HEADER_SESSION_SHIFT};
}

void address_to_first_slot(std::span<std::uint8_t> datagram) {
    datagram[0] &= 0xF0;
    datagram[1] = 0;
}

std::array<std::uint8_t, 4> disowning(std::span<const std::uint8_t> datagram) {
    return {no_slot >> 8, no_slot & 0xFF, datagram[0], datagram[1]};
}

std::optional<Label> disowned_by(std::span<const std::uint8_t> datagram) {
    if (datagram.size() != 4 || first_word(datagram) != no_slot) return std::nullopt;
    return label_of(datagram.subspan(2));
}

std::size_t screen(std::span<std::uint8_t> datagram, ENetPeer& from) {
    const bool timed = (first_word(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    std::size_t at = timed ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16);
    while (at < datagram.size()) {
        const int kind = datagram[at] & ENET_PROTOCOL_COMMAND_MASK;
        const std::size_t size = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(datagram[at]) : 0;
        if (size == 0 || size > datagram.size() - at) return at;
        ENetProtocol command{};
        std::memcpy(&command, &datagram[at], size);
        const auto carried = admit(command, from);
        if (!carried) return at;
        std::memcpy(&datagram[at], &command, size);
        at += size + *carried;
    }
    return datagram.size();
}

}  // namespace goldstone::net
