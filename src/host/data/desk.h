// Answers for everything under /data/. It reads only what has been committed, and never asks the hall.
#pragma once

#include "host/data/keys.h"
#include "report/report.h"
#include "web/guesses.h"
#include "web/http.h"

namespace goldstone::host {

// For one thread at a time. A download needs nothing of it, and opens the database for itself.
class DataDesk {
public:
    DataDesk(std::filesystem::path folder, std::string host_key)
        : folder_{std::move(folder)}, host_key_{std::move(host_key)} {}

    // Throws Failure if the database cannot be read.
    web::Response answer(const web::Request& request, bool publishing);

private:
    void refresh_shelf();
    std::optional<Refusal> take_pins(std::string_view form, std::uint32_t from, Keys& keys);
    web::Response download(const Published& game, report::Format format, Language language) const;

    std::filesystem::path folder_;
    std::string host_key_;
    std::optional<store::History> history_;
    std::optional<std::int64_t> revision_;
    Shelf shelf_;
    web::Guesses guesses_;
};

}  // namespace goldstone::host
