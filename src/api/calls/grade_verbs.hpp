#pragma once

#include "core/limits.hpp"
#include "gridsmith/grade.hpp"

namespace gridsmith::api {

/// For a valid document. `solved` is the outcome of trying to prove it unique.
GradeResult grade_solved(const Document& document, const SolveResult& solved,
                         const GradeOptions& options, const Limits& limits);
PathGradeResult grade_solved(const PathDocument& document, const PathSolveResult& solved,
                             const GradeOptions& options, const Limits& limits);

}  // namespace gridsmith::api
