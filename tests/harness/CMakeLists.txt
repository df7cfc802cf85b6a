goldstone_library(harness PUBLIC support hall client store)
