#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace gridsmith::formats {

/// For what only gridsmith writes, which is shallow and has no fractions. Anything else becomes
/// null, and so fails whatever is asked of it: nlohmann-json would cast any float to an integer.
inline nlohmann::json parse_own_json(std::string_view text) {
  constexpr int kMostNesting = 64;
  bool is_sound = true;
  const auto watch = [&](int depth, nlohmann::json::parse_event_t /*event*/, const auto& value) {
    is_sound &= depth <= kMostNesting && !value.is_number_float();
    return is_sound;
  };
  nlohmann::json json = nlohmann::json::parse(text, watch, false);
  if (!is_sound || json.is_discarded()) json = nullptr;
  return json;
}

}  // namespace gridsmith::formats
