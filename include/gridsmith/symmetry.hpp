#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridsmith {

/// The ten ways in which a figure on a square grid can be symmetric.
enum class Symmetry : std::uint8_t {
  kNone,
  kRotate180,
  kRotate90,
  /// Swaps top and bottom.
  kMirrorHorizontal,
  /// Swaps left and right.
  kMirrorVertical,
  kMirrorBoth,
  /// A mirror from the top left to the bottom right.
  kDiagonal,
  kAntidiagonal,
  kDiagonalBoth,
  kFull,
};

inline constexpr std::array<std::string_view, 10> kSymmetryNames = {
    "none",        "rotate180", "rotate90",     "mirror-horizontal", "mirror-vertical",
    "mirror-both", "diagonal",  "antidiagonal", "diagonal-both",     "full",
};

constexpr std::string_view name_of(Symmetry symmetry) {
  return kSymmetryNames[static_cast<std::size_t>(symmetry)];
}

}  // namespace gridsmith
