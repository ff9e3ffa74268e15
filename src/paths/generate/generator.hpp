// Makes path puzzles: paths first, then their clues. Where a second solution differs, that part of
// the board is made again, until there is none.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/candidate.hpp"
#include "core/random.hpp"
#include "gridsmith/generate.hpp"

namespace gridsmith::paths {

using Candidate = CandidateOf<PathPuzzle, Paths>;

/// The options with the size and the defaults filled in. Throws `Error` for options that clash, or
/// that no puzzle can meet.
GenerateOptions settled(GenerateOptions options);

/// Makes candidates, each from the seed, the options and its index alone. A solution always fills
/// its board. One object serves all threads.
class Generator {
 public:
  /// The options must have been settled, and must outlive this.
  Generator(const GenerateOptions& options, std::string_view seed)
      : options_(&options), random_(seed) {}

  static bool works_in_bulk() { return false; }
  static std::size_t template_of(std::uint64_t /*index*/) { return 0; }

  [[nodiscard]] std::vector<Candidate> make(std::span<const std::uint64_t> indices,
                                            const Resources& resources) const;

 private:
  const GenerateOptions* options_;
  Random random_;
};

}  // namespace gridsmith::paths
