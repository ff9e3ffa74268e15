#include "render/book/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace gridsmith::render {
namespace {

struct Binding {
  int most_pages;
  double gutter_inches;
};

/// A thicker book hides more of each page in its spine.
constexpr std::array<Binding, 5> kBindings = {{{150, 0.375},
                                               {300, 0.5},
                                               {500, 0.625},
                                               {700, 0.75},
                                               {std::numeric_limits<int>::max(), 0.875}}};

constexpr int kContentsPage = 2;
constexpr int kFirstRulesPage = 3;
constexpr int kMostSolutionsOnAPage = 20;

/// A killer's digits need no cages to be checked, and without sums they can be far smaller.
Plate solution_of(const Plate& puzzle) {
  formats::AnyDocument document = puzzle.document;
  if (auto* grid = std::get_if<Document>(&document)) grid->sudoku.cages.clear();
  Plate solution(std::move(document),
                 {.with_solution = true, .large_print = puzzle.shown.large_print});
  solution.number = puzzle.number;
  return solution;
}

}  // namespace

Book::Book(Manuscript manuscript, const BookOptions& options, Painter& painter)
    : manuscript_(std::move(manuscript)),
      options_(&options),
      imposition_(options.pages, options.large_print, 0) {
  for (Plate& puzzle : manuscript_.puzzles) {
    puzzle.number = std::to_string(solutions_.size() + 1);
    // It only has to be there, for its room to be kept.
    puzzle.reference = "?";
    solutions_.push_back(solution_of(puzzle));
  }
  for (const Binding binding : kBindings) {
    gutter_ = 72 * binding.gutter_inches;
    imposition_ = Imposition(options.pages, options.large_print, gutter_);
    paginate(painter);
    if (page_count() <= binding.most_pages) break;
  }
  add_references();
  front_[0] = title_page(options, manuscript_.lessons, puzzles().size(), imposition_, painter);
  front_[kContentsPage - 1] = contents_page(contents(), kContentsPage, imposition_);
}

int Book::page_count() const {
  // A leaf of paper has two sides.
  return static_cast<int>((front_.size() + leaves_.size() + 1) / 2 * 2);
}

void Book::paginate(Painter& painter) {
  front_ = rules_pages(manuscript_.lessons, kFirstRulesPage, imposition_, painter);
  front_.insert(front_.begin(), kFirstRulesPage - 1, Figure());
  leaves_.clear();
  std::size_t first = 0;
  std::size_t section = 0;
  for (const Section& one : manuscript_.sections) {
    for (Spread spread :
         imposition_.paginate(puzzles().subspan(first, one.puzzle_count), imposition_.per_page())) {
      spread.first += first;
      leaves_.push_back({spread, section});
    }
    first += one.puzzle_count;
    ++section;
  }
  for (const Spread spread : imposition_.paginate(solutions_, kMostSolutionsOnAPage))
    leaves_.push_back({spread, section});
}

void Book::add_references() {
  std::size_t page = front_.size();
  for (const auto& [spread, section] : leaves_) {
    ++page;
    for (std::size_t at = spread.first; at < spread.first + spread.count; ++at) {
      if (section < manuscript_.sections.size()) {
        solutions_[at].title = fmt::format("from page {}", page);
      } else {
        manuscript_.puzzles[at].reference = fmt::format("Solution on page {}", page);
      }
    }
  }
}

std::vector<ContentsLine> Book::contents() const {
  std::vector<ContentsLine> lines = {{"Rules", "", kFirstRulesPage}};
  for (std::size_t at = 0; at < leaves_.size(); ++at) {
    const auto& [spread, section] = leaves_[at];
    if (at > 0 && leaves_[at - 1].section == section) continue;
    ContentsLine& line =
        lines.emplace_back(ContentsLine{"Solutions", "", static_cast<int>(front_.size() + at + 1)});
    if (section == manuscript_.sections.size()) break;
    const auto& [title, count] = manuscript_.sections[section];
    line.title = title;
    line.detail = count == 1 ? fmt::format("puzzle {}", spread.first + 1)
                             : fmt::format("puzzles {}–{}", spread.first + 1, spread.first + count);
  }
  return lines;
}

Figure Book::page(int number) const {
  const std::size_t index = number - 1;
  if (index < front_.size()) return front_[index];
  if (index >= front_.size() + leaves_.size()) return imposition_.blank_page();
  const auto& [spread, section] = leaves_[index - front_.size()];
  const bool has_solutions = section == manuscript_.sections.size();
  Figure figure = imposition_.open_page(
      number, has_solutions ? "Solutions" : manuscript_.sections[section].title, options_->title);
  imposition_.draw(has_solutions ? solutions_ : puzzles(), spread, number, figure);
  return figure;
}

}  // namespace gridsmith::render
