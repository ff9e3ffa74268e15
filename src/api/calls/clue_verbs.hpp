// What the verbs of clues.hpp share with their streams. The threads are those of the current arena.
#pragma once

#include <functional>
#include <optional>

#include "api/calls/checkpoint_file.hpp"
#include "gridsmith/clues.hpp"

namespace gridsmith::api {

inline constexpr const char* kNoSolution = "the puzzle has no solution; check says why";

/// Throws `InvalidPuzzle` if it states one that is wrong.
void require_right_solution(const Document& document);

/// Lists puzzles if `visit` is set. `checkpoint` may be null.
std::optional<ClueBounds> search_fewest(const Document& grid, const FewestOptions& options,
                                        const std::function<bool(const ClueBounds&)>& visit,
                                        CheckpointFile* checkpoint, const Resources& resources,
                                        std::optional<Shard> part = {});

std::optional<ClueBounds> repair_here(const Document& document, const RepairOptions& options,
                                      const Resources& resources);

}  // namespace gridsmith::api
