goldstone_library(host PUBLIC hall net store PRIVATE web report chart ext::spdlog)
goldstone_embed(host data_style ${CMAKE_CURRENT_SOURCE_DIR}/data/data.css)
goldstone_embed(host data_script ${CMAKE_CURRENT_SOURCE_DIR}/data/data.js)
