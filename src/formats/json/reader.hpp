// The puzzle document.
#pragma once

#include <string>
#include <string_view>

#include "formats/input/record.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {

/// The input was an earlier verb's `invalid` result. Its message already names a place.
class PassedOnInvalid : public InvalidPuzzle {
 public:
  using InvalidPuzzle::InvalidPuzzle;
};

AnyDocument read_json(std::string_view text);

/// The same JSON object on one line. Throws `InvalidPuzzle` if it is none.
std::string compact_json_object(std::string_view text);

}  // namespace gridsmith::formats
