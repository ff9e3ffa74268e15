#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gridsmith/io.hpp"

namespace gridsmith::formats {

struct CsvHeader;

using gridsmith::AnyDocument;

/// No Sudoku takes this much text, and no path puzzle or XML file the second. They bound the memory
/// that reading needs.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{8} << 20;
inline constexpr std::size_t kMaxPathRecordBytes = std::size_t{256} << 20;

enum class Syntax : std::uint8_t {
  kLine,
  kGrid,
  kCsvRow,
  kText,
  kJson,
  kCode,
  kSdk,
  kSdx,
  /// The splitter hands on its games as records of their own.
  kOpenSudoku,
  kPzprv3,
  kPathText,
  kNumberlinkGrid,
  kFlowGrid,
  // Stretches that the splitter refuses.
  kLinesOrGrid,
  kSmallOrShort,
  kTooLong,
  kNotText,
  /// The text is the cause.
  kRefused,
};

/// The text of one puzzle, with its line ending, cut from the input but not yet parsed.
struct Record {
  std::string_view text;
  /// Where it begins, from 1.
  std::uint64_t line = 0;
  Syntax syntax = Syntax::kLine;
  /// The path for bulk input: if the record is known to be a valid classic 9×9, where in the text
  /// its 81 cells begin, so that it need not be parsed. Otherwise -1.
  int classic_cells = -1;
};

enum class InputFormat : std::uint8_t {
  kAuto,
  kLine,
  kGrid,
  kCsv,
  kText,
  kJson,
  kCode,
  kPzprv3,
  kNumberlink,
  kFlow
};

struct ReadOptions {
  InputFormat from = InputFormat::kAuto;
  /// Empty to tell the alphabet from each puzzle.
  std::string symbols;
  /// Rules to add to each path puzzle that can take them.
  bool fill = false;
  bool no_self_touch = false;
  /// Which one, if `from` is `kCode`.
  std::string_view code;
};

}  // namespace gridsmith::formats
