goldstone_program(goldstone-bot command bots ext::json)
