#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "gridsmith/generate.hpp"

namespace gridsmith::tiling {

inline constexpr int kLargestPiece = 9;

/// How a square is to be cut up.
struct Rules {
  int side = 0;
  Range piece_sizes;
  std::vector<CageLimit> limits;
  Symmetry symmetry = Symmetry::kNone;
  /// Whether a piece may hang together by corners.
  bool corners = false;
};

/// A piece on the board, with its images under the symmetry. Those lie apart from it, or on it.
struct Placement {
  /// Where its cells begin in the list of all: the first piece's, and so on for each image. After
  /// them come its joints, each named by the cell above and left of a corner that a piece hangs by.
  std::uint32_t first;
  std::uint8_t pieces;
  std::uint8_t joints;
};

/// The placements of the pieces of one size. Left out are pieces with holes, and placements that
/// cut off an island that is too small for any piece.
class Placements {
 public:
  /// If there are too many, `random` picks which shapes to keep.
  Placements(const Rules& rules, int piece_size, Random random);

  [[nodiscard]] int piece_size() const { return piece_size_; }
  [[nodiscard]] bool is_complete() const { return is_complete_; }

  /// Those that lie on one of their own images come first.
  [[nodiscard]] std::span<const Placement> all() const { return all_; }
  [[nodiscard]] std::size_t self_symmetric_count() const { return self_symmetric_count_; }

  [[nodiscard]] std::span<const std::uint16_t> cells_of(Placement placement) const {
    return std::span(cells_).subspan(placement.first, placement.pieces * piece_size_);
  }
  [[nodiscard]] std::span<const std::uint16_t> joints_of(Placement placement) const {
    return std::span(cells_).subspan(placement.first + cells_of(placement).size(),
                                     placement.joints);
  }

 private:
  int piece_size_;
  bool is_complete_ = true;
  std::vector<Placement> all_;
  std::size_t self_symmetric_count_ = 0;
  std::vector<std::uint16_t> cells_;
};

}  // namespace gridsmith::tiling
