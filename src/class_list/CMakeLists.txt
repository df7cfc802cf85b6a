goldstone_library(class_list PUBLIC core PRIVATE workbook)
