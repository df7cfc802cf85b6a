#include "simulation/disk.h"

#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace goldstone::simulation {

// SQLite's virtual file system: https://sqlite.org/vfs.html
struct Disk::Driver {
    struct Handle : sqlite3_file {
        std::shared_ptr<File> file;
        bool reading = false;
        bool mapped = false;
    };

    static inline Disk* disk = nullptr;

    static Handle& handle_of(sqlite3_file* base) { return *static_cast<Handle*>(base); }
    static File& file_of(sqlite3_file* base) { return *handle_of(base).file; }

    static int read(sqlite3_file* base, void* out, int amount, sqlite3_int64 offset) {
        const std::string& bytes = file_of(base).bytes;
        const auto wanted = static_cast<std::size_t>(amount);
        const auto start = std::min(static_cast<std::size_t>(offset), bytes.size());
        const std::size_t found = bytes.copy(static_cast<char*>(out), wanted, start);
        std::memset(static_cast<char*>(out) + found, 0, wanted - found);
        return found == wanted ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
    }

    static int write(sqlite3_file* base, const void* in, int amount, sqlite3_int64 offset) {
        if (disk->dead()) return SQLITE_IOERR_WRITE;
        if (disk->fault == Fault::Full) return SQLITE_FULL;
        const bool whole = disk->survives_operation();
        const auto start = static_cast<std::size_t>(offset);
        const auto length = static_cast<std::size_t>(whole ? amount : amount / 2);
        File& file = file_of(base);
        if (file.bytes.size() < start + length) file.bytes.resize(start + length);
        file.unflushed.push_back({start, file.bytes.substr(start, length)});
        std::memcpy(file.bytes.data() + start, in, length);
        return whole ? SQLITE_OK : SQLITE_IOERR_WRITE;
    }

    static int truncate(sqlite3_file* base, sqlite3_int64 size) {
        if (disk->dead()) return SQLITE_IOERR_TRUNCATE;
        file_of(base).bytes.resize(static_cast<std::size_t>(size));
        return SQLITE_OK;
    }

    static int flush(sqlite3_file* base, int) {
        if (!disk->survives_operation() || disk->fault == Fault::NoFlush) return SQLITE_IOERR_FSYNC;
        file_of(base).unflushed.clear();
        return SQLITE_OK;
    }

    static int size(sqlite3_file* base, sqlite3_int64* out) {
        *out = std::ssize(file_of(base).bytes);
        return SQLITE_OK;
    }

    // There is one thread, so the only lock that matters is the one by which a connection learns that it is the last.
    static int set_lock(sqlite3_file* base, int level) {
        Handle& handle = handle_of(base);
        const int others = handle.file->readers - int{handle.reading};
        if (level == SQLITE_LOCK_EXCLUSIVE && others > 0) return SQLITE_BUSY;
        handle.reading = level != SQLITE_LOCK_NONE;
        handle.file->readers = others + int{handle.reading};
        return SQLITE_OK;
    }

    static int map_index(sqlite3_file* base, int region, int region_size, int extend, void volatile** out) {
        File& file = file_of(base);
        if (!std::exchange(handle_of(base).mapped, true)) ++file.mappings;
        while (extend != 0 && std::ssize(file.index) <= region) file.index.emplace_back(region_size);
        *out = region < std::ssize(file.index) ? file.index[static_cast<std::size_t>(region)].data() : nullptr;
        return SQLITE_OK;
    }

    static int unmap_index(sqlite3_file* base, int) {
        File& file = file_of(base);
        if (std::exchange(handle_of(base).mapped, false) && --file.mappings == 0) file.index.clear();
        return SQLITE_OK;
    }

    static int close(sqlite3_file* base) {
        set_lock(base, SQLITE_LOCK_NONE);
        std::destroy_at(&handle_of(base));
        return SQLITE_OK;
    }

    static int open(sqlite3_vfs*, const char* name, sqlite3_file* base, int flags, int* granted) {
        static const sqlite3_io_methods methods{
            .iVersion = 2,
            .xClose = close,
            .xRead = read,
            .xWrite = write,
            .xTruncate = truncate,
            .xSync = flush,
            .xFileSize = size,
            .xLock = set_lock,
            .xUnlock = set_lock,
            .xCheckReservedLock = [](sqlite3_file*, int* reserved) { return *reserved = 0; },
            .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
            .xSectorSize = [](sqlite3_file*) { return 4096; },
            .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
            .xShmMap = map_index,
            .xShmLock = [](sqlite3_file*, int, int, int) { return SQLITE_OK; },
            .xShmBarrier = [](sqlite3_file*) {},
            .xShmUnmap = unmap_index};
        auto file = std::make_shared<File>();
        if (name != nullptr) file = disk->files_.try_emplace(name, file).first->second;
        new (base) Handle{{&methods}, std::move(file)};
        if (granted != nullptr) *granted = flags;
        return SQLITE_OK;
    }

    static int remove(sqlite3_vfs*, const char* name, int) {
        if (disk->dead()) return SQLITE_IOERR_DELETE;
        disk->files_.erase(name);
        return SQLITE_OK;
    }

    static int access(sqlite3_vfs*, const char* name, int, int* found) {
        const auto file = disk->files_.find(name);
        *found = int{file != disk->files_.end() && !file->second->bytes.empty()};
        return SQLITE_OK;
    }

    static sqlite3_vfs& file_system() {
        static sqlite3_vfs vfs = [] {
            sqlite3_vfs ours = *sqlite3_vfs_find(nullptr);
            ours.zName = "simulated";
            ours.szOsFile = sizeof(Handle);
            ours.xOpen = open;
            ours.xDelete = remove;
            ours.xAccess = access;
            ours.xFullPathname = [](sqlite3_vfs*, const char* name, int room, char* out) {
                sqlite3_snprintf(room, out, "%s", name);
                return SQLITE_OK;
            };
            return ours;
        }();
        return vfs;
    }
};

Disk::Disk(const std::filesystem::path& path, std::string bytes) {
    files_[path.string()] = std::make_shared<File>(File{std::move(bytes)});
    Driver::disk = this;
    sqlite3_vfs_register(&Driver::file_system(), 1);
}

Disk::~Disk() { sqlite3_vfs_unregister(&Driver::file_system()); }

bool Disk::survives_operation() {
    if (operations_left_) --*operations_left_;
    return !dead();
}

void Disk::cut_power(Random& random) {
    const double loss = random.chance(0.5) ? 1 : 0.2;
    for (const auto& [name, file] : files_) {
        for (; !file->unflushed.empty(); file->unflushed.pop_back()) {
            const Overwritten& old = file->unflushed.back();
            if (!random.chance(loss) || old.offset + old.bytes.size() > file->bytes.size()) continue;
            file->bytes.replace(old.offset, old.bytes.size(), old.bytes);
        }
    }
}

}  // namespace goldstone::simulation
