#include "formats/json/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats::json {
namespace {

constexpr std::size_t kMaxNesting = 64;

/// The parser's own words, after its error code and its idea of the position.
std::string cause_of(const nlohmann::json::exception& error) {
  std::string_view message = error.what();
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return printable(message.substr(0, message.find("; last read")).substr(0, 200));
}

/// simdjson is many times faster, but only nlohmann-json says where a text is broken.
[[noreturn]] void explain(std::string_view text, simdjson::error_code code) {
  if (code == simdjson::MEMALLOC) throw std::bad_alloc();
  if (code == simdjson::DEPTH_ERROR) {
    throw InvalidPuzzle(fmt::format("the JSON nests deeper than {} levels", kMaxNesting));
  }
  try {
    const auto keep_nothing = [](int /*depth*/, auto /*event*/, const auto& /*value*/) {
      return false;
    };
    [[maybe_unused]] const auto nothing = nlohmann::json::parse(text, keep_nothing);
  } catch (const nlohmann::json::parse_error& error) {
    const auto lines = lines_of(text.substr(0, error.byte));
    throw InvalidPuzzle(fmt::format("broken JSON at column {}: {}",
                                    lines.empty() ? 1 : lines.back().size(), cause_of(error)),
                        lines.empty() ? 0 : static_cast<int>(lines.size()) - 1);
  } catch (const nlohmann::json::exception& error) {
    throw InvalidPuzzle("broken JSON: " + cause_of(error));
  }
  if (code == simdjson::NUMBER_ERROR) throw InvalidPuzzle("a whole number needs more than 64 bits");
  throw InvalidPuzzle(fmt::format("broken JSON: {}", simdjson::error_message(code)));
}

}  // namespace

Object parse_object(std::string_view text) {
  static thread_local simdjson::dom::parser parser;
  text = trim(text, "\r\n");
  simdjson::error_code code = simdjson::SUCCESS;
  if (parser.max_depth() != kMaxNesting + 1) code = parser.allocate(text.size(), kMaxNesting + 1);
  Value value;
  if (code == simdjson::SUCCESS) code = parser.parse(text.data(), text.size()).get(value);
  if (code != simdjson::SUCCESS) explain(text, code);
  return require<Object>(value, "the JSON", "an object");
}

void refuse(std::string_view what, Value value, std::string_view expected) {
  std::string_view text;
  const bool is_string = value.get(text) == simdjson::SUCCESS;
  throw InvalidPuzzle(fmt::format(
      "{} is {}; expected {}", what,
      is_string ? "the text " + in_quotes(text) : in_quotes(simdjson::minify(value)), expected));
}

std::optional<int> whole_number(Value value) {
  double number = 0;
  if (value.get(number) != simdjson::SUCCESS ||
      std::abs(number) > std::numeric_limits<int>::max()) {
    return std::nullopt;
  }
  const int whole = static_cast<int>(number);
  return whole == number ? std::optional(whole) : std::nullopt;
}

bool is_text(Value value, std::string_view text) {
  std::string_view actual;
  return value.get(actual) == simdjson::SUCCESS && actual == text;
}

std::string text_at(Object object, std::string_view key) {
  const auto value = field(object, key);
  return std::string(value ? require<std::string_view>(*value, key, "text in quotes") : "");
}

std::string object_at(Object object, std::string_view key) {
  const auto value = field(object, key);
  return value ? simdjson::minify(require<Object>(*value, key, "an object")) : "";
}

std::vector<Object> objects_at(Object object, std::string_view key) {
  std::vector<Object> objects;
  if (const auto list = field(object, key)) {
    for (const Value item : require<List>(*list, key, "a list"))
      objects.push_back(require<Object>(item, fmt::format("an item of {}", key), "an object"));
  }
  return objects;
}

std::optional<Cell> cell_of(Value value) {
  List pair;
  if (value.get(pair) != simdjson::SUCCESS || pair.size() != 2) return std::nullopt;
  const std::optional<int> row = whole_number(*pair.begin());
  const std::optional<int> column = whole_number(*++pair.begin());
  if (!row || !column) return std::nullopt;
  return Cell{*row, *column};
}

std::optional<Value> field(Object object, std::string_view key) {
  Value value;
  if (object[key].get(value) != simdjson::SUCCESS || value.is_null()) return std::nullopt;
  return value;
}

void allow_only(Object object, std::initializer_list<std::string_view> keys,
                std::string_view where) {
  std::uint64_t seen = 0;
  for (const auto [key, value] : object) {
    const auto* const known = std::ranges::find(keys, key);
    if (known == keys.end())
      throw InvalidPuzzle(fmt::format("unknown key {} in {}", in_quotes(key), where));
    const std::uint64_t bit = std::uint64_t{1} << (known - keys.begin());
    if ((std::exchange(seen, seen | bit) & bit) != 0) {
      throw InvalidPuzzle(fmt::format("the key {} occurs twice in {}", in_quotes(key), where));
    }
  }
}

}  // namespace gridsmith::formats::json
