// A search for any path puzzle that learns from its conflicts, as a SAT solver does.
//
// There is a variable for each side between two cells: whether a line crosses it. The rules are
// not written out as clauses, which for counts and regions would be huge. They are applied
// directly, and asked for a reason only when a conflict is traced back through one of their
// deductions.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/limits.hpp"
#include "core/search.hpp"
#include "paths/solve/clauses.hpp"
#include "paths/solve/fragments.hpp"

namespace gridsmith::paths {

class LineSearch {
 public:
  explicit LineSearch(const PathPuzzle& puzzle);

  /// Rules out a solution, and looks near it first. Only before a run or after a pause.
  void avoid(const Lines& solution);

  /// The budget counts conflicts.
  Halt run(std::uint64_t conflict_budget, const Limits& limits, FindingsOf<Lines>& findings);

  /// The deductions made so far, as a measure of work.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  // For reasoning by hand, in line_probe.cpp. It does not mix with `run`. A call that returns false
  // has broken a rule, and must be retracted.

  /// A line or a gap, with the rule that made it. One that was drawn or assumed has neither.
  struct Mark {
    Segment segment;
    bool is_line;
    std::optional<Cell> by_cell;
    bool by_join = false;
  };

  bool follow_up() { return propagate(); }
  /// For a segment that is open.
  bool draw(Segment segment, bool is_line);
  bool assume(Segment segment, bool is_line);
  /// Undoes the last assumption and all since.
  void retract() { undo_to(level() - 1); }

  [[nodiscard]] Truth truth_of(Segment segment) const;
  [[nodiscard]] int mark_count() const { return static_cast<int>(trail_.size()); }
  /// How many it had followed up when it stopped.
  [[nodiscard]] int marks_followed() const { return propagated_; }
  [[nodiscard]] Mark mark_at(int place) const;
  /// Where the last rule was broken.
  [[nodiscard]] Cell trouble_spot() const;

 private:
  enum class Cause : std::uint8_t { kDecision, kClause, kCell, kJoin };

  struct Reason {
    Cause cause;
    /// The clause; the cell; or how much of the trail the fragments had taken in.
    int detail;
  };

  struct Assignment {
    int level;
    /// On the trail.
    int place;
    Reason reason;
  };

  // Sides and their variables.
  [[nodiscard]] int variable_at(int cell, Side side) const {
    return (2 * cell) + variable_steps_[side];
  }
  [[nodiscard]] Truth truth_at(int cell, Side side) const {
    return truths_[literal_of(variable_at(cell, side), true)];
  }
  static Side side_of(int variable) { return variable % 2 == 0 ? kRight : kDown; }

  [[nodiscard]] int variable_of(Segment segment) const;
  [[nodiscard]] Cell cell_at(int index) const;

  // The rules, in line_rules.cpp. On a conflict they return false, and leave it in `conflict_`.
  bool start();
  bool apply_rules(Literal literal);
  bool settle_cell(int cell);
  void part_what_cannot_join(int cell);
  void explain_cell(int cell, int before_place, bool implied_line,
                    std::vector<Literal>& reason) const;
  void explain_join(int variable, int before_place, std::vector<Literal>& reason);

  // The learning, in line_search.cpp.
  [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }
  void assign(Literal literal, Reason reason);
  bool propagate();
  void explain(int variable, std::vector<Literal>& reason);
  void learn();
  void drop_implied_literals();
  void add_learnt(bool is_permanent);
  void undo_to(int target_level);
  void forbid_current_solution();
  void restart_if_due();
  [[nodiscard]] Lines solution() const;

  int rows_;
  int columns_;
  bool must_fill_;
  Fragments fragments_;
  std::array<int, 4> variable_steps_;

  /// By literal.
  std::vector<Truth> truths_;
  /// By variable.
  std::vector<Assignment> assignments_;
  std::vector<char> phases_;
  std::vector<char> is_seen_;
  std::vector<Literal> trail_;
  std::vector<int> level_starts_;
  /// How much of the trail has been propagated, and how much the fragments have taken in.
  int propagated_ = 0;
  std::vector<int> joins_;

  Agenda agenda_;
  Clauses clauses_;
  /// These hold literals that are false.
  std::vector<Literal> conflict_;
  int trouble_cell_ = 0;
  std::vector<Literal> learnt_;
  std::vector<Literal> reason_;
  std::vector<int> seen_;
  std::vector<int> run_;

  bool is_exhausted_ = false;
  std::uint64_t steps_ = 0;
  std::uint64_t conflicts_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t next_restart_ = 0;
  std::size_t most_clauses_ = 2000;
};

}  // namespace gridsmith::paths
