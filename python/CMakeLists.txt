find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python3_add_library(gridsmith_python MODULE WITH_SOABI module.cpp)
gridsmith_configure(gridsmith_python)
add_dependencies(gridsmith_python gridsmith_paint)
target_link_libraries(gridsmith_python PRIVATE gridsmith_commands pybind11::headers)

# With the links, this folder's parent can go on PYTHONPATH as it is.
set(package "${CMAKE_CURRENT_BINARY_DIR}/gridsmith")
set_target_properties(gridsmith_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}"
  CXX_VISIBILITY_PRESET hidden INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
file(MAKE_DIRECTORY "${package}")
file(GLOB modules CONFIGURE_DEPENDS gridsmith/*.py)
foreach(module IN LISTS modules)
  cmake_path(GET module FILENAME name)
  file(CREATE_LINK "${module}" "${package}/${name}" SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS gridsmith_python gridsmith_engine gridsmith_paint LIBRARY DESTINATION gridsmith)
endif()
