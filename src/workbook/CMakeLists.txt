goldstone_library(workbook PUBLIC core PRIVATE ext::libarchive ext::pugixml ext::libxls)
