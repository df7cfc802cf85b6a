goldstone_library(ui PUBLIC core chart client report PRIVATE ext::imgui ext::json ext::qrcodegen ext::utf8proc)
