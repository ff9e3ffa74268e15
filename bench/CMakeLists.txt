# compare.py runs these for the times of calls from C++.
foreach(name calls survey)
  add_executable(gridsmith_${name} ${name}.cpp)
  gridsmith_configure(gridsmith_${name})
  target_link_libraries(gridsmith_${name} PRIVATE gridsmith::engine)
  set_target_properties(gridsmith_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
target_link_libraries(gridsmith_survey PRIVATE gridsmith::paint)
