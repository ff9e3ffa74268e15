// Bands meet only through their columns. So a band matters only by its "cuts": how each of its
// boxes cuts the nine digits into three columns. The count is the sum, over the cuts of the three
// bands that fit together, of the product of the numbers of bands that have those cuts.
//
// Relabelling fixes the first cut of the top band. Its other two then fall into a few classes under
// the relabellings that keep the first, and all in a class have equally many completions.
#include "sudoku/solve/band_classes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <numeric>
#include <vector>

#include "core/bits.hpp"

namespace gridsmith::sudoku {
namespace {

constexpr unsigned kAllDigits = 0777;

/// Three sets of three digits, as bits.
using Cut = std::array<unsigned, 3>;
/// By digit, its new name.
using Relabelling = std::array<int, 9>;

class Cuts {
 public:
  /// Their order within a cut does not count, and the first is {123, 456, 789}.
  Cuts() {
    for (unsigned low = 0; low <= kAllDigits; ++low) {
      for (unsigned middle = low; middle <= kAllDigits && count_bits(low) == 3; ++middle) {
        const unsigned high = kAllDigits ^ low ^ middle;
        if (count_bits(middle) != 3 || (low & middle) != 0 || high < middle) continue;
        numbers_[{low, middle, high}] = static_cast<int>(all_.size());
        all_.push_back({low, middle, high});
      }
    }
  }

  [[nodiscard]] int count() const { return static_cast<int>(all_.size()); }
  const Cut& operator[](int number) const { return all_[number]; }

  [[nodiscard]] int number_of(Cut cut) const {
    std::ranges::sort(cut);
    return numbers_.at(cut);
  }

  /// By cut, the cut that it becomes.
  [[nodiscard]] std::vector<int> images_under(const Relabelling& names) const {
    std::vector<int> images;
    for (const Cut& cut : all_) {
      Cut image{};
      for (int digit = 0; digit < 9; ++digit) {
        for (int part = 0; part < 3; ++part)
          image[part] |= ((cut[part] >> digit) & 1) << names[digit];
      }
      images.push_back(number_of(image));
    }
    return images;
  }

 private:
  std::vector<Cut> all_;
  std::map<Cut, int> numbers_;
};

/// The cuts whose parts each take one digit from each part of this one.
std::vector<int> across(const Cuts& cuts, const Cut& cut) {
  std::vector<int> found;
  for (int other = 0; other < cuts.count(); ++other) {
    const auto crosses = [&](unsigned part) {
      return std::ranges::all_of(cut, [&](unsigned mine) { return (mine & part) != 0; });
    };
    if (std::ranges::all_of(cuts[other], crosses)) found.push_back(other);
  }
  return found;
}

/// The 56 ways in which two more boxes complete three lines through one box.
std::vector<std::array<int, 2>> completions(const Cuts& cuts, const Cut& first) {
  std::vector<std::array<int, 2>> found;
  for (int number = 0; number < cuts.count(); ++number) {
    Cut second = cuts[number];
    do {
      Cut third{};
      for (int line = 0; line < 3; ++line) third[line] = kAllDigits & ~first[line] & ~second[line];
      if (std::ranges::all_of(third, [](unsigned part) { return count_bits(part) == 3; }))
        found.push_back({number, cuts.number_of(third)});
    } while (std::ranges::next_permutation(second).found);
  }
  return found;
}

class GridCount {
 public:
  GridCount() : bands_(cuts_.count() * cuts_.count()) {
    for (int cut = 0; cut < cuts_.count(); ++cut) {
      completions_.push_back(completions(cuts_, cuts_[cut]));
      across_.push_back(across(cuts_, cuts_[cut]));
      to_first_.push_back(cuts_.images_under(names_that_make_first(cuts_[cut])));
    }
    count_bands();
  }

  [[nodiscard]] mpz_class total() const {
    mpz_class sum = 0;
    for (const auto& [pair, members] : classes()) {
      sum += mpz_class(members) * bands_[pair] *
             lower_bands(pair / cuts_.count(), pair % cuts_.count());
    }
    // Any first cut, and any order of the columns in each of the top band's boxes.
    return sum * cuts_.count() * 6 * 6 * 6;
  }

 private:
  static Relabelling names_that_make_first(const Cut& cut) {
    Relabelling names{};
    int next = 0;
    for (const unsigned part : cut) {
      for (unsigned digits = part; digits != 0; digits &= digits - 1)
        names[std::countr_zero(digits)] = next++;
    }
    return names;
  }

  [[nodiscard]] int pair_of(int one, int other) const { return (one * cuts_.count()) + other; }

  /// A box is fixed by its cuts into rows and into columns, which must cross.
  void count_bands() {
    for (const int rows : across_[0]) {
      for (const auto [second_rows, third_rows] : completions_[rows]) {
        for (const int second : across_[second_rows]) {
          // In each order of the three rows.
          for (const int third : across_[third_rows]) bands_[pair_of(second, third)] += 6;
        }
      }
    }
  }

  [[nodiscard]] std::uint64_t bands_with(int first, int second, int third) const {
    return bands_[pair_of(to_first_[first][second], to_first_[first][third])];
  }

  [[nodiscard]] std::uint64_t lower_bands(int second, int third) const {
    std::uint64_t count = 0;
    for (const auto left : completions_[0]) {
      for (const auto middle : completions_[second]) {
        for (const auto right : completions_[third])
          count +=
              bands_with(left[0], middle[0], right[0]) * bands_with(left[1], middle[1], right[1]);
      }
    }
    return count;
  }

  /// One pair of cuts from each class, and how many the class has.
  [[nodiscard]] std::map<int, int> classes() const {
    const std::array keeps_first = {cuts_.images_under({1, 0, 2, 3, 4, 5, 6, 7, 8}),
                                    cuts_.images_under({1, 2, 0, 3, 4, 5, 6, 7, 8}),
                                    cuts_.images_under({3, 4, 5, 0, 1, 2, 6, 7, 8}),
                                    cuts_.images_under({3, 4, 5, 6, 7, 8, 0, 1, 2})};
    std::map<int, int> sizes;
    std::vector<bool> is_seen(bands_.size());
    std::vector<int> members;
    const auto reach = [&](int pair) {
      if (!is_seen[pair]) members.push_back(pair);
      is_seen[pair] = true;
    };
    for (int pair = 0; pair < std::ssize(bands_); ++pair) {
      members.clear();
      reach(pair);
      for (std::size_t done = 0; done < members.size();) {
        const int member = members[done++];
        const int second = member / cuts_.count();
        const int third = member % cuts_.count();
        for (const auto& image : keeps_first) reach(pair_of(image[second], image[third]));
        // Boxes may change places too.
        reach(pair_of(third, second));
        reach(pair_of(to_first_[second][0], to_first_[second][third]));
      }
      if (!members.empty()) sizes[pair] = static_cast<int>(members.size());
    }
    return sizes;
  }

  Cuts cuts_;
  // By cut.
  std::vector<std::vector<std::array<int, 2>>> completions_;
  std::vector<std::vector<int>> across_;
  std::vector<std::vector<int>> to_first_;
  /// By the second and third cuts, how many bands have those and the first, with the columns of
  /// each box in one given order.
  std::vector<std::uint64_t> bands_;
};

}  // namespace

mpz_class count_classic_grids() {
  return GridCount().total();
}

}  // namespace gridsmith::sudoku
