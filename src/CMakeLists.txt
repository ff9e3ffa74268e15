file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

list(FILTER sources EXCLUDE REGEX "/src/paint/[^/]*$")

add_library(gridsmith_engine SHARED ${sources})
add_library(gridsmith::engine ALIAS gridsmith_engine)
gridsmith_configure(gridsmith_engine)

target_link_options(gridsmith_engine PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(gridsmith_engine PROPERTIES OUTPUT_NAME gridsmith
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

target_include_directories(gridsmith_engine
  PUBLIC "${PROJECT_SOURCE_DIR}/include"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")

# The kernels keep vectors in arrays, which the scalable targets do not allow, and gain nothing
# from SSE4 over SSSE3.
target_compile_definitions(gridsmith_engine PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
  GRIDSMITH_VERSION="${PROJECT_VERSION}")
# Only exact cover gains from vector popcount; system.cpp has to know that it is there.
set_source_files_properties(core/system.cpp cover/bit_search.cpp
  PROPERTIES COMPILE_DEFINITIONS HWY_WANT_AVX3_DL)

target_link_libraries(gridsmith_engine PRIVATE
  CaDiCaL::cadical fmt::fmt GMP::gmp hwy::hwy nlohmann_json::nlohmann_json pugixml::pugixml
  simdjson::simdjson TBB::tbb)

# Shared, so that a program can put off loading Cairo and Pango until it has to draw.
add_library(gridsmith_paint SHARED paint/painter.cpp)
add_library(gridsmith::paint ALIAS gridsmith_paint)
gridsmith_configure(gridsmith_paint)
target_include_directories(gridsmith_paint PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(gridsmith_paint PRIVATE PkgConfig::pangocairo)
set_target_properties(gridsmith_paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
