#include "sudoku/grade/chains/argument.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace gridsmith::sudoku::grade {

Rating surcharge_for(int size) {
  Rating surcharge = 0;
  while (size > largest_size_for(surcharge)) ++surcharge;
  return surcharge;
}

/// Two more than 4, 6, 8, 12, 16, 24 and so on.
int largest_size_for(Rating surcharge) {
  if (surcharge < 0) return 0;
  if (surcharge > 50) return std::numeric_limits<int>::max();
  return 2 + ((surcharge % 2 == 0 ? 4 : 6) << (surcharge / 2));
}

void keep_smallest(std::vector<Argument>& arguments) {
  std::ranges::sort(arguments, {}, [](const Argument& one) {
    return std::tuple(one.conclusion, one.size, one.form, one.subject);
  });
  arguments.erase(std::ranges::unique(arguments, {}, &Argument::conclusion).begin(),
                  arguments.end());
  std::ranges::sort(arguments, {},
                    [](const Argument& one) { return std::pair(one.size, one.conclusion); });
}

std::vector<std::uint8_t> truths_of(const Links& links, const Desk& desk) {
  std::vector<std::uint8_t> truths(links.nodes.size());
  std::ranges::transform(links.nodes, truths.begin(), [&](const Links::Node& node) {
    if (node.cell >= 0) return node.digits == set_of(desk.solution[node.cell]);
    DigitSet digits = 0;
    for (const int cell : desk.layout.rules[desk.layout.rules.distinct_sums[node.origin].cells])
      digits |= desk.board.digits()[cell] == 0 ? set_of(desk.solution[cell]) : 0;
    return node.digits == digits;
  });
  return truths;
}

void note(Claim claim, const Links& links, Desk& desk) {
  const Links::Node& node = links.nodes[node_of(claim)];
  if (node.cell < 0) return;
  if (is_on(claim)) {
    desk.place(node.cell, lowest_digit(node.digits));
  } else {
    desk.eliminate(node.cell, node.digits);
  }
}

}  // namespace gridsmith::sudoku::grade
