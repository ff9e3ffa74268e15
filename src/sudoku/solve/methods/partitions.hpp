// Counts partitions by inclusion and exclusion, after Björklund, Husfeldt and Koivisto.
//
// Let f(X) be the product, over the families, of how many of their sets lie within X. That counts
// the choices of one set from each family that stay within X, so the sum of ±f(X) over all subsets
// X counts the choices that cover every element. If the sizes of the chosen sets always add up to
// the number of elements, those are the partitions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/limits.hpp"

namespace gridsmith::sudoku {

/// A minute or two on one thread. Up to here a digit has 1,296 placements at most, by Brégman's
/// bound, and a count fits 64 bits.
inline constexpr std::size_t kMostElements = 36;

/// Sets of elements, as bits.
using Family = std::vector<std::uint64_t>;

/// On the threads of the current arena. Throws `LimitReached`.
std::uint64_t count_partitions(int elements, std::span<const Family> families, int threads,
                               const Limits& limits);

}  // namespace gridsmith::sudoku
