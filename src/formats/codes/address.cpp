#include "formats/codes/address.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gridsmith::formats {
namespace {

/// Removes the mark and all after it from the text, and returns the latter.
std::string_view take_after(char mark, std::string_view& text) {
  const std::size_t at = text.find(mark);
  const std::string_view tail = at == std::string_view::npos ? "" : text.substr(at + 1);
  text = text.substr(0, at);
  return tail;
}

}  // namespace

Address::Address(std::string_view text) {
  const std::string start = lowered(text.substr(0, 8));
  const bool has_scheme = start.starts_with("http://") || start == "https://";
  if (has_scheme) text.remove_prefix(text.find('/') + 2);
  const std::size_t end = find_one_of(text, "/?#=");
  if (text.substr(end, 1) == "=") {
    query = text;
    return;
  }
  const std::string_view name = text.substr(0, end);
  const bool names_a_host = end < text.size() && name.size() > 3 && is_letter(name.front()) &&
                            is_letter(name.back()) && has_one_of(name, ".");
  if (has_scheme || names_a_host) {
    host = lowered(name);
    text.remove_prefix(end);
  }
  fragment = take_after('#', text);
  query = take_after('?', text);
  path = text.substr(text.starts_with('/') ? 1 : 0);
}

bool Address::is_on(std::string_view domain) const {
  return host.ends_with(domain) &&
         (host.size() == domain.size() || host[host.size() - domain.size() - 1] == '.');
}

std::optional<std::string> Address::parameter(std::string_view name) const {
  // A link copied from a page's source has `&amp;`.
  for (std::string_view key : words_of(query, "&;")) {
    const std::string_view value = take_after('=', key);
    if (lowered(key) == name) return unescaped(value);
  }
  return std::nullopt;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool may_be_escape = text[at] == '%' && at + 2 < text.size();
    const std::optional<int> byte =
        may_be_escape ? to_int(text.substr(at + 1, 2), 16) : std::nullopt;
    plain += byte ? static_cast<char>(*byte) : text[at];
    if (byte) at += 2;
  }
  return plain;
}

void end_link(std::string_view name, std::string& out) {
  if (!name.empty()) out += '\t' + printable(name);
  out += '\n';
}

}  // namespace gridsmith::formats
