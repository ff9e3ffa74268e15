#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridsmith::formats {

/// The parts of a link. It may lack its scheme, or be a query alone.
struct Address {
  explicit Address(std::string_view text);

  /// That domain, or one within it.
  [[nodiscard]] bool is_on(std::string_view domain) const;

  /// From the query, unescaped. A `+` stays, as it does in Base64.
  [[nodiscard]] std::optional<std::string> parameter(std::string_view name) const;

  /// In lower case; empty if there is none.
  std::string host;
  /// Without its first slash.
  std::string_view path;
  std::string_view query;
  std::string_view fragment;
};

/// Undoes percent-escapes.
std::string unescaped(std::string_view text);

/// Ends the line of a link, with a tab and the puzzle's name if it has one.
void end_link(std::string_view name, std::string& out);

}  // namespace gridsmith::formats
