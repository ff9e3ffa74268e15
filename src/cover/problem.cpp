#include <fmt/format.h>

#include "gridsmith/cover.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith {

int CoverProblem::add_primary(int least, int most) {
  return add_item({true, least, most});
}

int CoverProblem::add_secondary(int most) {
  return add_item({false, 0, most});
}

int CoverProblem::add_item(Item item) {
  if (item.least < 0 || item.most < 1 || item.most < item.least) {
    throw Error(fmt::format("an item cannot be covered {} to {} times", item.least, item.most));
  }
  items_.push_back(item);
  last_named_.push_back(0);
  return static_cast<int>(items_.size()) - 1;
}

int CoverProblem::add_option(std::span<const Entry> entries) {
  ++calls_;
  bool has_primary = false;
  for (const auto [number, colour] : entries) {
    if (number < 0 || number >= std::ssize(items_)) {
      throw Error(fmt::format("there is no item {}", number));
    }
    if (last_named_[number] == calls_) throw Error("an item occurs twice in one option");
    last_named_[number] = calls_;
    const Item& item = items_[number];
    if (colour < 0) throw Error("a colour cannot be below 0");
    if (colour > 0 && (item.is_primary || item.most > 1)) {
      throw Error("only a secondary item with no bounds takes a colour");
    }
    has_primary |= item.is_primary;
  }
  if (!has_primary) throw Error("an option needs a primary item");
  entries_.insert(entries_.end(), entries.begin(), entries.end());
  starts_.push_back(entries_.size());
  return option_count() - 1;
}

}  // namespace gridsmith
