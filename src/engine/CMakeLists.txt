goldstone_library(engine PUBLIC gomoku Threads::Threads PRIVATE ext::highway)
goldstone_embed(engine engine_weights ${PROJECT_SOURCE_DIR}/assets/engine/weights.txt)

# Unoptimised, the engine is too weak in the time that it is given for a debug build to be of use.
if(NOT MSVC)
    target_compile_options(engine PRIVATE -O2)
endif()
# GCC aligns Windows' stack to only 16 bytes, and still spills wider vectors with aligned moves (GCC bug 54412).
if(MINGW)
    target_compile_options(engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
