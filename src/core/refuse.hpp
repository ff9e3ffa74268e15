#pragma once

#include <fmt/format.h>

#include <utility>

#include "gridsmith/error.hpp"

namespace gridsmith {

/// Throws `Error` with the message if a request is wrong.
template <typename... Values>
void refuse_if(bool is_wrong, fmt::format_string<Values...> message, Values&&... values) {
  if (is_wrong) throw Error(fmt::format(message, std::forward<Values>(values)...));
}

}  // namespace gridsmith
