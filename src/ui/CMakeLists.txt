goldstone_library(ui PUBLIC core chart PRIVATE ext::imgui ext::json ext::utf8proc)
