#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/motions.hpp"
#include "sudoku/generate/candidate.hpp"
#include "sudoku/generate/finder.hpp"
#include "sudoku/generate/layouts.hpp"

namespace gridsmith::sudoku {

/// Makes candidates, each from the seed, the options and its index alone. One object serves all
/// threads.
class Generator {
 public:
  /// The options must have been settled, and must outlive this.
  Generator(const GenerateOptions& options, std::string_view seed);

  /// Whether candidates are far cheaper by the thousand.
  [[nodiscard]] bool works_in_bulk() const;

  /// Which template a candidate is made from, if there are any.
  [[nodiscard]] std::size_t template_of(std::uint64_t index) const {
    return template_order_[index % template_order_.size()];
  }

  /// Each candidate gets the time limit afresh.
  [[nodiscard]] std::vector<Candidate> make(std::span<const std::uint64_t> indices,
                                            const Resources& resources) const;

 private:
  Candidate make_one(std::uint64_t index, Effort& effort) const;
  std::string complaint_about_filling(const Sudoku& layout, Finder& finder, Effort& effort) const;
  Candidate make_from_filling(Sudoku layout, Effort& effort) const;

  const GenerateOptions* options_;
  Random random_;
  Sudoku blank_;
  Layouts layouts_;
  std::vector<Orbit> clue_orbits_;
  std::vector<std::size_t> template_order_;
};

}  // namespace gridsmith::sudoku
