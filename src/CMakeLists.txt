file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

list(FILTER sources EXCLUDE REGEX "/src/paint/[^/]*$")

gridsmith_add_library(engine gridsmith ${sources})
target_include_directories(gridsmith_engine PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_options(gridsmith_engine PRIVATE LINKER:-Bsymbolic-functions)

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

# Apart, so that a program can do without Cairo and Pango, or put off loading them until it draws.
if(GRIDSMITH_PAINT)
  gridsmith_add_library(paint gridsmith_paint paint/painter.cpp)
  target_link_libraries(gridsmith_paint PRIVATE PkgConfig::pangocairo)
endif()
