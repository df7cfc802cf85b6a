goldstone_library(golden PUBLIC core PRIVATE ext::multiprecision)
