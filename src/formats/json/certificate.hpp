// `meta.certificate`, and the cells that a document's `meta` points out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridsmith/document.hpp"
#include "sudoku/theory/certificate.hpp"

namespace gridsmith::formats {

/// The keys `lower_bound` and `certificate`, without braces. `grids` is how many such grids there
/// are.
std::string certificate_fields(const sudoku::Certificate& certificate, const CountResult& grids);

/// Nothing if there is none. Throws `InvalidPuzzle` if it is not well formed.
std::optional<sudoku::Certificate> read_certificate(const Document& document);

/// For a picture: the squares of a certificate, or an unavoidable set. None if they are not well
/// formed.
std::vector<std::vector<Cell>> marked_sets(const Document& document);

}  // namespace gridsmith::formats
