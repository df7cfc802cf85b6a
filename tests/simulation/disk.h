// A disk in memory for the real SQLite to write to. It can fill up, fail to flush, and lose power in mid-write.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/random.h"

namespace goldstone::simulation {

// While one lives, it is SQLite's default file system.
class Disk {
public:
    enum class Fault : std::uint8_t { None, Full, NoFlush };

    // It starts with this one file.
    Disk(const std::filesystem::path& path, std::string bytes);
    ~Disk();
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;

    const std::string& bytes_of(const std::filesystem::path& path) const { return files_.at(path.string())->bytes; }

    // The program dies during a write or a flush, after this many more. Nothing that it does after that has any effect.
    void die_after(int operations) { operations_left_ = operations; }
    bool dead() const { return operations_left_ && *operations_left_ < 0; }
    // Each write since its file was last flushed is lost or kept by chance.
    void cut_power(Random& random);
    void revive() { operations_left_.reset(); }

    Fault fault = Fault::None;

private:
    struct Overwritten {
        std::size_t offset = 0;
        std::string bytes;
    };
    struct File {
        std::string bytes;
        std::vector<Overwritten> unflushed;
        int readers = 0;
        // The index of the log, which SQLite shares between connections for as long as any has it mapped.
        std::vector<std::vector<char>> index;
        int mappings = 0;
    };
    struct Driver;

    // False if the program has died, now or before.
    bool survives_operation();

    std::map<std::string, std::shared_ptr<File>> files_;
    std::optional<int> operations_left_;
};

}  // namespace goldstone::simulation
