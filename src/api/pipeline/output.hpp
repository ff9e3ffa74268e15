// The output formats, as the verbs choose among them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "api/pipeline/entry.hpp"
#include "formats/table.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::api {

struct Outcome {
  Status status;
  /// A limit ended the work.
  bool interrupted = false;
  std::optional<Grade> grade;
  /// What it wrote says how far it got, and so is worth having even after cancellation.
  bool has_bounds = false;
};

/// The formats that hold results. Any other holds puzzles.
enum class Style : std::uint8_t { kLine, kJson, kCsv, kPretty, kPuzzles };

/// Throws `Error` if there is no such format.
Style style_of(std::string_view format);

/// The same for a verb that has no puzzles to write.
Style result_style_of(std::string_view format, std::string_view verb);

/// Null for `pretty`.
const formats::PuzzleFormat* puzzle_format(std::string_view format);

/// Among puzzles, in a form that the next verb passes on.
void write_failed_puzzle(Style style, const formats::Failure& failure, std::string& out);

/// Among the results of `count` or `check`.
void write_failed_result(Style style, const formats::Failure& failure, std::string& out);

/// The line above a drawing: the puzzle's name or number, and then the verdict if there is one.
std::string caption(formats::Subject subject, std::string_view verdict);

/// The givens, or one solution, or two with the cells where they differ marked.
std::string draw_solutions(const Document& document, const formats::SolveView& result, bool styled);
std::string draw_solutions(const PathDocument& document, std::span<const Paths> solutions,
                           bool styled);

}  // namespace gridsmith::api
