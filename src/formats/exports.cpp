#include "formats/exports.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include "gridsmith/error.hpp"
#include "sudoku/solve/methods/exact_cover.hpp"
#include "sudoku/solve/sat_encoding.hpp"

namespace gridsmith::formats {
namespace {

class Dimacs : public sat::Formula {
 public:
  [[nodiscard]] std::string text() const {
    return fmt::format("p cnf {} {}\n{}", variable_count(), clause_count_, clauses_);
  }

 private:
  void take(std::span<const sat::Literal> clause) override {
    for (const sat::Literal literal : clause)
      fmt::format_to(std::back_inserter(clauses_), FMT_COMPILE("{} "), literal);
    clauses_ += "0\n";
    ++clause_count_;
  }

  std::string clauses_;
  std::size_t clause_count_ = 0;
};

void write_cnf(const Document& document, std::string& out) {
  const sudoku::Constraints rules(document.sudoku);
  if (!sudoku::SatEncoding::fits(rules))
    throw InvalidPuzzle("the cages are so large that their clauses would take gigabytes");
  Dimacs formula;
  const sudoku::SatEncoding encoding(rules, std::vector(rules.area, low_bits(rules.size)), formula);
  for (int cell = 0; cell < rules.area; ++cell) {
    if (const Digit given = document.sudoku.givens[cell]; given != 0)
      formula.add_clause({encoding.variable(cell, given)});
  }
  if (rules.impossible) formula.add_clause({});
  out += fmt::format(
      "c {0}x{0} Sudoku: variable ((row - 1) * {0} + column - 1) * {0} + digit, each from 1\n{1}",
      rules.size, formula.text());
}

void write_dlx(const Document& document, std::string& out) {
  const auto [problem, names] = sudoku::cover_problem_of(document.sudoku);
  std::vector<std::string_view> primary;
  std::vector<std::string_view> secondary;
  for (std::size_t item = 0; item < names.size(); ++item)
    (problem.items()[item].is_primary ? primary : secondary).push_back(names[item]);
  out += fmt::format("| {0}x{0} Sudoku: an option that opens with r1c2 R1#5 puts 5 in r1c2\n",
                     document.sudoku.size());
  out += fmt::format("{}{}{}\n", fmt::join(primary, " "), secondary.empty() ? "" : " | ",
                     fmt::join(secondary, " "));
  for (int option = 0; option < problem.option_count(); ++option) {
    for (const CoverProblem::Entry entry : problem.option(option))
      out.append(names[entry.item]).append(" ");
    out.back() = '\n';
  }
}

constexpr std::array<Export, 3> kExports = {{
    {"cnf", write_cnf, "c"},
    {"dimacs", write_cnf, "c"},
    {"dlx", write_dlx, "|"},
}};

}  // namespace

std::span<const Export> exports() {
  return kExports;
}

const Export* export_named(std::string_view name) {
  const auto* const found = std::ranges::find(kExports, name, &Export::name);
  return found == kExports.end() ? nullptr : found;
}

}  // namespace gridsmith::formats
