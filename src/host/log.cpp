#include "host/log.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace goldstone::host {
namespace {

spdlog::logger& logger() {
    static const auto instance = spdlog::stderr_logger_mt("host");
    return *instance;
}

}  // namespace

void log_info(std::string_view message) { logger().log(spdlog::level::info, message); }

void log_error(std::string_view message) { logger().log(spdlog::level::err, message); }

}  // namespace goldstone::host
