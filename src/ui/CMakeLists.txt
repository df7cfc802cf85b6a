goldstone_library(ui PUBLIC core chart client report PRIVATE ext::imgui ext::json ext::utf8proc)
