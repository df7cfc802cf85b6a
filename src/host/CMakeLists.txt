goldstone_library(host PUBLIC hall net store PRIVATE web report ext::spdlog)
