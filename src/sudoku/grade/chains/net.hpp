#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sudoku/grade/chains/argument.hpp"

namespace gridsmith::sudoku::grade {

/// Follows all that an assumption leads to. Unlike a chain, it remembers what it has made false, so
/// a node is true once all the others of an exact group are false.
class Net {
 public:
  /// What it turns to when nothing more follows: each of these, up to its depth, until one helps.
  /// Beyond the last, the inner nets are of the depth three less.
  enum Depth : std::uint8_t { kPlain, kPatterns, kChains, kForcingChains, kInnerNets };

  /// Counts the work, and throws `LimitReached`, or `OutOfSteps` once that passes `last_step`.
  struct Meter {
    void add(std::uint64_t more) const;

    Desk* desk;
    std::uint64_t last_step;
  };
  class OutOfSteps : public std::exception {};

  /// With `keeps_to_houses`, it never leaves its first digit.
  Net(int depth, bool keeps_to_houses, Meter meter);
  ~Net();
  Net(const Net&) = delete;
  Net& operator=(const Net&) = delete;

  /// The links must last until the next call.
  void load(const Links& links);

  /// Adds what contradictions show. It assumes the opposite of `truths`, or if that is empty, that
  /// each node is true.
  void refute_each(std::span<const std::uint8_t> truths, std::vector<Argument>& found);

  /// Adds that, and what follows from each of several cases.
  void argue(std::vector<Argument>& found);

  [[nodiscard]] Proof proof_of(const Argument& argument);

 private:
  struct Fact {
    Claim claim;
    /// The true fact that made it false, or -1.
    int cause;
    /// Or else a stretch of `reasons_`: the exact groups whose false members it rests on.
    int first_reason;
    int end_reason;
    /// Of its own inner proof.
    int inner_size;
  };

  struct Outcome {
    Claim claim;
    int size;
  };

  class Inner;

  /// False at a contradiction. The last fact is then the opposite of an earlier one.
  bool follow(Claim assumption);
  bool add(const Fact& fact);
  bool make_others_false(int fact);
  bool make_last_true(int node);
  bool take_inner_step();

  /// Lists in `support_` the facts that these rest on, with themselves, and returns the size of
  /// that.
  int gather_support(std::initializer_list<int> facts);
  int size_of_contradiction();
  void keep_outcomes(Claim assumption);
  void compare(std::span<const Claim> cases, Argument::Form form, int subject,
               std::vector<Argument>& found);
  void add_case(Claim assumption, const Argument& argument, Proof& proof);

  int depth_;
  bool keeps_to_houses_;
  Meter meter_;
  const Links* links_ = nullptr;
  std::unique_ptr<Inner> inner_;

  std::vector<Fact> facts_;
  std::vector<int> reasons_;
  /// By claim, its fact or -1.
  std::vector<int> fact_of_;
  /// By exact group: how many members are not yet taken as false, and the exclusive or of those.
  struct Rest {
    int count;
    int members;
  };
  std::vector<Rest> rests_;
  std::vector<Rest> first_rests_;

  std::vector<int> support_;
  std::vector<std::uint8_t> is_support_;
  /// By assumption, a stretch of `outcomes_`.
  std::vector<std::pair<std::size_t, std::size_t>> stretches_;
  std::vector<Outcome> outcomes_;
  /// By claim, while cases are compared: in how many it follows, and their sizes.
  std::vector<std::pair<int, int>> tallies_;
};

}  // namespace gridsmith::sudoku::grade
