goldstone_program(pbrain-goldstone command engine Threads::Threads)
