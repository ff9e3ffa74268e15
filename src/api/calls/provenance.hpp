#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/grades.hpp"

namespace gridsmith::api {

/// For a run that was given none.
std::string drawn_seed();

/// The value of `meta.minimal`. With a symmetry a single clue may be redundant, so that is not
/// `true`.
std::string_view minimal_json(bool is_minimal, Symmetry symmetry);

/// Writes the `meta` that says how to make a document again.
class Provenance {
 public:
  /// The options must have been settled.
  Provenance(const GenerateOptions& options, const std::string& seed);

  [[nodiscard]] std::string meta(std::uint64_t index, std::optional<bool> is_minimal,
                                 std::optional<Grading> grading) const;

 private:
  std::string before_index_;
  std::string after_index_;
  Symmetry symmetry_;
};

}  // namespace gridsmith::api
