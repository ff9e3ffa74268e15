#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridsmith::formats {

struct CsvHeader;

/// No puzzle takes this much text. It bounds the memory that reading needs.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{8} << 20;

enum class Syntax : std::uint8_t {
  kLine,
  kGrid,
  kCsvRow,
  kText,
  kJson,
  // Stretches that the splitter refuses.
  kLinesOrGrid,
  kSmallOrShort,
  kTooLong,
  kNotText,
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

enum class InputFormat : std::uint8_t { kAuto, kLine, kGrid, kCsv, kText, kJson };

struct ReadOptions {
  InputFormat from = InputFormat::kAuto;
  /// Empty to tell the alphabet from each puzzle.
  std::string symbols;
};

}  // namespace gridsmith::formats
