goldstone_library(engine PUBLIC gomoku Threads::Threads)
goldstone_embed(engine engine_weights ${PROJECT_SOURCE_DIR}/assets/engine/weights.txt)

# Unoptimised, the engine is too weak in the time that it is given for a debug build to be of use.
if(NOT MSVC)
    target_compile_options(engine PRIVATE -O2)
endif()
