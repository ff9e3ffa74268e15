# The compiler settings of every target of ours.
function(gridsmith_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Plain structs with defaults are meant to be initialised in part.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  # GCC 12 sees overlapping copies in plain std::string code.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Nothing replaces our functions at load time, so a shared library can inline as a program does.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition -fvisibility-inlines-hidden)
  # A project that names no build type would get solvers a hundred times slower.
  target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O3;-DNDEBUG>")
  if(GRIDSMITH_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${GRIDSMITH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${GRIDSMITH_SANITIZE})
  endif()
endfunction()

# One of our shared libraries, which others know as gridsmith::NAME.
function(gridsmith_add_library name file_name)
  add_library(gridsmith_${name} SHARED ${ARGN})
  add_library(gridsmith::${name} ALIAS gridsmith_${name})
  gridsmith_configure(gridsmith_${name})
  target_include_directories(gridsmith_${name} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set_target_properties(gridsmith_${name} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME ${file_name}
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" INSTALL_RPATH_USE_LINK_PATH ON)
  # A wheel has no links, and would hold a copy for each name.
  if(NOT SKBUILD)
    set_target_properties(gridsmith_${name} PROPERTIES
      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  endif()
endfunction()
