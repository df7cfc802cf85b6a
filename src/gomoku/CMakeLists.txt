goldstone_library(gomoku PUBLIC core)
