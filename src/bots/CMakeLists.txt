goldstone_library(bots PUBLIC engine net PRIVATE ext::json)
