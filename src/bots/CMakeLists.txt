goldstone_library(bots PUBLIC engine net)
