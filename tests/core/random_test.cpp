#include "core/random.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <vector>

namespace gridsmith {
namespace {

TEST(Random, SeedsAndStreamsAllDiffer) {
  std::set<std::uint64_t> firsts;
  for (const char* seed : {"", "1", "01", "10", "2027-01-02", "2027-02-01"}) {
    for (std::uint64_t stream = 0; stream < 1000; ++stream)
      firsts.insert(Random(seed).stream(stream).next());
  }
  EXPECT_EQ(firsts.size(), 6000);
}

TEST(Random, EveryOrderIsAboutAsLikely) {
  Random random("shuffle");
  std::map<std::vector<int>, int> orders;
  for (int draw = 0; draw < 24000; ++draw) {
    std::vector<int> order = {0, 1, 2, 3};
    random.shuffle(order);
    ++orders[order];
  }
  ASSERT_EQ(orders.size(), 24);
  for (const auto& [order, times] : orders) EXPECT_NEAR(times, 1000, 150);
}

}  // namespace
}  // namespace gridsmith
