goldstone_library(hall PUBLIC protocol)
