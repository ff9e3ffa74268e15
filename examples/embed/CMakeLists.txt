cmake_minimum_required(VERSION 3.25)
project(embed LANGUAGES CXX)

# Builds gridsmith from a repository if one is named, and otherwise takes the installed one.
set(GRIDSMITH_REPOSITORY "" CACHE STRING "A git URL of gridsmith")
if(GRIDSMITH_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(gridsmith GIT_REPOSITORY "${GRIDSMITH_REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(gridsmith)
else()
  find_package(gridsmith 0.1 REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE gridsmith::engine)
