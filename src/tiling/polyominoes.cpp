// Fixed pieces are grown from their first cell. One-sided and free pieces are listed as the fixed
// ones that sort first among their images, and counted by Burnside's lemma: the number of classes
// is the mean, over the motions, of the pieces that a motion leaves as they are.
#include "tiling/polyominoes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/counting.hpp"
#include "core/threads.hpp"
#include "tiling/growth.hpp"

namespace gridsmith {
namespace tiling {
namespace {

/// The orbits of a rectangle's cells, as a graph in which a symmetric piece is connected.
class Field {
 public:
  Field(int height, int width, Symmetry symmetry, bool corners)
      : width_(width), orbits_(orbits_of(symmetry, height, width)), neighbours_(orbits_.size()) {
    std::vector<int> orbit_of(static_cast<std::size_t>(height) * width);
    for (int orbit = 0; orbit < std::ssize(orbits_); ++orbit) {
      for (const int cell : orbits_[orbit]) orbit_of[cell] = orbit;
    }
    for (int orbit = 0; orbit < std::ssize(orbits_); ++orbit) {
      const Cell cell = cell_at(orbits_[orbit].front());
      std::vector<int>& neighbours = neighbours_[orbit];
      for (int row = std::max(cell.row - 1, 0); row < std::min(cell.row + 2, height); ++row) {
        for (int column = std::max(cell.column - 1, 0); column < std::min(cell.column + 2, width);
             ++column) {
          const int other = orbit_of[(row * width) + column];
          const bool touches = corners || row == cell.row || column == cell.column;
          if (touches && other != orbit && std::ranges::count(neighbours, other) == 0) {
            neighbours.push_back(other);
          }
        }
      }
    }
  }

  [[nodiscard]] Growth growth() const { return Growth(neighbours_); }

  /// The orbits that reach the top row come first. This is how many there are.
  [[nodiscard]] int top_orbits() const {
    return static_cast<int>(
        std::ranges::count_if(orbits_, [&](const Orbit& orbit) { return orbit.front() < width_; }));
  }

  void list_cells(std::span<const int> orbits, std::vector<Cell>& cells) const {
    cells.clear();
    for (const int orbit : orbits) {
      for (const int cell : orbits_[orbit]) cells.push_back(cell_at(cell));
    }
  }

 private:
  [[nodiscard]] Cell cell_at(int index) const { return {index / width_, index % width_}; }

  int width_;
  std::vector<Orbit> orbits_;
  std::vector<std::vector<int>> neighbours_;
};

/// Looks at the limits now and then, and remembers that they were reached.
class Watch {
 public:
  explicit Watch(const Limits& limits) : limits_(&limits) {}

  bool must_stop() {
    if (++steps_ % kStepsPerCheck == 0) {
      limits_->report_nodes(kStepsPerCheck);
      has_stopped_ = limits_->reached();
    }
    return has_stopped_;
  }

  [[nodiscard]] bool has_stopped() const { return has_stopped_; }

 private:
  static constexpr std::uint64_t kStepsPerCheck = 1 << 14;

  const Limits* limits_;
  std::uint64_t steps_ = 0;
  bool has_stopped_ = false;
};

/// Room for any piece whose first cell is the middle of the top row.
Field open_field(const PolyominoOptions& options) {
  return {options.cells, (2 * options.cells) - 1, Symmetry::kNone, options.corners};
}

Symmetry freedom_of(PieceKind kind) {
  if (kind == PieceKind::kFixed) return Symmetry::kNone;
  return kind == PieceKind::kOneSided ? Symmetry::kRotate90 : Symmetry::kFull;
}

void require_size(int cells) {
  if (cells >= 1 && cells <= kMaxPolyominoCells) return;
  throw Error(fmt::format("a piece may have 1 to {} cells, not {}", kMaxPolyominoCells, cells));
}

/// Counts one of `parts` shares of the fixed pieces, which are dealt out at a small size.
std::uint64_t count_fixed(const PolyominoOptions& options, int part, int parts, Watch& watch) {
  const std::size_t size = options.cells;
  const std::size_t dealt_size = std::clamp<std::size_t>(size - 1, 1, 7);
  const Field field = open_field(options);
  std::uint64_t count = 0;
  int dealt = 0;
  std::vector<Cell> cells;
  field.growth().grow_from(options.cells - 1, [&](std::span<const int> set, int ways) {
    if (set.size() == dealt_size && dealt++ % parts != part) return false;
    if (set.size() + 1 == size && options.allow_holes) {
      count += ways;
      return false;
    }
    if (set.size() < size) return !watch.must_stop();
    field.list_cells(set, cells);
    count += static_cast<std::uint64_t>(Shape(cells).holes() == 0);
    return false;
  });
  return count;
}

/// The fixed pieces of just this height and width that have at least this symmetry.
std::uint64_t count_in_box(const PolyominoOptions& options, Symmetry symmetry, int height,
                           int width, Watch& watch) {
  const Field field(height, width, symmetry, options.corners);
  Growth growth = field.growth();
  std::uint64_t count = 0;
  std::vector<Cell> cells;
  for (int root = 0; root < field.top_orbits(); ++root) {
    growth.grow_from(root, [&](std::span<const int> set, int /*ways*/) {
      field.list_cells(set, cells);
      if (std::ssize(cells) != options.cells)
        return std::ssize(cells) < options.cells && !watch.must_stop();
      const Shape shape(cells);
      count += static_cast<std::uint64_t>(shape.height() == height && shape.width() == width &&
                                          shape.is_connected(options.corners) &&
                                          (options.allow_holes || shape.holes() == 0));
      return false;
    });
  }
  return count;
}

/// Burnside's sum, in pieces that threads can share. Each piece is already weighted.
std::vector<std::function<std::uint64_t(Watch&)>> terms_of(const PolyominoOptions& options,
                                                           int threads) {
  std::vector<std::function<std::uint64_t(Watch&)>> terms;
  const int parts = threads == 1 ? 1 : 16 * threads;
  terms.reserve(parts);
  for (int part = 0; part < parts; ++part) {
    terms.emplace_back([=](Watch& watch) { return count_fixed(options, part, parts, watch); });
  }
  const auto add_symmetric = [&](Symmetry symmetry, std::uint64_t motions) {
    for (int height = 1; height <= options.cells; ++height) {
      const int widest = options.corners ? options.cells : options.cells + 1 - height;
      for (int width = 1; width <= widest; ++width) {
        if (width != height && swaps_axes(motions_of(symmetry).back())) continue;
        terms.emplace_back([=](Watch& watch) {
          return motions * count_in_box(options, symmetry, height, width, watch);
        });
      }
    }
  };
  if (options.kind == PieceKind::kFixed) return terms;
  add_symmetric(Symmetry::kRotate180, 1);
  add_symmetric(Symmetry::kRotate90, 2);
  if (options.kind == PieceKind::kOneSided) return terms;
  add_symmetric(Symmetry::kMirrorVertical, 2);
  add_symmetric(Symmetry::kDiagonal, 2);
  return terms;
}

}  // namespace

bool for_each_shape(const PolyominoOptions& options, const Limits& limits,
                    const std::function<bool(const Shape&)>& visit) {
  require_size(options.cells);
  const Field field = open_field(options);
  Watch watch(limits);
  bool wants_more = true;
  std::vector<Cell> cells;
  field.growth().grow_from(options.cells - 1, [&](std::span<const int> set, int /*ways*/) {
    if (!wants_more) return false;
    if (std::ssize(set) < options.cells) return !watch.must_stop();
    field.list_cells(set, cells);
    const Shape shape(cells);
    if (shape.is_first_under(freedom_of(options.kind)) &&
        (options.allow_holes || shape.holes() == 0)) {
      wants_more = visit(shape);
    }
    return false;
  });
  return !watch.has_stopped();
}

}  // namespace tiling

bool for_each_polyomino(const PolyominoOptions& options,
                        const std::function<bool(const Polyomino&)>& visit,
                        const Resources& resources) {
  return tiling::for_each_shape(options, Limits(resources), [&](const tiling::Shape& shape) {
    return visit({shape.height(), shape.width(), shape.cells(), shape.symmetry(), shape.holes()});
  });
}

CountResult count_polyominoes(const PolyominoOptions& options, const Resources& resources) {
  tiling::require_size(options.cells);
  const Limits limits(resources);
  const int threads = usable_threads(resources.threads);
  const auto terms = tiling::terms_of(options, threads);
  std::atomic<std::uint64_t> sum = 0;
  std::atomic<bool> is_interrupted = false;
  const auto add = [&](std::size_t term) {
    tiling::Watch watch(limits);
    if (!is_interrupted) sum += terms[term](watch);
    if (watch.has_stopped()) is_interrupted = true;
  };
  if (threads == 1) {
    for (std::size_t term = 0; term < terms.size(); ++term) add(term);
  } else {
    with_threads(threads, [&] { for_each_in_parallel(terms.size(), add); });
  }
  return count_result(std::to_string(sum / motions_of(tiling::freedom_of(options.kind)).size()),
                      is_interrupted ? Halt::kInterrupted : Halt::kExhausted);
}

}  // namespace gridsmith
