#include "formats/typed/csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/text.hpp"
#include "formats/capacity.hpp"
#include "formats/codes/codes.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/writer.hpp"
#include "formats/typed/cells.hpp"
#include "formats/typed/line.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

using Names = std::initializer_list<std::string_view>;

/// A field that opens with one of these is a formula to a spreadsheet, unless `'` comes first.
constexpr std::string_view kFormulaStarts = "=+-@'";

struct Fields {
  std::vector<std::string> values{1};
  bool in_quotes = false;
};

Fields split_fields(std::string_view row, char delimiter) {
  Fields fields;
  for (std::size_t at = 0; at < row.size(); ++at) {
    std::string& value = fields.values.back();
    if (row[at] == '"' && fields.in_quotes && row.substr(at, 2) == "\"\"") {
      value += row[at++];
    } else if (row[at] == '"' && (fields.in_quotes || trim(value).empty())) {
      fields.in_quotes = !fields.in_quotes;
    } else if (row[at] == delimiter && !fields.in_quotes) {
      fields.values.emplace_back();
    } else {
      value += row[at];
    }
  }
  for (std::string& value : fields.values) {
    value = std::string(trim(value));
    // That apostrophe also keeps a spreadsheet from rounding a grid to a number.
    if (value.size() > 1 && value[0] == '\'' &&
        (is_one_of(value[1], kFormulaStarts) || is_digit(value[1]) || value[1] == '.')) {
      value.erase(0, 1);
    }
  }
  return fields;
}

/// The first column that has the earliest of these names, in the singular or the plural.
int column_named(const CsvHeader& header, Names names) {
  for (const std::string_view name : names) {
    for (int at = 0; at < std::ssize(header.columns); ++at) {
      const std::string column = lowered(header.columns[at]);
      if (column == name || column == std::string(name) + 's') return at;
    }
  }
  return -1;
}

/// The same, also in forms such as `solution_string` and `Solved Grid`.
int column_like(const CsvHeader& header, Names names) {
  if (const int exact = column_named(header, names); exact >= 0) return exact;
  for (int at = 0; at < std::ssize(header.columns); ++at) {
    const auto words = words_of(header.columns[at], " _-");
    const auto is_in = [](std::string_view word, Names list) {
      return std::ranges::count(list, lowered(word)) > 0;
    };
    if (words.size() == 2 && is_in(words[0], names) && is_in(words[1], {"string", "grid", "board"}))
      return at;
  }
  return -1;
}

Grid read_field(std::string_view field, std::string_view column, std::string& symbols) {
  try {
    if (lowered(field).find("e+") != std::string::npos) {
      throw InvalidPuzzle(fmt::format(
          "a spreadsheet has rounded the grid to {}; format the column as text", in_quotes(field)));
    }
    return read_one_line_grid(field, symbols);
  } catch (const InvalidPuzzle& error) {
    throw InvalidPuzzle(fmt::format("in column {}, {}", in_quotes(column), error.what()));
  }
}

Document read_puzzle_field(std::string_view field, std::string_view column,
                           const ReadOptions& options) {
  if (opens_code(field)) {
    AnyDocument any = read_code(field, {});
    if (auto* document = std::get_if<Document>(&any)) return std::move(*document);
    throw InvalidPuzzle("a table holds only Sudoku; give the links of path puzzles one to a line");
  }
  Document document{.symbols = options.symbols};
  Grid givens = read_field(field, column, document.symbols);
  document.sudoku = Sudoku(givens.size());
  document.sudoku.givens = std::move(givens);
  return document;
}

}  // namespace

std::optional<CsvHeader> read_csv_header(std::string_view line) {
  CsvHeader header{.line = std::string(line)};
  if (const std::size_t first = line.find_first_of(",;\t|"); first != std::string_view::npos) {
    header.delimiter = line[first];
  }
  header.columns = split_fields(line, header.delimiter).values;
  header.puzzle = column_like(header, {"puzzle", "quizzes", "quiz", "question", "problem", "given",
                                       "grid", "board", "sudoku"});
  header.solution = column_like(header, {"solution", "answer", "solved"});
  header.name = column_named(header, {"name", "title", "id"});
  header.author = column_named(header, {"author"});
  header.rule = column_named(header, {"diagonal", "region", "cage"});
  if (header.puzzle < 0) return std::nullopt;
  return header;
}

bool ends_in_quotes(std::string_view text, char delimiter) {
  return text.find('"') != std::string_view::npos && split_fields(text, delimiter).in_quotes;
}

Document read_csv_row(std::string_view row, const CsvHeader& header, const ReadOptions& options) {
  auto [fields, is_open] = split_fields(row, header.delimiter);
  if (is_open) throw InvalidPuzzle("a quoted field is never closed");
  while (fields.size() > header.columns.size() && fields.back().empty()) fields.pop_back();
  if (fields.size() > header.columns.size()) {
    throw InvalidPuzzle(fmt::format("the row has {} fields, but the header has {}", fields.size(),
                                    header.columns.size()));
  }
  fields.resize(header.columns.size());
  if (fields[header.puzzle] == "invalid") {
    throw InvalidPuzzle("an earlier command found this puzzle invalid");
  }

  if (header.rule >= 0 && !fields[header.rule].empty()) {
    throw InvalidPuzzle(
        fmt::format("a table cannot hold the rule in column {}; use the text format",
                    in_quotes(header.columns[header.rule])));
  }

  Document document =
      read_puzzle_field(fields[header.puzzle], header.columns[header.puzzle], options);
  std::string notes;
  for (int at = 0; at < std::ssize(fields); ++at) {
    if (at == header.puzzle || fields[at].empty()) continue;
    if (at == header.solution) {
      document.solution = read_field(fields[at], header.columns[at], document.symbols);
    } else if (at == header.name) {
      document.name = fields[at];
    } else if (at == header.author) {
      document.author = fields[at];
    } else {
      notes += fmt::format("{}{}:{}", notes.empty() ? '{' : ',', json_string(header.columns[at]),
                           json_string(fields[at]));
    }
  }
  if (!notes.empty())
    document.meta =
        document.meta.empty() ? notes + '}' : updated_object(document.meta, notes + '}');
  return document;
}

const char* classic_cells_of(std::string_view row, const CsvHeader& header) {
  if (header.rule >= 0 || row.find('"') != std::string_view::npos) return nullptr;
  row = trim(row, "\r\n");
  const char* cells = nullptr;
  std::size_t start = 0;
  for (int column = 0; column < std::ssize(header.columns) && start <= row.size(); ++column) {
    const std::size_t end = std::min(row.find(header.delimiter, start), row.size());
    if (column == header.puzzle || (column == header.solution && end > start)) {
      if (!are_classic_cells(row.substr(start, end - start))) return nullptr;
      if (column == header.puzzle) cells = &row[start];
    }
    start = end + 1;
  }
  return start > row.size() ? cells : nullptr;
}

void write_csv_row(const Document& document, std::string& out) {
  Capacity{"csv"}.require_room_for(document.sudoku);
  const auto field = [&](const Grid& grid) {
    return csv_field(spell_compactly(grid, document.symbols));
  };
  out += fmt::format("{},{},{}\n", field(document.sudoku.givens),
                     document.solution ? field(*document.solution) : "", csv_field(document.name));
}

std::string csv_field(std::string_view text) {
  std::string field(trim(printable(text)));
  if (!field.empty() && is_one_of(field[0], kFormulaStarts)) field.insert(0, "'");
  return !has_one_of(field, ",;\"") ? field : quoted_field(field);
}

std::string quoted_field(std::string_view field) {
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace gridsmith::formats
