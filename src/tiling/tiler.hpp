// Cuts a square into polyominoes by exact cover.
//
// The primary items are the orbits of cells under the symmetry, and an option is a placement with
// its images. Each limit on the number of pieces is an at-most item, and each corner that pieces
// could hang by is a secondary one.
//
// There are far more large pieces than small ones, so a random cover of them all would be nearly
// all large. Each attempt therefore draws a share of each size, in a random order. Self-symmetric
// placements are few and are needed along the axes, so those not drawn still follow, as a last
// resort. An attempt that fails or runs long gives way to one with more placements.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/effort.hpp"
#include "gridsmith/cover.hpp"
#include "tiling/placements.hpp"

namespace gridsmith::tiling {

/// By cell, the number of its piece.
using Tiling = Square<int>;

class Tiler {
 public:
  /// Throws `Error` if the sizes and limits cannot add up to the square.
  Tiler(Rules rules, const Random& random);

  /// Nothing if the budget ran out. Throws `Error` if it proves that there is no tiling.
  std::optional<Tiling> draw(Effort& effort) const;

  /// Throws `Error` if there are too many placements to list.
  [[nodiscard]] CountResult count(const Resources& resources) const;

 private:
  struct Option {
    const Placements* pool;
    Placement placement;
  };

  /// `richness` scales the shares that are drawn.
  std::vector<Option> thinned_options(std::uint64_t richness, Random& random) const;
  /// Drops the options that a limit rules out on their own.
  [[nodiscard]] CoverProblem problem_of(std::vector<Option>& options, Random& random) const;
  [[nodiscard]] CoverFilter filter_of(const std::vector<Option>& options) const;
  [[nodiscard]] Tiling tiling_of(const std::vector<Option>& options, const Cover& cover) const;

  Rules rules_;
  /// By cell, the number of its orbit if it is the first there, and otherwise -1.
  std::vector<int> orbit_numbers_;
  int orbit_count_ = 0;
  std::vector<Placements> pools_;
  std::size_t placement_count_ = 0;
};

}  // namespace gridsmith::tiling
