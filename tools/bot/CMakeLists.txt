goldstone_program(goldstone-bot command bots report ext::json)
