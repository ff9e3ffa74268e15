#include "sudoku/generate/templates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {
namespace {

int commonest_size(const std::vector<Template>& templates) {
  std::array<int, kMaxSudokuSize + 1> counts{};
  for (const Template& one : templates) ++counts[one.layout.size()];
  return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

/// Empty if it suits.
std::string_view flaw_of(const Sudoku& layout, Genre genre, bool pool_has_cages) {
  if (!layout.cages.empty())
    return genre == Genre::kKiller ? "" : "it has cages, so it is for a killer";
  if (!layout.regions || has_usual_boxes(layout)) {
    return "it has neither cages nor jigsaw regions; in the text format, those are the blocks "
           "headed 'cages' and 'regions'";
  }
  return genre == Genre::kKiller && pool_has_cages ? "it has no cages, and others do" : "";
}

}  // namespace

std::vector<std::string> select_templates(GenerateOptions& options) {
  std::vector<Template>& pool = options.templates;
  std::vector<std::string> notes;
  if (pool.empty()) return notes;
  for (const Template& one : pool) validate(one.layout);

  const int size =
      options.size.value_or(options.pattern ? options.pattern->size() : commonest_size(pool));
  options.size = size;
  const std::size_t misfits =
      std::erase_if(pool, [&](const Template& one) { return one.layout.size() != size; });
  if (misfits > 0)
    notes.push_back(
        fmt::format("left out {0} of another size than {1}x{1}", counted(misfits, "layout"), size));

  const bool has_cages =
      std::ranges::any_of(pool, [](const Template& one) { return !one.layout.cages.empty(); });
  std::erase_if(pool, [&](const Template& one) {
    const std::string_view flaw = flaw_of(one.layout, options.genre, has_cages);
    if (!flaw.empty()) notes.push_back(fmt::format("{}: left out, as {}", one.place, flaw));
    return !flaw.empty();
  });
  if (pool.empty()) throw Error("no layout can be used: " + notes.back());

  for (Template& one : pool) {
    one.layout.givens = Grid(size);
    one.layout.diagonals |= options.diagonals;
    for (Cage& cage : one.layout.cages) cage.sum.reset();
  }
  return notes;
}

}  // namespace gridsmith::sudoku
