# compare.py runs this for the rates of calls from C++.
add_executable(gridsmith_calls calls.cpp)
gridsmith_configure(gridsmith_calls)
target_link_libraries(gridsmith_calls PRIVATE gridsmith::engine)
set_target_properties(gridsmith_calls PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
