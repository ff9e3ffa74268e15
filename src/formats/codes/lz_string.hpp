// The Base64 form of lz-string, in which f-puzzles and SudokuPad pack their JSON. It is LZW over
// UTF-16 units. Codes 0 and 1 bring a new unit of 8 or 16 bits, and 2 ends the text. Each code is
// as wide as the next free one needs, and is sent lowest bit first.
#pragma once

#include <string>
#include <string_view>

namespace gridsmith::formats {

/// Units beyond ASCII come out as `\uXXXX`, which in JSON means the same. Throws `InvalidPuzzle` if
/// it is damaged, or as soon as the text passes the limit for one puzzle.
std::string unpack_json(std::string_view packed);

/// The text must be ASCII, and not empty.
std::string pack_json(std::string_view json);

}  // namespace gridsmith::formats
