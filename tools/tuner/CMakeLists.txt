goldstone_program(goldstone-tuner command engine ext::json)
