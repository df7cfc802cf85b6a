goldstone_program(goldstone-bench command host bots web ext::json)
# The export benchmarks run it.
add_dependencies(goldstone-bench goldstone-cli)
