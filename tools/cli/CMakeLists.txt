goldstone_program(goldstone-cli command golden gomoku ext::json)
