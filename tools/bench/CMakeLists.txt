goldstone_program(goldstone-bench command host bots)
# The export benchmarks run it.
add_dependencies(goldstone-bench goldstone-cli)
