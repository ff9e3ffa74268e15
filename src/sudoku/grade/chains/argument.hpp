// What all kinds of chain have in common.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/grade/chains/links.hpp"
#include "sudoku/grade/techniques.hpp"

namespace gridsmith::sudoku::grade {

/// A conclusion, with enough to find its proof again.
struct Argument {
  enum class Form : std::uint8_t {
    /// Its opposite leads to a contradiction.
    kContradiction,
    /// It follows from each member of the group `subject`.
    kCases,
    /// It follows whether the node `subject` is true or not.
    kEitherWay,
  };

  Claim conclusion;
  /// How many claims the proof has.
  int size;
  Form form = Form::kContradiction;
  int subject = 0;
};

struct Proof {
  /// The claims of each case in order, from its assumption to the conclusion or the contradiction.
  std::vector<std::vector<Claim>> cases;
  /// Those that it takes to have a true member.
  std::vector<int> exact_groups;
  /// The claims that rest on a pattern or a chain of their own.
  std::vector<Claim> nested;
};

/// What Sudoku Explainer adds to a rating for a proof of this size.
Rating surcharge_for(int size);

/// The largest size whose surcharge is at most this.
int largest_size_for(Rating surcharge);

/// Keeps the smallest argument for each conclusion, smallest first.
void keep_smallest(std::vector<Argument>& arguments);

/// By node, whether the solution has it.
std::vector<std::uint8_t> truths_of(const Links& links, const Desk& desk);

/// Notes what a claim says about the board, which for a cage's digits is nothing.
void note(Claim claim, const Links& links, Desk& desk);

Reason reason_for(const Argument& argument, const Proof& proof, const Links& links,
                  const Desk& desk);

/// For a chain or a loop that is one run of claims.
Reason reason_for(std::span<const Claim> chain, bool is_loop, const Links& links, const Desk& desk);

}  // namespace gridsmith::sudoku::grade
