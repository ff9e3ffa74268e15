#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "fuzz/parsers.hpp"

namespace gridsmith::testing {
namespace {

TEST(Parsers, SurviveWhatOnceBrokeThem) {
  int cases = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(GRIDSMITH_ROOT "/tests/fuzz/cases")) {
    std::ifstream file(entry.path(), std::ios::binary);
    EXPECT_NO_THROW(feed_parser(std::string(std::istreambuf_iterator<char>(file), {})))
        << entry.path();
    ++cases;
  }
  EXPECT_GT(cases, 0);
}

}  // namespace
}  // namespace gridsmith::testing
