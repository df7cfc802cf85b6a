goldstone_program(goldstone-cli command golden gomoku report ext::json)
