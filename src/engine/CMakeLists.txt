goldstone_library(engine PUBLIC gomoku)
