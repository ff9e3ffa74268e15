// Proofs in words. A chain is given whole. A net gives only what it places, as each digit's peers
// lose it as a matter of course, and what it takes from a pattern or an inner chain.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sudoku/grade/chains/argument.hpp"

namespace gridsmith::sudoku::grade {
namespace {

constexpr std::size_t kMostClaimsTold = 30;

std::vector<int> cells_of(const Links::Node& node, const Desk& desk) {
  if (node.cell >= 0) return {node.cell};
  std::vector<int> cells;
  for (const int cell : desk.layout.rules[desk.layout.rules.distinct_sums[node.origin].cells]) {
    if (desk.board.digits()[cell] == 0) cells.push_back(cell);
  }
  return cells;
}

/// Adds its cells to the reason too.
std::string tell(Claim claim, const Links& links, const Desk& desk, Reason& reason) {
  const Links::Node& node = links.nodes[node_of(claim)];
  const std::vector<int> cells = cells_of(node, desk);
  reason.cells.insert(reason.cells.end(), cells.begin(), cells.end());
  return fmt::format("{} {}{} {}", desk.words.cells(cells), node.cell >= 0 ? "is" : "are",
                     is_on(claim) ? "" : " not", desk.words.sum(node.digits));
}

std::string tell_case(std::span<const Claim> claims, const Proof& proof, const Links& links,
                      const Desk& desk, Reason& reason) {
  const std::string assumption = tell(claims.front(), links, desk, reason);
  std::vector<std::string> told;
  for (const Claim& claim : claims.subspan(1)) {
    const bool is_nested = std::ranges::count(proof.nested, claim) > 0;
    if (is_on(claim) || is_nested || &claim == &claims.back())
      told.push_back(tell(claim, links, desk, reason) + (is_nested ? " (by an inner step)" : ""));
  }
  if (told.size() > kMostClaimsTold) {
    const std::size_t skipped = told.size() - kMostClaimsTold + 1;
    told.erase(told.begin() + (kMostClaimsTold / 2),
               told.begin() + static_cast<std::ptrdiff_t>((kMostClaimsTold / 2) + skipped));
    told.insert(told.begin() + (kMostClaimsTold / 2),
                fmt::format("{} more claims follow", skipped));
  }
  return told.empty() ? fmt::format("if {}, that is all", assumption)
                      : fmt::format("if {} then {}", assumption, listed(told));
}

}  // namespace

Reason reason_for(const Argument& argument, const Proof& proof, const Links& links,
                  const Desk& desk) {
  Reason reason;
  std::vector<std::string> cases;
  cases.reserve(proof.cases.size());
  for (const std::vector<Claim>& claims : proof.cases)
    cases.push_back(tell_case(claims, proof, links, desk, reason));
  reason.because = fmt::format(
      "{}{}", fmt::join(cases, "; "),
      argument.form == Argument::Form::kContradiction
          ? fmt::format(", although also {}", tell(proof.cases[0].back() ^ 1, links, desk, reason))
          : "; there is no other case");
  std::vector<int> starts;
  for (const std::vector<Claim>& claims : proof.cases) {
    for (const int cell : cells_of(links.nodes[node_of(claims.front())], desk)) {
      if (std::ranges::count(starts, cell) == 0) starts.push_back(cell);
    }
  }
  reason.where = "what follows from the candidates of " + desk.words.cells(starts);
  return reason;
}

Reason reason_for(std::span<const Claim> chain, bool is_loop, const Links& links,
                  const Desk& desk) {
  Reason reason;
  const std::string first = tell(chain.front(), links, desk, reason);
  std::vector<std::string> told;
  for (const Claim claim : chain.subspan(1)) told.push_back(tell(claim, links, desk, reason));
  reason.because = fmt::format(
      "if {} then {}{}", first, listed(told),
      is_loop ? ", and that closes a loop in which all of these hold or none does" : "");
  return reason;
}

}  // namespace gridsmith::sudoku::grade
