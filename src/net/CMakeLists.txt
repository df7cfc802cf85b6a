goldstone_library(net PUBLIC client Threads::Threads PRIVATE ext::enet ext::zlib)
