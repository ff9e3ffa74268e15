// What the tests know of shapes and symmetries. It shares no code with the generators.
#pragma once

#include <set>
#include <vector>

#include "gridsmith/generate.hpp"

namespace gridsmith::testing {

using Piece = std::set<Cell>;

std::vector<Symmetry> all_symmetries();

std::set<Piece> cages_of(const Sudoku& puzzle);
std::set<Piece> regions_of(const Sudoku& puzzle);
Piece clue_cells_of(const Sudoku& puzzle);

/// Whether the symmetry takes each piece to one of them.
bool have_symmetry(const std::set<Piece>& pieces, Symmetry symmetry, int size);

bool is_connected(const Piece& piece, bool corners);

/// With the seed `test`, unless the options have one.
std::vector<Document> generated(GenerateOptions options, const Resources& resources = {});

}  // namespace gridsmith::testing
