#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace gridsmith {
namespace {

bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return result;
}

std::string_view trim(std::string_view text, std::string_view characters) {
  while (!text.empty() && is_one_of(text.front(), characters)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), characters)) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = find_one_of(text, separators, start);
    if (end > start) words.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return words;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0, feed = 0; start < text.size();) {
    // `find` is vectorised. The next LF is kept, as a text with only CRs has it at its very end.
    if (feed <= start) feed = std::min(text.find('\n', start), text.size());
    const std::size_t end = std::min(text.substr(0, feed).find('\r', start), feed);
    lines.push_back(text.substr(start, end - start));
    start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
  }
  return lines;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  characters.reserve(text.size());
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (end < text.size() && is_continuation(text[end]) && (text[start] & 0x80) != 0) ++end;
    characters.push_back(text.substr(start, end - start));
  }
  return characters;
}

std::optional<int> to_int(std::string_view text, int base) {
  int value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string printable(std::string_view text) {
  std::string result(text);
  for (std::size_t at = 0; at < result.size(); ++at) {
    const auto byte = static_cast<unsigned char>(result[at]);
    if (byte < 0x20 || byte == 0x7F) result[at] = ' ';
    // U+0080 to U+009F are control characters too.
    if (at > 0 && result[at - 1] == '\xC2' && byte >= 0x80 && byte < 0xA0) {
      result[at - 1] = result[at] = ' ';
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  std::size_t shown = 30;
  if (text.size() <= shown) return fmt::format("'{}'", printable(text));
  while (shown > 0 && is_continuation(text[shown])) --shown;
  return fmt::format("'{}...'", printable(text.substr(0, shown)));
}

std::string letter_label(std::size_t number) {
  return (number < 26 ? "" : letter_label((number / 26) - 1)) +
         static_cast<char>('a' + (number % 26));
}

std::string listed(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), last,
                     items.back());
}

std::string as_sentence(std::string text) {
  if (text.size() > 1 && !is_digit(text[1])) text[0] = to_upper(text[0]);
  return text + '.';
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace gridsmith
