goldstone_program(goldstone-tuner command engine ext::json)

# Training is vector arithmetic, which these let the compiler find.
if(NOT MSVC)
    target_compile_options(goldstone-tuner PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math $<$<CONFIG:Release>:-O3>)
endif()
