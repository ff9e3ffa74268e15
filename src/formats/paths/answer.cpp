#include "formats/paths/answer.hpp"

#include "core/bits.hpp"
#include "formats/paths/json.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {

using namespace paths;

void take_answer(const Lines& lines, PathDocument& document) {
  bool is_whole = true;
  Paths segments;
  for (int index = 0; index < lines.area(); ++index) {
    is_whole &= count_bits(lines[index]) <= 2 &&
                (lines[index] != 0 || document.puzzle.clues[index] == kNoClue);
    for (const Side side : {kRight, kDown}) {
      if (has(lines[index], side))
        segments.push_back({lines.cell_at(index), beside(lines.cell_at(index), side)});
    }
  }
  if (segments.empty()) return;
  if (is_whole) {
    document.solution = paths_of(lines);
    return;
  }
  document.state = R"({"lines":)";
  write_json(segments, document.state);
  document.state += '}';
}

Lines answer_of(const PathDocument& document) {
  const Paths paths = document.solution.value_or(Paths());
  Lines lines = lines_of(paths, document.puzzle.clues.rows(), document.puzzle.clues.columns());
  std::size_t steps = 0;
  for (const Path& path : paths) steps += std::max<std::size_t>(path.size(), 1) - 1;
  std::size_t sides = 0;
  bool branches = false;
  for (const Sides cell : lines.values()) {
    sides += count_bits(cell);
    branches |= count_bits(cell) > 2;
  }
  if (branches || sides != 2 * steps)
    throw InvalidPuzzle("the stated solution jumps or crosses itself, which only json can hold");
  return lines;
}

}  // namespace gridsmith::formats
