// Parsed JSON, and messages about its values.
#pragma once

#include <simdjson.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/sudoku.hpp"

namespace gridsmith::formats::json {

using Value = simdjson::dom::element;
using List = simdjson::dom::array;
using Object = simdjson::dom::object;

/// Valid until this thread parses again. Throws `InvalidPuzzle` with the line and the column.
Object parse_object(std::string_view text);

/// Throws `InvalidPuzzle` to say that `what` has this value, and what was expected.
[[noreturn]] void refuse(std::string_view what, Value value, std::string_view expected);

/// The value as a `Type`, or a refusal.
template <typename Type>
Type require(Value value, std::string_view what, std::string_view expected) {
  Type result{};
  if (value.get(result) != simdjson::SUCCESS) refuse(what, value, expected);
  return result;
}

std::optional<int> whole_number(Value value);

bool is_text(Value value, std::string_view text);

/// Null counts as absent.
std::optional<Value> field(Object object, std::string_view key);

/// Empty if it is absent.
std::string text_at(Object object, std::string_view key);
/// The same for an object, as compact JSON.
std::string object_at(Object object, std::string_view key);

/// Those of a list, which may be absent.
std::vector<Object> objects_at(Object object, std::string_view key);

/// From `[row, column]`.
std::optional<Cell> cell_of(Value value);

/// Those that the documents of all genres have.
template <typename AnyGenre>
void read_shared_fields(Object object, AnyGenre& document) {
  document.name = text_at(object, "name");
  document.author = text_at(object, "author");
  document.symbols = text_at(object, "symbols");
  document.state = object_at(object, "state");
  document.meta = object_at(object, "meta");
}

/// Refuses any other key, and any key that occurs twice, since either could drop a rule.
void allow_only(Object object, std::initializer_list<std::string_view> keys,
                std::string_view where);

}  // namespace gridsmith::formats::json
