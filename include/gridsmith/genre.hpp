#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridsmith {

/// In a document the first three are all `sudoku`.
enum class Genre : std::uint8_t {
  kSudoku,
  kJigsaw,
  kKiller,
  kNumberlink,
  kWataridori,
  kMintonette
};

inline constexpr std::array<std::string_view, 6> kGenreNames = {
    "sudoku", "jigsaw", "killer", "numberlink", "wataridori", "mintonette"};

constexpr std::string_view name_of(Genre genre) {
  return kGenreNames[static_cast<std::size_t>(genre)];
}

constexpr bool is_path_genre(Genre genre) {
  return genre >= Genre::kNumberlink;
}

}  // namespace gridsmith
