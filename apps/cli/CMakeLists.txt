if(NOT GRIDSMITH_PAINT)
  message(FATAL_ERROR "The command line and the Python module need GRIDSMITH_PAINT")
endif()
find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

# The verbs and their options, which the Python module runs too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(program_sources console.cpp interrupt.cpp main.cpp)
list(FILTER sources EXCLUDE REGEX "/(console|interrupt|main)\\.cpp$")
add_library(gridsmith_commands OBJECT ${sources})
gridsmith_configure(gridsmith_commands)
target_include_directories(gridsmith_commands PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gridsmith_commands
  PUBLIC gridsmith::engine fmt::fmt Threads::Threads ${CMAKE_DL_LIBS}
  PRIVATE CLI11::CLI11)

# plugins.cpp loads the painter when it is needed.
target_compile_definitions(gridsmith_commands PRIVATE
  GRIDSMITH_PAINT_LIBRARY="$<TARGET_SONAME_FILE_NAME:gridsmith_paint>")
# The sanitizers call dlopen for us, and only the older kind of search path holds for them too.
target_link_options(gridsmith_commands INTERFACE LINKER:--disable-new-dtags)

if(GRIDSMITH_PROGRAM)
  add_executable(gridsmith ${program_sources})
  gridsmith_configure(gridsmith)
  add_dependencies(gridsmith gridsmith_paint)
  target_link_libraries(gridsmith PRIVATE gridsmith_commands)
  set_target_properties(gridsmith PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" BUILD_RPATH "$ORIGIN")
endif()
