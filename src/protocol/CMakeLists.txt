goldstone_library(protocol PUBLIC golden gomoku PRIVATE ext::json ext::simdjson)
