// Pieces made of square cells. The functions throw `Error` for a size out of range.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "gridsmith/control.hpp"
#include "gridsmith/results.hpp"
#include "gridsmith/symmetry.hpp"

namespace gridsmith {

inline constexpr int kMaxPolyominoCells = 24;

/// What may be done to a piece without making it another one.
enum class PieceKind : std::uint8_t {
  /// Shifting.
  kFixed,
  /// Turning too.
  kOneSided,
  /// Flipping over too.
  kFree,
};

struct PolyominoOptions {
  int cells = 1;
  PieceKind kind = PieceKind::kFree;
  /// Whether cells that touch at a corner are joined.
  bool corners = false;
  bool allow_holes = true;
};

struct Polyomino {
  int height = 0;
  int width = 0;
  /// In reading order.
  std::vector<Cell> cells;
  /// As it lies.
  Symmetry symmetry = Symmetry::kNone;
  /// Groups of empty cells that no steps across sides lead out of.
  int holes = 0;
};

/// Shows `visit` every piece until it returns false. False if a limit came first.
bool for_each_polyomino(const PolyominoOptions& options,
                        const std::function<bool(const Polyomino&)>& visit,
                        const Resources& resources = {});

CountResult count_polyominoes(const PolyominoOptions& options, const Resources& resources = {});

}  // namespace gridsmith
