#pragma once

#include <string>

#include "gridsmith/picture.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith {

struct BookOptions {
  PainterMaker make_painter = nullptr;
  std::string title = "Puzzles";
  std::string subtitle;
  std::string author;
  PageOptions pages;
  /// Text of 16 points or more, and boards with room for such type.
  bool large_print = false;
};

/// Solves and grades the stream's puzzles, and gives the sink a PDF that is ready to print. If one
/// is invalid, not proved unique, a repeat or too dense for the paper, it reports each such puzzle
/// and writes nothing. Throws `Error` for options that cannot be met.
Summary book(const Stream& stream, const BookOptions& options);

}  // namespace gridsmith
