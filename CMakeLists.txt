cmake_minimum_required(VERSION 3.25)
project(gridsmith VERSION 0.1.0 LANGUAGES CXX)

option(GRIDSMITH_TESTS "Build the tests" OFF)
option(GRIDSMITH_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(cmake/Dependencies.cmake)
include(cmake/Options.cmake)

add_subdirectory(src)
add_subdirectory(apps/cli)

if(GRIDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
