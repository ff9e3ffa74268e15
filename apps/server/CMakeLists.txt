find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()
find_program(NPM npm REQUIRED)

set(installed "${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json")
add_custom_command(OUTPUT "${installed}" DEPENDS "${PROJECT_SOURCE_DIR}/package-lock.json"
  COMMAND "${NPM}" ci --ignore-scripts --no-audit --no-fund --loglevel error
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# The page goes into the library, so that using it needs neither Node nor any file.
file(GLOB page_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*.*" "${PROJECT_SOURCE_DIR}/web/src/*")
set(page "${CMAKE_CURRENT_BINARY_DIR}/page")
set(page_files "${page}/index.html" "${page}/workbench.js" "${page}/workbench.css")
add_custom_command(OUTPUT ${page_files} DEPENDS ${page_sources} "${installed}"
  COMMAND "${NPM}" exec --no -- vite build web --outDir "${page}" --emptyOutDir --logLevel warn
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_source_files_properties(page.cpp PROPERTIES
  OBJECT_DEPENDS "${page_files}" COMPILE_DEFINITIONS "GRIDSMITH_PAGE=\"${page}\"")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gridsmith_serve MODULE ${sources})
gridsmith_configure(gridsmith_serve)
target_link_libraries(gridsmith_serve PRIVATE gridsmith_commands httplib::httplib nlohmann_json::nlohmann_json)
set_target_properties(gridsmith_serve PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(gridsmith gridsmith_serve)
install(TARGETS gridsmith_serve LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
