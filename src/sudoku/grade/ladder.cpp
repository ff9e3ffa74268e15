#include "sudoku/grade/ladder.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/text.hpp"

namespace gridsmith {
namespace sudoku::grade {
namespace {

using enum Rung::Use;

/// Sudoku Explainer's order and ratings, with ours for sums, leftovers and the rungs for steps
/// only.
constexpr auto kLadder = std::to_array<Rung>({
    {"full-house", 10, full_house, 0, kAnywhere, 15},
    {"cage-remainder", 11, cage_remainder, 0, kSums},
    {"hidden-single", 12, hidden_single_in_regions},
    {"hidden-single", 15, hidden_single_in_lines},
    {"cage-combination", 16, cage_combination, 2, kSums, 21},
    {"direct-pointing", 17, direct_pointing, 0, kAnywhere, 26},
    {"innies-and-outies", 18, innies_and_outies, 1, kSums},
    {"direct-claiming", 19, direct_claiming, 0, kAnywhere, 28},
    {"direct-hidden-pair", 20, direct_hidden_subset, 2, kAnywhere, 34},
    {"cage-combination", 21, cage_combination, 3, kSums, 24},
    {"naked-single", 23, naked_single},
    {"cage-combination", 24, cage_combination, kMaxSudokuSize, kSums},
    {"direct-hidden-triple", 25, direct_hidden_subset, 3, kAnywhere, 40},
    {"pointing", 26, pointing},
    {"cage-against-house", 27, cage_against_houses, 0, kSums},
    {"claiming", 28, claiming},
    {"innies-and-outies", 29, innies_and_outies, 2, kSums},
    {"naked-pair", 30, naked_subset, 2},
    {"leftovers", 31, leftovers, 0, kJigsaw},
    {"x-wing", 32, fish, 2},
    {"cage-splitting", 33, cage_splitting, 0, kSums},
    {"hidden-pair", 34, hidden_subset, 2},
    {"innies-and-outies", 35, innies_and_outies, 3, kSums},
    {"naked-triple", 36, naked_subset, 3},
    {"swordfish", 38, fish, 3},
    {"hidden-triple", 40, hidden_subset, 3},
    {"innies-and-outies", 41, innies_and_outies, kMaxSudokuSize, kSums},
    {"xy-wing", 42, xy_wing, 2},
    {"xyz-wing", 44, xy_wing, 3},
    {"unique-rectangle unique-loop", 45, unique_loop, 0, kFragile},
    {"naked-quad", 50, naked_subset, 4},
    {"jellyfish", 52, fish, 4},
    {"hidden-quad", 54, hidden_subset, 4},
    {"bivalue-grave", 56, bivalue_grave, 0, kFragile},
    {"skyscraper two-string-kite turbot-fish", 66, two_strong_links, 0, kStepsOnly},
    {"finned-x-wing", 66, finned_fish, 2, kStepsOnly},
    {"empty-rectangle", 66, empty_rectangle, 0, kStepsOnly},
    {"w-wing", 71, w_wing, 0, kStepsOnly},
    {"simple-colouring", 67, simple_colouring, 0, kStepsOnly},
    {"finned-swordfish", 75, finned_fish, 3, kStepsOnly},
    {"aligned-pair", 62, aligned_exclusion, 2},
    {"x-chain x-loop xy-chain xy-loop alternating-chain alternating-loop", 65, simple_chain},
    {"finned-jellyfish", 77, finned_fish, 4, kStepsOnly},
    {"als-xz", 75, als_xz, 0, kStepsOnly},
    {"aligned-triple", 75, aligned_exclusion, 3},
    {"als-xy-wing", 78, als_xy_wing, 0, kStepsOnly},
    {"nishio", 75, nishio},
    {"forcing-chain", 80, forcing_chain},
    {"forcing-net", 85, forcing_net, 0},
    {"forcing-net-plus", 90, forcing_net, 1, kDear},
    {"nested-forcing-net", 95, forcing_net, 2, kDear},
    {"nested-forcing-net", 100, forcing_net, 3, kDear},
    {"nested-forcing-net", 105, forcing_net, 4, kDear},
    {"nested-forcing-net", 110, forcing_net, 5, kDear},
    {"exhaustive-search", 130, exhaustive_search},
});

/// A dear search also gives the steps that are rated up to this much above its rung.
constexpr Rating kSurchargeOfSeveral = 9;

/// What is charged for a rung that does not count its own work, for each cell.
constexpr std::uint64_t kStepsPerCell = 2;

bool suits(const Rung& rung, const Layout& layout) {
  return ((rung.use & kSums) == 0 || layout.cage_count > 0) &&
         ((rung.use & kJigsaw) == 0 || !layout.rules.same_digits.empty());
}

bool tries(const Rung& rung, Taste taste, Desk& desk) {
  if (!suits(rung, desk.layout)) return false;
  desk.begin(taste);
  rung.find(desk, rung);
  desk.steps += kStepsPerCell * desk.layout.area;
  return desk.has_found();
}

}  // namespace

std::span<const Rung> ladder() {
  return kLadder;
}

/// Below the hardest step so far the order of the steps does not matter, so it takes them
/// wholesale.
Rating climb(Desk& desk, Rating most) {
  Rating level = kLadder.front().rating;
  while (!desk.board.is_solved()) {
    desk.limits.throw_if_reached();
    const auto succeeds = [&](const Rung& rung) {
      return (rung.use & kStepsOnly) == 0 && level < rung.needless_from && rung.rating <= most &&
             tries(rung, {level, (rung.use & kFragile) == 0}, desk);
    };
    if (std::ranges::none_of(kLadder, succeeds) || desk.bound() > most) break;
    level = desk.bound();
    desk.apply(nullptr);
  }
  return level;
}

Rating take_step(Desk& desk, std::vector<Step>& steps, bool may_take_several) {
  for (const Rung& rung : kLadder) {
    desk.limits.throw_if_reached();
    const bool takes_all = may_take_several && (rung.use & kDear) != 0;
    if (tries(rung, {takes_all ? rung.rating + kSurchargeOfSeveral : 0, takes_all, true}, desk))
      break;
  }
  desk.apply(&steps);
  return desk.bound();
}

const Rung* take_step_up_to(const Rung& last, Desk& desk) {
  desk.limits.throw_if_reached();
  const Rung* const used = std::find_if(kLadder.data(), &last + 1,
                                        [&](const Rung& rung) { return tries(rung, {}, desk); });
  if (used > &last) return nullptr;
  desk.apply(nullptr);
  return used;
}

const Rung* rung_of(std::string_view technique) {
  if (technique.empty()) return nullptr;
  for (const Rung& rung : std::views::reverse(kLadder)) {
    if (std::ranges::count(words_of(rung.name, " "), technique) > 0) return &rung;
  }
  return nullptr;
}

}  // namespace sudoku::grade

std::vector<std::string> technique_names() {
  std::vector<std::string> names;
  for (const sudoku::grade::Rung& rung : sudoku::grade::ladder()) {
    for (const std::string_view name : words_of(rung.name, " ")) {
      if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }
  }
  return names;
}

}  // namespace gridsmith
