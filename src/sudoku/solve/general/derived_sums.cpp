// A union of houses has a known total. Take away the cages that lie in it, and few cells may be
// left: those that cages leave uncovered inside (innies), less those that stick out (outies).
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku {
namespace {

/// How to account for a cage that lies partly inside the area.
enum class Straddler : std::uint8_t { kInnies, kOuties, kFewerCells };

class SumFinder {
 public:
  explicit SumFinder(Constraints& constraints)
      : constraints_(constraints),
        cages_(constraints.distinct_sums),
        cage_of_(constraints.area, kNoCage),
        in_area_(constraints.area),
        cells_inside_(cages_.size()),
        straddlers_(cages_.size()) {
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      for (const CellIndex cell : constraints[cages_[cage].cells]) {
        cage_of_[cell] = static_cast<int>(cage);
      }
      known_.push_back(fingerprint(constraints[cages_[cage].cells], {}));
    }
  }

  /// Looks at runs among `count` houses that do not overlap: all those from the first house, and
  /// the others up to the height of a band.
  void scan_runs(int first_house, int count) {
    int longest_inner_run = 1;
    while (longest_inner_run * longest_inner_run < count) ++longest_inner_run;
    for (int start = first_house; start < first_house + count; ++start) {
      std::ranges::fill(in_area_, 0);
      std::ranges::fill(cells_inside_, 0);
      uncaged_.clear();
      const int longest = start == first_house ? count : longest_inner_run;
      const int end = std::min(first_house + count, start + longest);
      for (int house = start; house < end; ++house) {
        extend_area(house);
        houses_ = {start, house - start + 1};
        examine_area(houses_.count);
      }
    }
  }

 private:
  static constexpr int kNoCage = -1;

  void extend_area(int house) {
    for (const CellIndex cell : constraints_.house(house)) {
      in_area_[cell] = 1;
      if (cage_of_[cell] == kNoCage) {
        uncaged_.push_back(cell);
      } else {
        ++cells_inside_[cage_of_[cell]];
      }
    }
  }

  void examine_area(int houses) {
    int total = houses * constraints_.house_total();
    std::size_t innies = uncaged_.size();
    std::size_t outies = innies;
    std::size_t fewest = innies;
    std::size_t straddler_count = 0;
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      const std::uint32_t inside = cells_inside_[cage];
      const std::uint32_t outside = cages_[cage].cells.count - inside;
      const std::uint32_t straddles = std::min({inside, outside, 1U});
      total -= cages_[cage].total * static_cast<int>(outside == 0);
      innies += inside * straddles;
      outies += outside * straddles;
      fewest += std::min(inside, outside);
      straddlers_[straddler_count] = cage;
      straddler_count += straddles;
    }
    const auto add = [&](Straddler rule) {
      add_sum(std::span(straddlers_).first(straddler_count), total, rule);
    };
    const std::size_t most = kMostSignedCells;
    // The innies of one house differ, which makes a longer list useful.
    if (innies <= most || (houses == 1 && std::cmp_less_equal(innies + 3, constraints_.size))) {
      add(Straddler::kInnies);
    }
    if (outies <= most) add(Straddler::kOuties);
    if (fewest <= most && fewest < std::min(innies, outies)) add(Straddler::kFewerCells);
  }

  /// `total` is what the cages that lie wholly in the area leave of its total.
  void add_sum(std::span<const std::size_t> straddlers, int total, Straddler rule) {
    added_ = uncaged_;
    subtracted_.clear();
    for (const std::size_t cage : straddlers) {
      const bool by_outies =
          rule == Straddler::kOuties ||
          (rule == Straddler::kFewerCells && 2 * cells_inside_[cage] > cages_[cage].cells.count);
      if (by_outies) total -= cages_[cage].total;
      for (const CellIndex cell : constraints_[cages_[cage].cells]) {
        if (by_outies == (in_area_[cell] == 0)) (by_outies ? subtracted_ : added_).push_back(cell);
      }
    }
    if (added_.empty()) {
      added_.swap(subtracted_);
      total = -total;
    }
    keep(total);
  }

  void keep(int total) {
    if (added_.empty()) {
      constraints_.impossible |= total != 0;
      return;
    }
    const std::uint64_t print = fingerprint(added_, subtracted_);
    if (std::ranges::find(known_, print) != known_.end()) return;
    known_.push_back(print);

    if (subtracted_.empty() && all_differ(added_)) {
      constraints_.add_distinct_sum(constraints_.store(added_), total);
      constraints_.distinct_sums.back().houses = houses_;
      return;
    }
    const int added = static_cast<int>(added_.size());
    added_.insert(added_.end(), subtracted_.begin(), subtracted_.end());
    constraints_.signed_sums.push_back({constraints_.store(added_), added, total, houses_});
  }

  [[nodiscard]] bool all_differ(Cells cells) const {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (!constraints_.must_differ(cells[i], cells[j])) return false;
      }
    }
    return true;
  }

  /// The same for any order of the cells, and with the sides swapped. A collision would only cost
  /// a redundant constraint.
  static std::uint64_t fingerprint(Cells added, Cells subtracted) {
    const auto mix = [](Cells cells) {
      std::uint64_t sum = 0;
      for (const CellIndex cell : cells) {
        const std::uint64_t spread = (cell + std::uint64_t{1}) * 0x9E3779B97F4A7C15;
        sum += spread * (spread >> 29);
      }
      return sum;
    };
    const std::uint64_t difference = mix(added) - mix(subtracted);
    return std::min(difference, 0 - difference);
  }

  Constraints& constraints_;
  const std::vector<DistinctSum> cages_;
  HouseRun houses_;
  std::vector<int> cage_of_;
  std::vector<std::uint8_t> in_area_;
  std::vector<std::uint32_t> cells_inside_;
  std::vector<std::size_t> straddlers_;
  std::vector<CellIndex> uncaged_;
  std::vector<CellIndex> added_;
  std::vector<CellIndex> subtracted_;
  std::vector<std::uint64_t> known_;
};

}  // namespace

void derive_sums(Constraints& constraints) {
  if (constraints.distinct_sums.empty()) return;
  SumFinder finder(constraints);
  const int size = constraints.size;
  const int families = constraints.has_regions ? 3 : 2;
  for (int family = 0; family < families; ++family) finder.scan_runs(family * size, size);
  for (int diagonal = families * size; diagonal < constraints.house_count; ++diagonal) {
    finder.scan_runs(diagonal, 1);
  }
}

}  // namespace gridsmith::sudoku
