// A claim is true if it follows in each of several cases, one of which must hold, and false if it
// leads to a contradiction. A forcing chain follows each case by plain chains. A net may join
// earlier findings, and a Nishio is a net of one digit.
#include "core/search.hpp"
#include "sudoku/grade/chains/net.hpp"
#include "sudoku/grade/chains/reach.hpp"

namespace gridsmith::sudoku::grade {
namespace {

/// For one puzzle. The hardest classic puzzles that are known take about a tenth of this.
constexpr std::uint64_t kStepsForNets = 6'000'000'000;

template <typename Prover>
void offer_all(std::vector<Argument>& found, Prover& prover, const Links& links, Desk& desk,
               const Rung& rung) {
  keep_smallest(found);
  for (const Argument& argument : found) {
    const Rating rating = rung.rating + surcharge_for(argument.size);
    if (rating > desk.bound()) return;
    note(argument.conclusion, links, desk);
    desk.offer(rung.name, rating,
               [&] { return reason_for(argument, prover.proof_of(argument), links, desk); });
  }
}

}  // namespace

void nishio(Desk& desk, const Rung& rung) {
  const Links links(desk.board);
  Net net(Net::kPlain, true, {&desk, kUnlimited});
  net.load(links);
  std::vector<Argument> found;
  net.refute_each(truths_of(links, desk), found);
  offer_all(found, net, links, desk, rung);
}

void forcing_chain(Desk& desk, const Rung& rung) {
  const Links links(desk.board);
  if (links.node_count() > Reach::kMostNodes) return;
  Reach reach;
  reach.load(links, Reach::Through::kEverything);
  std::vector<Argument> found;
  reach.compare_cases(found);
  desk.steps += reach.steps;
  offer_all(found, reach, links, desk, rung);
}

/// The rung's size is the depth.
void forcing_net(Desk& desk, const Rung& rung) {
  const std::uint64_t last_step = rung.size == Net::kPlain ? kUnlimited : kStepsForNets;
  const Links links(desk.board);
  if (links.node_count() > Reach::kMostNodes || desk.steps > last_step) return;
  Net net(rung.size, false, {&desk, last_step});
  net.load(links);
  std::vector<Argument> found;
  try {
    net.argue(found);
    offer_all(found, net, links, desk, rung);
  } catch (const Net::OutOfSteps&) {
    desk.begin(desk.taste());
  }
}

}  // namespace gridsmith::sudoku::grade
