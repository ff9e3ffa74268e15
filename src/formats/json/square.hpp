// A square of numbers, from a JSON list of rows.
#pragma once

#include <fmt/format.h>

#include <utility>

#include "core/cell_names.hpp"
#include "core/text.hpp"
#include "formats/json/value.hpp"

namespace gridsmith::formats::json {

/// Each is from 0 to `most`.
template <typename Number>
Square<Number> read_square(Value value, std::string_view key, int size, int most) {
  const auto rows = require<List>(value, key, "a list of rows");
  if (std::cmp_not_equal(rows.size(), size)) {
    throw InvalidPuzzle(
        fmt::format("{} has {}; the size is {}", key, counted(rows.size(), "row"), size));
  }
  Square<Number> square(size);
  int index = 0;
  for (const Value row : rows) {
    const auto name = [&] { return fmt::format("row {} of {}", (index / size) + 1, key); };
    List cells;
    if (row.get(cells) != simdjson::SUCCESS) refuse(name(), row, "a list");
    if (std::cmp_not_equal(cells.size(), size)) {
      throw InvalidPuzzle(
          fmt::format("{} has {}; the size is {}", name(), counted(cells.size(), "cell"), size));
    }
    for (const Value cell : cells) {
      const int number = whole_number(cell).value_or(-1);
      if (number < 0 || number > most) {
        refuse(fmt::format("{} of {}", cell_name(square.cell_at(index)), key), cell,
               most == size ? fmt::format("0 to {}", size) : "a whole number from 0");
      }
      square[index++] = static_cast<Number>(number);
    }
  }
  return square;
}

}  // namespace gridsmith::formats::json
