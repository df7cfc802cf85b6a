goldstone_program(goldstone-cli command golden)
