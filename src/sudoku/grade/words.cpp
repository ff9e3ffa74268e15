#include "sudoku/grade/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/cell_names.hpp"

namespace gridsmith::sudoku::grade {

std::string Words::cell(int cell) const {
  return cell_name(cell_at(cell));
}

std::string Words::cells(std::vector<int> cells, std::string_view last) const {
  std::ranges::sort(cells);
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), [&](int one) { return cell(one); });
  return listed(names, last);
}

std::string Words::digit(int digit) const {
  return symbols_.empty() ? std::to_string(digit) : symbols_.substr(digit - 1, 1);
}

std::string Words::digits(DigitSet digits, std::string_view last) const {
  std::vector<std::string> names;
  for_each_digit(digits, [&](int one) { names.push_back(digit(one)); });
  return listed(names, last);
}

std::string Words::sum(DigitSet digits) const {
  std::string text;
  for_each_digit(digits, [&](int one) { text += (text.empty() ? "" : "+") + digit(one); });
  return text;
}

std::string Words::house(int house) const {
  return houses(house, 1);
}

std::string Words::houses(int first, std::uint64_t bits) const {
  using enum Layout::HouseKind;
  const Layout::HouseKind kind = layout_->kind_of(first);
  if (kind == kDiagonal) return "the diagonal from " + cell(layout_->cell_in(first, 0));
  const bool goes_by_cell = kind == kRegion && !layout_->has_boxes;
  std::vector<std::string> names;
  for_each_bit(bits, [&](int at) {
    names.push_back(goes_by_cell ? cell(layout_->cell_in(first + at, 0))
                                 : std::to_string(((first + at) % layout_->size) + 1));
  });
  constexpr std::array<std::array<std::string_view, 2>, 4> kNouns = {
      {{"row", "rows"},
       {"column", "columns"},
       {"box", "boxes"},
       {"the region at", "the regions at"}}};
  return fmt::format(
      "{} {}", kNouns[static_cast<int>(kind) + (goes_by_cell ? 1 : 0)][names.size() > 1 ? 1 : 0],
      listed(names));
}

std::string Words::cage(int cage) const {
  const DistinctSum& sum = layout_->rules.distinct_sums[cage];
  return fmt::format("the {} cage at {}", sum.total,
                     cell(std::ranges::min(layout_->rules[sum.cells])));
}

}  // namespace gridsmith::sudoku::grade
