goldstone_library(gomoku PUBLIC core PRIVATE matching ext::pugixml)
