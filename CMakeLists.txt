cmake_minimum_required(VERSION 3.25)
project(gridsmith VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Solves, generates, grades and prints Sudoku and path puzzles")

# A project that embeds the engine needs neither Cairo and Pango nor CLI11.
option(GRIDSMITH_PROGRAM "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSMITH_PAINT "Build gridsmith::paint, which draws" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSMITH_PYTHON "Build the Python module" OFF)
option(GRIDSMITH_WEB "Build the workbench, which takes npm" OFF)
option(GRIDSMITH_TESTS "Build the tests" OFF)
option(GRIDSMITH_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Options.cmake)

add_subdirectory(src)
if(GRIDSMITH_PROGRAM OR GRIDSMITH_PYTHON)
  add_subdirectory(apps/cli)
endif()
if(GRIDSMITH_WEB)
  add_subdirectory(apps/server)
endif()
if(GRIDSMITH_PYTHON)
  add_subdirectory(python)
endif()
if(NOT SKBUILD)
  include(cmake/Install.cmake)
endif()

if(GRIDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
