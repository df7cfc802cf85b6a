goldstone_program(goldstone-bench command host bots ext::json)
# The export benchmarks run it.
add_dependencies(goldstone-bench goldstone-cli)
