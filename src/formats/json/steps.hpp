// Grades and steps as text.
#pragma once

#include <optional>
#include <string>

#include "gridsmith/grade.hpp"

namespace gridsmith::formats {

/// As `7.2`.
std::string rating_text(Rating rating);

/// The keys `grade` and `rating`, without braces.
std::string grade_fields(Grade grade, Rating rating);

/// Level 1 says only where to look, level 2 adds the technique, and level 3 is the whole step.
inline constexpr int kWholeStep = 3;

template <typename Move>
std::string step_json(const StepOf<Move>& step, int level = kWholeStep);

/// The `meta.step` of a document that shows one. Nothing if there is none, or it is not well
/// formed.
std::optional<Step> shown_step(const Document& document);
std::optional<PathStep> shown_step(const PathDocument& document);

}  // namespace gridsmith::formats
