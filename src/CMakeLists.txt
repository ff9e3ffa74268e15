file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(gridsmith_engine ${sources})
add_library(gridsmith::engine ALIAS gridsmith_engine)
gridsmith_configure(gridsmith_engine)

target_include_directories(gridsmith_engine
  PUBLIC "${PROJECT_SOURCE_DIR}/include"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")

# The kernels keep vectors in arrays, which the scalable targets do not allow, and gain nothing
# from SSE4 over SSSE3.
target_compile_definitions(gridsmith_engine PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)"
  GRIDSMITH_VERSION="${PROJECT_VERSION}")

target_link_libraries(gridsmith_engine PRIVATE
  CaDiCaL::cadical fmt::fmt GMP::gmp hwy::hwy nlohmann_json::nlohmann_json simdjson::simdjson
  TBB::tbb)
