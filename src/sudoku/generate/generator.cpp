#include "sudoku/generate/generator.hpp"

#include <numeric>
#include <utility>

#include "sudoku/generate/classic.hpp"
#include "sudoku/generate/givens.hpp"
#include "sudoku/generate/killer.hpp"
#include "sudoku/generate/pattern.hpp"
#include "sudoku/generate/steering.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::sudoku {

namespace {

/// Most regions that can be filled at all take far fewer, and new ones are cheap to draw.
constexpr std::uint64_t kFillingNodesPerCell = 8;
constexpr std::uint64_t kTemplateNodes = 1'000'000;

}  // namespace

Generator::Generator(const GenerateOptions& options, std::string_view seed)
    : options_(&options),
      random_(seed),
      blank_(options.size.value_or(0)),
      layouts_(options, random_.stream(kUnlimited)),
      clue_orbits_(orbits_of(options.symmetry, blank_.size(), blank_.size())),
      template_order_(options.templates.size()) {
  blank_.diagonals = options.diagonals;
  std::iota(template_order_.begin(), template_order_.end(), 0);
  random_.stream(kUnlimited - 1).shuffle(template_order_);
}

bool Generator::works_in_bulk() const {
  return options_->genre == Genre::kSudoku && is_classic(blank_) && !options_->pattern;
}

std::vector<Candidate> Generator::make(std::span<const std::uint64_t> indices,
                                       const Resources& resources) const {
  if (works_in_bulk()) {
    std::vector<Effort> efforts;
    efforts.reserve(indices.size());
    for (const std::uint64_t index : indices) efforts.push_back({random_.stream(index)});
    std::vector<Candidate> candidates = dig_classics(efforts, clue_orbits_, options_->clues);
    for (std::size_t at = 0; at < candidates.size(); ++at) {
      efforts[at].steps = candidates[at].steps;
      efforts[at].limits = Limits(resources);
      steer(candidates[at], *options_, clue_orbits_, efforts[at]);
      candidates[at].steps = efforts[at].steps;
    }
    return candidates;
  }
  return make_each<Candidate>(indices, random_, resources,
                              [this](std::uint64_t index, Effort& effort) {
                                Candidate candidate = make_one(index, effort);
                                steer(candidate, *options_, clue_orbits_, effort);
                                return candidate;
                              });
}

Candidate Generator::make_one(std::uint64_t index, Effort& effort) const {
  const bool has_templates = !options_->templates.empty();
  Sudoku layout = has_templates ? options_->templates[template_of(index)].layout : blank_;
  const bool has_own_cages = !layout.cages.empty();
  if (!layouts_.draw_regions(layout, effort) || !layouts_.draw_cages(layout, effort)) return {};
  if (options_->genre != Genre::kKiller) return make_from_filling(std::move(layout), effort);
  if (options_->layout_only) return {std::move(layout)};
  const bool gentle = is_gentle(options_->grade);
  if (!has_templates || has_own_cages)
    return make_killer(std::move(layout), has_own_cages, gentle, effort);
  // New cages may fail through no fault of the template's regions.
  Candidate candidate = make_killer(layout, false, gentle, effort);
  layout.cages.clear();
  if (!candidate.puzzle)
    candidate.complaint = complaint_about_filling(layout, *Finder::make(layout, effort), effort);
  return candidate;
}

/// Empty if the finder now holds a random filling.
std::string Generator::complaint_about_filling(const Sudoku& layout, Finder& finder,
                                               Effort& effort) const {
  const std::uint64_t budget =
      options_->templates.empty() ? kFillingNodesPerCell * layout.givens.area() : kTemplateNodes;
  const Found filling = fill_at_random(finder, layout.size(), budget, effort.random);
  if (filling == Found::kYes) return "";
  return filling == Found::kNo ? "digits cannot fill it"
                               : "no way to fill it with digits was found";
}

Candidate Generator::make_from_filling(Sudoku layout, Effort& effort) const {
  const std::unique_ptr<Finder> finder = Finder::make(layout, effort);
  std::string complaint = complaint_about_filling(layout, *finder, effort);
  if (!complaint.empty()) return {.complaint = std::move(complaint)};
  if (options_->layout_only) return {std::move(layout)};
  const Grid solution = finder->solution();
  if (options_->pattern)
    return fit_pattern(*options_->pattern, solution, std::move(layout), *finder, effort);
  return dig_generally({solution, clue_orbits_, options_->clues, effort.random}, std::move(layout),
                       *finder, effort);
}

}  // namespace gridsmith::sudoku
