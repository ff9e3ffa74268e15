// A naive solver, and seeded random puzzles to hold the engines against it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/paths.hpp"

namespace gridsmith::testing {

/// Tries each digit in the tightest cell, and deduces nothing. It shares no code with the engines.
std::vector<Grid> naive_solutions(const Sudoku& puzzle, std::size_t most);

struct Variant {
  int size = 9;
  bool latin = false;
  bool jigsaw = false;
  bool killer = false;
  bool diagonals = false;
};

class RandomPuzzles {
 public:
  explicit RandomPuzzles(std::uint32_t seed) : random_(seed) {}

  int below(int bound) { return static_cast<int>(random_() % bound); }

  Variant variant(int size);

  /// Keeps about this share of a filled grid's digits. One puzzle in four gets a wrong clue, so
  /// they come with no, one and many solutions.
  Sudoku puzzle(const Variant& variant, int percent_given);

  /// A classic puzzle under a random one of its symmetries, relabelled.
  Grid scrambled(const Grid& classic);

 private:
  Grid filled_grid(int size);
  void bend_regions(const Grid& grid, Regions& regions);
  std::vector<Cage> cages(const Grid& grid);

  std::mt19937 random_;
};

/// Parses one puzzle in any format.
Document document_from(std::string_view text);
PathDocument path_document_from(std::string_view text);

std::string json_of(const Sudoku& puzzle);

bool solves(const Grid& grid, const Sudoku& puzzle);

/// Runs `test` once on each instruction set that this machine has.
void on_every_simd(const std::function<void()>& test);

/// Set by `scripts/test --full`.
bool is_full_run();

/// A unique classic puzzle, and its solution.
inline const std::string kPuzzle =
    ".8.5.......492...8.69.......9..65.8.81.....36.7.41..5.......29.6...798.......2.1.";
inline const std::string kSolution =
    "281546379734921568569783124492365781815297436376418952158634297623179845947852613";

}  // namespace gridsmith::testing
