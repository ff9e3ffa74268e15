file(GLOB sources CONFIGURE_DEPENDS *.cpp)

add_executable(gridsmith ${sources})
gridsmith_configure(gridsmith)
target_link_libraries(gridsmith PRIVATE gridsmith::engine CLI11::CLI11 fmt::fmt Threads::Threads)
set_target_properties(gridsmith PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
