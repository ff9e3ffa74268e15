#include "formats/typed/text_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "formats/typed/csv.hpp"

namespace gridsmith::formats {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::optional<std::array<int, 2>> dimensions_of(std::string_view word) {
  const std::size_t cross = word.find('x');
  const std::optional<int> rows = to_int(word.substr(0, cross));
  const std::optional<int> columns =
      cross == std::string_view::npos ? rows : to_int(word.substr(cross + 1));
  if (!rows || !columns) return std::nullopt;
  return std::array{*rows, *columns};
}

std::string_view value_of(std::string_view line) {
  line = trim(line, " \t,;");
  line.remove_prefix(std::min(line.find_first_of(kTextSeparators, 1), line.size()));
  if (line.starts_with('"')) line.remove_prefix(1);
  return trim(line, " \t,;:");
}

std::string unquoted(std::string_view value) {
  if (value.size() < 2 || value.front() != '"' || value.back() != '"') return std::string(value);
  std::string text;
  for (std::size_t at = 1; at + 1 < value.size(); at += value.substr(at, 2) == "\"\"" ? 2 : 1)
    text += value[at];
  return text;
}

void write_field(std::string_view heading, const std::string& value, std::string& out) {
  if (value.empty()) return;
  // The reader strips separators and one pair of quotes from the ends.
  const bool needs_quotes = trim(value, " \t,;:\"") != value;
  out += fmt::format("{} {}\n", heading,
                     needs_quotes ? quoted_field(printable(value)) : printable(value));
}

void write_block(std::string_view heading, std::span<const std::string> labels, int columns,
                 std::string& out) {
  const std::size_t width = std::ranges::max(labels, {}, &std::string::size).size();
  out += fmt::format("{}\n", heading);
  for (int index = 0; index < std::ssize(labels); ++index) {
    out += fmt::format("{:>{}}{}", labels[index].empty() ? "." : labels[index], width,
                       (index + 1) % columns == 0 ? '\n' : ' ');
  }
}

}  // namespace gridsmith::formats
