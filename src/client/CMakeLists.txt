goldstone_library(client PUBLIC protocol)
