#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "gridsmith/generate.hpp"
#include "gridsmith/grade.hpp"

namespace gridsmith {

inline constexpr Rating kNoBound = Range::kOpenEnd;

struct Grading {
  Grade grade;
  Rating rating;
};

/// Whether a generator should lean toward easy puzzles from the start.
constexpr bool is_gentle(std::optional<Grade> wanted) {
  return wanted.value_or(Grade::kMedium) < Grade::kMedium;
}

/// How one genre's ratings fall into grades.
struct Scale {
  [[nodiscard]] Range ratings_of(Grade grade) const {
    const auto at = static_cast<std::size_t>(grade);
    return {at == 0 ? 0 : ceilings[at - 1] + 1, ceilings[at]};
  }

  [[nodiscard]] Grade grade_of(Rating rating) const {
    return static_cast<Grade>(std::ranges::lower_bound(ceilings, rating) - ceilings.begin());
  }

  /// The highest rating of each grade.
  std::array<Rating, kGradeNames.size()> ceilings;
};

}  // namespace gridsmith
