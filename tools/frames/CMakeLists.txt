goldstone_program(goldstone-frames ui hall)
# It runs this one, and so needs no part of the window itself.
add_dependencies(goldstone-bench goldstone-frames)
