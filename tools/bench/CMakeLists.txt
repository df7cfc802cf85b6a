goldstone_program(goldstone-bench command host bots ext::enet web ext::json)
target_compile_definitions(goldstone-bench PRIVATE $<$<BOOL:${GOLDSTONE_APP}>:GOLDSTONE_APP>)
# Most benchmarks run it.
add_dependencies(goldstone-bench goldstone-cli)
