find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_executable(gridsmith_tests ${sources})
gridsmith_configure(gridsmith_tests)
target_include_directories(gridsmith_tests PRIVATE "${PROJECT_SOURCE_DIR}/src" .)
target_compile_definitions(gridsmith_tests PRIVATE GRIDSMITH_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(gridsmith_tests PRIVATE gridsmith::engine fmt::fmt GTest::gmock_main)
gtest_discover_tests(gridsmith_tests DISCOVERY_MODE PRE_TEST)

add_executable(gridsmith_example "${PROJECT_SOURCE_DIR}/examples/embed/main.cpp")
gridsmith_configure(gridsmith_example)
target_link_libraries(gridsmith_example PRIVATE gridsmith::engine)
add_test(NAME example COMMAND gridsmith_example)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^unique\n.*wataridori/5/5/")

# These drive the built program, and look over the repository.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
if(NOT GRIDSMITH_PYTHON)
  list(FILTER scripts EXCLUDE REGEX "^python/")
endif()
if(NOT GRIDSMITH_WEB)
  list(FILTER scripts EXCLUDE REGEX "^server/")
endif()
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND Python3::Interpreter -B -m unittest ${script}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${script} PROPERTIES ENVIRONMENT
    "NODE_PATH=${PROJECT_SOURCE_DIR}/node_modules;\
PYTHONPATH=${PROJECT_BINARY_DIR}/python;GRIDSMITH=$<TARGET_FILE:gridsmith>;GRIDSMITH_SANITIZE=${GRIDSMITH_SANITIZE};\
LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0")
endforeach()

if(GRIDSMITH_WEB AND NOT GRIDSMITH_SANITIZE)
  add_test(NAME web/workbench COMMAND node --test "${CMAKE_CURRENT_SOURCE_DIR}/web/workbench.test.js")
  set_tests_properties(web/workbench PROPERTIES ENVIRONMENT "GRIDSMITH=$<TARGET_FILE:gridsmith>")
endif()
