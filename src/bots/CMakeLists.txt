goldstone_library(bots PUBLIC net)
