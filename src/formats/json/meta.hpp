#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace gridsmith::formats {

/// What gridsmith writes there.
inline constexpr std::array kLearnedKeys = {"release",     "seed",          "index",
                                            "options",     "minimal",       "grade",
                                            "rating",      "lower_bound",   "lower_bound_in_shard",
                                            "upper_bound", "certificate",   "labels",
                                            "symbols",     "removed",       "added",
                                            "unavoidable", "automorphisms", "step"};

/// The `meta` of a puzzle that has been changed: the user's keys, and then those of `additions`,
/// which is a JSON object. What gridsmith had learned is dropped. Empty if nothing is left.
std::string revised_meta(std::string_view meta, std::string_view additions);

/// A JSON object, which may be empty text, with the keys of another added or replaced.
std::string updated_object(std::string_view object, std::string_view additions);

/// A key's value, if `meta` has it: the text of a string, and anything else as JSON.
std::optional<std::string> meta_value(std::string_view meta, std::string_view key);

}  // namespace gridsmith::formats
