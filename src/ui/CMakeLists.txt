goldstone_library(ui PUBLIC core chart client PRIVATE ext::imgui ext::json ext::utf8proc)
