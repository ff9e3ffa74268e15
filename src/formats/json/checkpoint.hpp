// The progress of searches for the fewest clues, as text. docs/clues.md describes it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/clues/fewest/fewest.hpp"

namespace gridsmith::formats {

inline constexpr int kCheckpointVersion = 1;

/// The progress of each search as JSON, by its question as JSON.
using Checkpoint = std::map<std::string, std::string>;

std::string question_json(const sudoku::Target& target, std::optional<int> most_clues, bool lists,
                          std::optional<Shard> part);
std::string progress_json(const sudoku::fewest::Progress& progress);
std::string checkpoint_text(const Checkpoint& checkpoint);

// These throw `Error` with the cause.
Checkpoint read_checkpoint(std::string_view text);
sudoku::fewest::Progress read_progress(std::string_view json, int cell_count);

}  // namespace gridsmith::formats
