#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/cell_names.hpp"
#include "gridsmith/document.hpp"

namespace gridsmith::sudoku {

inline constexpr int kClassicSize = 9;
inline constexpr int kClassicCells = kClassicSize * kClassicSize;

/// Where two grids of this size, in reading order, differ. `other` may be empty.
std::vector<Cell> differing_cells(std::span<const Digit> one, std::span<const Digit> other,
                                  int size);

/// Throws `InvalidPuzzle` unless the size is one that we support.
void require_size(long long size);

/// Throws `InvalidPuzzle` if this describes no puzzle. The engines rely on it having passed.
void validate(const Sudoku& puzzle);
void validate(const Document& document);

/// The same partition, numbered from 0 in the order that reading meets its parts.
Regions renumbered(const Regions& regions);

/// By cell, the number of its cage, from 1; 0 outside the cages.
Square<int> cage_numbers(const Sudoku& puzzle);

int count_clues(const Grid& givens);

bool has_sums(const Sudoku& puzzle);
bool has_usual_boxes(const Sudoku& puzzle);

/// Usual boxes and no further rule, so that the givens alone describe it.
bool is_plain(const Sudoku& puzzle);

/// A plain 9×9.
bool is_classic(const Sudoku& puzzle);

}  // namespace gridsmith::sudoku
