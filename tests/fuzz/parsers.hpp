#pragma once

#include <string_view>

namespace gridsmith::testing {

/// Gives the bytes to one of our parsers. The first line names it: an input format, `dlx`,
/// `checkpoint`, `merge`, `pattern`, `paper` or `draft`. A refusal is fine; any other exception
/// comes out, as does a `std::logic_error` if a puzzle that was read does not read back as JSON.
void feed_parser(std::string_view input);

}  // namespace gridsmith::testing
