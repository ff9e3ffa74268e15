// Tells a generation's repeats. Two puzzles that share one by chance only cost the later its place.
#pragma once

#include <bit>
#include <cstdint>

#include "core/random.hpp"
#include "gridsmith/paths.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::api {

template <typename Values>
std::uint64_t with_values(std::uint64_t print, const Values& values) {
  for (const std::uint64_t value : values.values())
    print = std::rotl(print * 0x9E3779B97F4A7C15, 23) + value;
  return print;
}

inline std::uint64_t fingerprint(const Sudoku& puzzle) {
  std::uint64_t print = with_values(puzzle.diagonals ? 1 : 0, puzzle.givens);
  if (puzzle.regions) print = with_values(print, *puzzle.regions);
  if (!puzzle.cages.empty()) print = with_values(print, sudoku::cage_numbers(puzzle));
  for (const Cage& cage : puzzle.cages) print = scrambled(print) + cage.sum.value_or(0);
  return print;
}

inline std::uint64_t fingerprint(const PathPuzzle& puzzle) {
  return with_values(with_values(0, puzzle.clues), puzzle.regions);
}

}  // namespace gridsmith::api
