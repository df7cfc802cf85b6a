goldstone_library(support PUBLIC core ext::doctest ext::json)
