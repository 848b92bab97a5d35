#include "battleship/puzzle/joining.hpp"

namespace games::detail::battleship {

namespace {

/// Whether one sentence can give both. The second must not rest on the first.
bool are_alike(const Deducer& deducer, const Deduction& first, const Deduction& second) {
  const Rule rule = first.rule();
  if (rule != second.rule() || rule > hardest_easy_rule || second.finding.contradiction)
    return false;
  if (rule != Rule::sum) return rule <= Rule::corners || first.board.open == second.board.open;
  const auto kind = [&](const Finding& finding) {
    return std::pair(finding.settled.ships.empty(),
                     deducer.givens().sums[finding.reason.subject].kind == Sum::Kind::number);
  };
  return kind(first.finding) == kind(second.finding);
}

}  // namespace

Cells take_corners(Deductions& chain, const Cells& ships) {
  Cells water;
  while (!chain.empty() && chain.front().rule() == Rule::corners &&
         (chain.front().finding.settled.water - corners_of(ships)).empty()) {
    water |= chain.front().finding.settled.water;
    chain = chain.subspan(1);
  }
  return water;
}

Deductions take_step(const Deducer& deducer, Deductions& chain) {
  const Deductions all = chain;
  std::size_t alike = 1;
  while (alike < all.size() && are_alike(deducer, all.front(), all[alike])) ++alike;
  chain = all.subspan(alike);
  take_corners(chain, settled_by(all.first(alike)).ships);
  return all.first(all.size() - chain.size());
}

Settled settled_by(Deductions deductions) {
  Settled all;
  for (const Deduction& deduction : deductions) {
    all.ships |= deduction.finding.settled.ships;
    all.water |= deduction.finding.settled.water;
  }
  return all;
}

}  // namespace games::detail::battleship
