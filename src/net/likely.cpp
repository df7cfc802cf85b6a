#include "net/likely.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <tuple>

namespace goldstone::net {
namespace {

bool is_virtual(const Interface& each) {
    // A plain br0 is usually the real network, shared with virtual machines; br-HASH is Docker's.
    constexpr std::array prefixes{"docker",    "br-",    "veth",  "virbr",  "vmnet",   "vboxnet", "vnet",
                                  "lxc",       "lxd",    "incus", "podman", "cni",     "flannel", "cali",
                                  "waydroid",  "mpqemu", "dummy", "tun",    "tap",     "utun",    "wg",
                                  "tailscale", "zt",     "ham",   "vpn",    "nordlynx"};
    const auto starts_name = [&](const char* prefix) { return each.name.starts_with(prefix); };
    return each.point_to_point || each.mask.bits == 0xFFFFFFFF || std::ranges::any_of(prefixes, starts_name);
}

bool is_link_local(Ip ip) { return ip.bits >> 16 == 0xA9FE; }

}  // namespace

// Where these files are missing, the order rests on names and addresses alone.
Wiring read_wiring() {
    Wiring wiring;
    for (const Interface& each : interfaces()) {
        std::error_code ignored;
        if (std::filesystem::exists("/sys/class/net/" + each.name + "/wireless", ignored))
            wiring.wireless.insert(each.name);
    }
    std::ifstream routes{"/proc/net/route"};
    for (std::string line, name, destination; std::getline(routes, line);) {
        std::istringstream columns{line};
        if (columns >> name >> destination && destination == "00000000") wiring.with_default_route.insert(name);
    }
    return wiring;
}

std::vector<Interface> likeliest_first(std::vector<Interface> interfaces, const Wiring& wiring) {
    std::ranges::stable_sort(interfaces, {}, [&](const Interface& each) {
        return std::tuple{each.ip.is_loopback(), is_link_local(each.ip), is_virtual(each),
                          !wiring.wireless.contains(each.name), !wiring.with_default_route.contains(each.name)};
    });
    return interfaces;
}

}  // namespace goldstone::net
