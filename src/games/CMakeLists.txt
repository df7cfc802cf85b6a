goldstone_library(games PUBLIC core chart PRIVATE workbook ext::json ext::md4c)

# Each game has a namespace of its own, so all can be compiled as one.
file(GLOB rules CONFIGURE_DEPENDS */game.cpp)
set_source_files_properties(${rules} PROPERTIES UNITY_GROUP rules)
