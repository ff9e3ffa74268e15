#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith {

inline constexpr std::string_view kWhitespace = " \t\r\n";

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// What to say of an input with NUL bytes.
inline constexpr std::string_view kNotUtf8 =
    "this is not UTF-8 text, as it has NUL bytes; if it is UTF-16, save it again as UTF-8";

// ASCII only, whatever the locale.
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_letter(char c) {
  return is_lower(c) || is_upper(c);
}
constexpr char to_upper(char c) {
  return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr bool is_one_of(char c, std::string_view characters) {
  // Not `find`, whose call to memchr costs more than these few comparisons.
  return std::ranges::any_of(characters, [c](char other) { return other == c; });
}

/// Where the first of these characters is, from `start` on, or the text's size.
constexpr std::size_t find_one_of(std::string_view text, std::string_view characters,
                                  std::size_t start = 0) {
  while (start < text.size() && !is_one_of(text[start], characters)) ++start;
  return start;
}

constexpr bool has_one_of(std::string_view text, std::string_view characters) {
  return find_one_of(text, characters) < text.size();
}

std::string lowered(std::string_view text);

std::string_view trim(std::string_view text, std::string_view characters = kWhitespace);

/// The stretches between separators, leaving out empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

/// Lines end in LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);

/// The UTF-8 characters, each with its continuation bytes.
std::vector<std::string_view> characters_of(std::string_view text);

/// Nothing unless the whole text is a number that an int can hold.
std::optional<int> to_int(std::string_view text, int base = 10);

/// With spaces for control characters, so that users' text can neither break a line of output nor
/// drive a terminal.
std::string printable(std::string_view text);

/// For a message: in quotes, printable, and cut short if long.
std::string in_quotes(std::string_view text);

/// `a` to `z` for 0 to 25, then `aa`, `ab` and so on.
std::string letter_label(std::size_t number);

/// `a, b and c`.
std::string listed(std::span<const std::string> items, std::string_view last = "and");

/// With a full stop, and a capital unless it opens with a cell such as `r1c1`.
std::string as_sentence(std::string text);

/// `1 cell`, `2 cells`.
std::string counted(std::size_t count, std::string_view noun);

}  // namespace gridsmith
