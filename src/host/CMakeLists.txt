goldstone_library(host PUBLIC hall net store PRIVATE ext::spdlog)
