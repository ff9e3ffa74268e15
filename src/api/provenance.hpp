#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gridsmith/generate.hpp"

namespace gridsmith::api {

/// For a run that was given none.
std::string drawn_seed();

/// Writes the `meta` that says how to make a document again.
class Provenance {
 public:
  /// The options must have been settled.
  Provenance(const GenerateOptions& options, const std::string& seed);

  [[nodiscard]] std::string meta(std::uint64_t index, std::optional<bool> is_minimal) const;

 private:
  std::string before_index_;
  std::string after_index_;
  /// With a symmetry a single clue may be redundant, so that does not say `true`.
  std::string minimal_;
};

}  // namespace gridsmith::api
