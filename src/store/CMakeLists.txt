goldstone_library(store PUBLIC protocol PRIVATE ext::sqlite)
