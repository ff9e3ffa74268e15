#include "sudoku/theory/certificate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/cell_names.hpp"
#include "core/text.hpp"

#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku {
namespace {

/// The cells as a Latin square, if they are n rows by n columns with n digits.
std::optional<Grid> square_in(const std::set<Cell>& cells, const Grid& solution) {
  std::set<int> rows;
  std::set<int> columns;
  std::map<Digit, Digit> labels;
  for (const Cell cell : cells) {
    rows.insert(cell.row);
    columns.insert(cell.column);
    labels.try_emplace(solution[cell], labels.size() + 1);
  }
  const std::size_t order = rows.size();
  if (order == 0 || columns.size() != order || labels.size() != order ||
      cells.size() != order * order)
    return std::nullopt;
  Grid square(static_cast<int>(order));
  std::ranges::transform(cells, square.values().begin(),
                         [&](Cell cell) { return labels[solution[cell]]; });
  return square;
}

/// Any Latin square may replace it if each house has none of its cells, or one whole line of them.
bool is_free(const std::set<Cell>& cells, int order, const Constraints& rules,
             const Grid& solution) {
  for (int house = 0; house < rules.house_count; ++house) {
    std::set<int> rows;
    std::set<int> columns;
    for (const int index : rules.house(house)) {
      if (const Cell cell = solution.cell_at(index); cells.contains(cell)) {
        rows.insert(cell.row);
        columns.insert(cell.column);
      }
    }
    const auto [fewer, more] = std::minmax({std::ssize(rows), std::ssize(columns)});
    if (more != 0 && (fewer != 1 || more != order)) return false;
  }
  return std::ranges::none_of(
      cells, [&](Cell cell) { return rules.groups[solution.index_of(cell)].cage.count > 0; });
}

class Auditor {
 public:
  Auditor(const Sudoku& puzzle, const Grid& solution, const Limits& limits)
      : rules_(puzzle), solution_(&solution), limits_(&limits) {}

  /// Empty if nothing is wrong.
  std::string flaw_of(const Certificate::Square& claim) {
    for (const Cell cell : claim.cells) {
      if (!used_.insert(cell).second) return fmt::format("uses {} a second time", cell_name(cell));
    }
    const std::set<Cell> cells(claim.cells.begin(), claim.cells.end());
    const std::optional<Grid> square = square_in(cells, *solution_);
    if (!square) return "is not a Latin square";
    if (!is_free(cells, square->size(), rules_, *solution_)) return "cannot be refilled on its own";
    if (minima_.needs(*square, claim.minimum.clues, *limits_)) return "";
    return fmt::format("needs fewer than {}", counted(claim.minimum.clues, "clue"));
  }

 private:
  Constraints rules_;
  const Grid* solution_;
  const Limits* limits_;
  std::set<Cell> used_;
  LatinMinima minima_;
};

}  // namespace

std::vector<Fault> faults_in(const Certificate& certificate, const Sudoku& puzzle,
                             const Grid& solution, const Limits& limits) {
  Auditor auditor(puzzle, solution, limits);
  long long total = 0;
  int number = 0;
  for (const Certificate::Square& square : certificate.squares) {
    ++number;
    total += square.minimum.clues;
    const std::string flaw = auditor.flaw_of(square);
    if (flaw.empty()) continue;
    return {{kCertificateRule, square.cells,
             fmt::format("square {} of the certificate {}", number, flaw)}};
  }
  if (certificate.lower_bound <= total) return {};
  return {{kCertificateRule,
           {},
           fmt::format("meta.lower_bound is {}, but the certificate proves only {}",
                       certificate.lower_bound, total)}};
}

}  // namespace gridsmith::sudoku
