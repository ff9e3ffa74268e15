file(GLOB sources CONFIGURE_DEPENDS *.cpp)

add_executable(gridsmith ${sources})
gridsmith_configure(gridsmith)
target_link_libraries(gridsmith PRIVATE
  gridsmith::engine CLI11::CLI11 fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(gridsmith PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# pictures.cpp loads the painter when it is needed.
add_dependencies(gridsmith gridsmith_paint)
set_target_properties(gridsmith PROPERTIES BUILD_RPATH "$ORIGIN;${PROJECT_BINARY_DIR}")
# The sanitizers call dlopen for us, and only the older kind of search path holds for them too.
target_link_options(gridsmith PRIVATE LINKER:--disable-new-dtags)
target_compile_definitions(gridsmith PRIVATE
  GRIDSMITH_PAINT_LIBRARY="$<TARGET_FILE_NAME:gridsmith_paint>")
