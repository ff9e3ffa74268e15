#include "sudoku/grade/chains/net.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sudoku/grade/chains/patterns.hpp"
#include "sudoku/grade/chains/reach.hpp"

namespace gridsmith::sudoku::grade {

void Net::Meter::add(std::uint64_t more) const {
  constexpr int kCheckBits = 18;
  const std::uint64_t before = std::exchange(desk->steps, desk->steps + more);
  if (before >> kCheckBits == desk->steps >> kCheckBits) return;
  desk->limits.report_nodes(1 << kCheckBits);
  desk->limits.throw_if_reached();
  if (desk->steps > last_step) throw OutOfSteps();
}

/// Reasons about what a net has left open, and hands back what is false there.
class Net::Inner {
 public:
  explicit Inner(Net& outer) : outer_(outer) {}

  void step() {
    is_open_.resize(outer_.links_->nodes.size());
    for (int node = 0; node < std::ssize(is_open_); ++node)
      is_open_[node] = (outer_.fact_of_[on(node)] & outer_.fact_of_[off(node)]) < 0 ? 1 : 0;
    links_.restrict(*outer_.links_, is_open_);
    outer_.meter_.add(30 * is_open_.size());
    const std::size_t before = outer_.facts_.size();
    find_patterns(links_, patterns_);
    for (const PatternFinding& pattern : patterns_) hand_back(pattern.node, pattern.groups, 0);
    if (outer_.facts_.size() > before || outer_.depth_ == kPatterns) return;
    arguments_.clear();
    if (outer_.depth_ >= kInnerNets) {
      use_nets();
    } else {
      use_chains();
    }
  }

 private:
  void use_chains() {
    reach_.load(links_, Reach::Through::kEverything);
    reach_.refute_each({}, largest_size_for(kNoBound), arguments_);
    if (arguments_.empty() && outer_.depth_ == kForcingChains) reach_.compare_cases(arguments_);
    hand_back_all(reach_);
    outer_.meter_.add(std::exchange(reach_.steps, 0));
  }

  void use_nets() {
    for (int depth = kPlain; depth <= outer_.depth_ - kInnerNets && arguments_.empty(); ++depth) {
      if (depth == std::ssize(nets_))
        nets_.push_back(
            std::make_unique<Net>(depth == kPlain ? kPlain : depth + 1, false, outer_.meter_));
      nets_[depth]->load(links_);
      // Comparing cases here would triple the time, and seldom shortens the proof.
      nets_[depth]->refute_each({}, arguments_);
      hand_back_all(*nets_[depth]);
    }
  }

  template <typename Prover>
  void hand_back_all(Prover& prover) {
    keep_smallest(arguments_);
    for (const Argument& argument : arguments_) {
      const int node = node_of(argument.conclusion);
      const auto hand_back_one = [&](int victim) {
        if (outer_.fact_of_[off(links_.nodes[victim].origin)] < 0)
          hand_back(victim, prover.proof_of(argument).exact_groups, argument.size);
      };
      if (!is_on(argument.conclusion)) {
        hand_back_one(node);
      } else if (!links_.groups_of(node).empty()) {
        // A true node is handed back as the falsehood of its cell's other candidates.
        for (const int other : links_.members_of(links_.groups_of(node).front())) {
          if (other != node) hand_back_one(other);
        }
      }
    }
  }

  void hand_back(int node, std::span<const int> groups, int size) {
    const Claim claim = off(links_.nodes[node].origin);
    if (outer_.fact_of_[claim] >= 0) return;
    const auto first = static_cast<int>(outer_.reasons_.size());
    for (const int group : groups) outer_.reasons_.push_back(links_.groups[group].origin);
    outer_.add({claim, -1, first, static_cast<int>(outer_.reasons_.size()), size});
  }

  Net& outer_;
  std::vector<std::uint8_t> is_open_;
  Links links_;
  std::vector<PatternFinding> patterns_;
  std::vector<Argument> arguments_;
  Reach reach_;
  std::vector<std::unique_ptr<Net>> nets_;
};

Net::Net(int depth, bool keeps_to_houses, Meter meter)
    : depth_(depth),
      keeps_to_houses_(keeps_to_houses),
      meter_(meter),
      inner_(depth > kPlain ? std::make_unique<Inner>(*this) : nullptr) {}

Net::~Net() = default;

void Net::load(const Links& links) {
  links_ = &links;
  facts_.clear();
  fact_of_.assign(2 * links.nodes.size(), -1);
  is_support_.assign(fact_of_.size() + 1, 0);
  first_rests_.resize(links.groups.size());
  for (int group = 0; group < links.group_count(); ++group) {
    const bool is_used = links.groups[group].is_exact &&
                         (!keeps_to_houses_ || links.groups[group].kind == Links::Kind::kHouse);
    // A count that starts at 0 never comes down to 1.
    first_rests_[group] = {is_used ? links.groups[group].count : 0, 0};
    for (const int node : links.members_of(group)) first_rests_[group].members ^= node;
  }
}

bool Net::add(const Fact& fact) {
  if (fact_of_[fact.claim] >= 0) return true;
  fact_of_[fact.claim] = static_cast<int>(facts_.size());
  facts_.push_back(fact);
  return fact_of_[fact.claim ^ 1] < 0;
}

/// True facts go first, and false ones in the order that they came, as in Sudoku Explainer.
bool Net::follow(Claim assumption) {
  for (const Fact& fact : facts_) fact_of_[fact.claim] = -1;
  meter_.add((8 * facts_.size()) + 40);
  facts_.clear();
  reasons_.clear();
  rests_ = first_rests_;
  add({assumption, -1, 0, 0, 0});
  if (is_on(assumption) && !make_others_false(0)) return false;
  for (std::size_t next = 0; next < facts_.size() || take_inner_step(); ++next) {
    if (!is_on(facts_[next].claim) && !make_last_true(node_of(facts_[next].claim))) return false;
  }
  return true;
}

bool Net::make_others_false(int fact) {
  const int node = node_of(facts_[fact].claim);
  for (const int group : links_->groups_of(node)) {
    if (keeps_to_houses_ && links_->groups[group].kind != Links::Kind::kHouse) continue;
    for (const int other : links_->members_of(group)) {
      if (other != node && !add({off(other), fact, 0, 0, 0})) return false;
    }
  }
  return true;
}

bool Net::make_last_true(int node) {
  const auto first_new = static_cast<int>(facts_.size());
  for (const int group : links_->groups_of(node)) {
    Rest& rest = rests_[group];
    rest.members ^= node;
    if (--rest.count != 1 || fact_of_[on(rest.members)] >= 0) continue;
    const auto reason = static_cast<int>(reasons_.size());
    reasons_.push_back(group);
    if (!add({on(rest.members), -1, reason, reason + 1, 0})) return false;
  }
  for (int fact = first_new, end = static_cast<int>(facts_.size()); fact < end; ++fact) {
    if (!make_others_false(fact)) return false;
  }
  return true;
}

bool Net::take_inner_step() {
  const std::size_t before = facts_.size();
  if (inner_) inner_->step();
  return facts_.size() > before;
}

int Net::gather_support(std::initializer_list<int> facts) {
  support_.clear();
  const auto include = [&](int fact) {
    if (std::exchange(is_support_[fact], 1) == 0) support_.push_back(fact);
  };
  std::ranges::for_each(facts, include);
  int size = 0;
  for (std::size_t done = 0; done < support_.size();) {
    const int number = support_[done++];
    const Fact& fact = facts_[number];
    size += 1 + fact.inner_size;
    if (fact.cause >= 0) include(fact.cause);
    for (int reason = fact.first_reason; reason < fact.end_reason; ++reason) {
      for (const int node : links_->members_of(reasons_[reason])) {
        const int earlier = fact_of_[off(node)];
        if (earlier >= 0 && earlier < number && node != node_of(fact.claim)) include(earlier);
      }
    }
  }
  for (const int fact : support_) is_support_[fact] = 0;
  return size;
}

/// Sudoku Explainer counts the two sides apart, but what is nested in them only once.
int Net::size_of_contradiction() {
  const int last = static_cast<int>(facts_.size()) - 1;
  const int opposite = fact_of_[facts_.back().claim ^ 1];
  int size = 0;
  if (depth_ > kPatterns)
    size = gather_support({last, opposite}) - static_cast<int>(support_.size());
  for (const int fact : {last, opposite}) {
    gather_support({fact});
    size += static_cast<int>(support_.size());
  }
  return size;
}

void Net::refute_each(std::span<const std::uint8_t> truths, std::vector<Argument>& found) {
  for (int node = 0; node < links_->node_count(); ++node) {
    const Claim wrong = !truths.empty() && truths[node] != 0 ? off(node) : on(node);
    if (links_->nodes[node].cell >= 0 && !follow(wrong))
      found.push_back({wrong ^ 1, size_of_contradiction()});
  }
}

void Net::keep_outcomes(Claim assumption) {
  const std::size_t first = outcomes_.size();
  for (int fact = 0; fact < std::ssize(facts_); ++fact) {
    const int cause = facts_[fact].cause;
    outcomes_.push_back({facts_[fact].claim,
                         cause >= 0 ? outcomes_[first + cause].size + 1 : gather_support({fact})});
  }
  stretches_[assumption] = {first, outcomes_.size()};
}

void Net::argue(std::vector<Argument>& found) {
  // Deep nets are dear, and one false node seldom leads them anywhere that a true one does not.
  const bool assumes_false = depth_ <= kPatterns;
  outcomes_.clear();
  stretches_.resize(fact_of_.size());
  tallies_.assign(fact_of_.size(), {});
  for (Claim claim = 0; claim < std::ssize(fact_of_); claim += assumes_false ? 1 : 2) {
    if (!follow(claim)) {
      found.push_back({claim ^ 1, size_of_contradiction()});
      fact_of_[facts_.back().claim] = -1;
      facts_.pop_back();
    }
    keep_outcomes(claim);
  }
  std::vector<Claim> cases;
  for (int group = 0; group < links_->group_count(); ++group) {
    if (!links_->groups[group].is_exact) continue;
    cases.clear();
    for (const int node : links_->members_of(group)) cases.push_back(on(node));
    compare(cases, Argument::Form::kCases, group, found);
  }
  for (int node = 0; assumes_false && node < links_->node_count(); ++node)
    compare(std::array{on(node), off(node)}, Argument::Form::kEitherWay, node, found);
}

void Net::compare(std::span<const Claim> cases, Argument::Form form, int subject,
                  std::vector<Argument>& found) {
  const auto outcomes_of = [&](Claim assumption) {
    return std::span(outcomes_).subspan(
        stretches_[assumption].first, stretches_[assumption].second - stretches_[assumption].first);
  };
  for (int earlier = 0; earlier < std::ssize(cases); ++earlier) {
    int survivors = 0;
    for (const Outcome outcome : outcomes_of(cases[earlier])) {
      auto& [count, size] = tallies_[outcome.claim];
      const int goes_on = count == earlier ? 1 : 0;
      count += goes_on;
      size += goes_on * outcome.size;
      survivors += goes_on;
    }
    if (survivors == 0) break;
  }
  for (const Outcome outcome : outcomes_of(cases.front())) {
    const auto [count, size] = std::exchange(tallies_[outcome.claim], {});
    if (count == std::ssize(cases)) found.push_back({outcome.claim, size, form, subject});
  }
}

void Net::add_case(Claim assumption, const Argument& argument, Proof& proof) {
  follow(assumption);
  if (argument.form == Argument::Form::kContradiction) {
    gather_support({static_cast<int>(facts_.size()) - 1, fact_of_[facts_.back().claim ^ 1]});
  } else {
    gather_support({fact_of_[argument.conclusion]});
  }
  std::ranges::sort(support_);
  std::vector<Claim>& claims = proof.cases.emplace_back();
  if (support_.front() != 0) claims.push_back(assumption);
  for (const int number : support_) {
    const Fact& fact = facts_[number];
    claims.push_back(fact.claim);
    proof.exact_groups.insert(proof.exact_groups.end(), reasons_.begin() + fact.first_reason,
                              reasons_.begin() + fact.end_reason);
    if (!is_on(fact.claim) && fact.end_reason > fact.first_reason)
      proof.nested.push_back(fact.claim);
  }
}

Proof Net::proof_of(const Argument& argument) {
  Proof proof;
  if (argument.form == Argument::Form::kContradiction) {
    add_case(argument.conclusion ^ 1, argument, proof);
  } else if (argument.form == Argument::Form::kEitherWay) {
    for (const Claim claim : {on(argument.subject), off(argument.subject)})
      add_case(claim, argument, proof);
  } else {
    proof.exact_groups = {argument.subject};
    for (const int node : links_->members_of(argument.subject)) add_case(on(node), argument, proof);
  }
  return proof;
}

}  // namespace gridsmith::sudoku::grade
