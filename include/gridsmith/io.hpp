// Puzzles from text and to text, in every format of docs/formats.md and docs/exchange.md.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gridsmith/document.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/paths.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith {

using AnyDocument = std::variant<Document, PathDocument>;

// Of the options, these use the ones for reading. They throw `InvalidPuzzle`, whose line counts
// from the start of the text.

/// The text must hold exactly one.
AnyDocument read_puzzle(std::string_view text, const StreamOptions& options = {});
std::vector<AnyDocument> read_puzzles(std::string_view text, const StreamOptions& options = {});

/// As a whole file in one of `output_formats()` or `export_formats()`. Throws `InvalidPuzzle` if
/// the format cannot hold the puzzle, and `Error` if there is no such format.
std::string write_puzzle(const AnyDocument& document, std::string_view format = "json");

}  // namespace gridsmith
