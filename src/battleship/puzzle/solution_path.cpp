#include "battleship/puzzle/solution_path.hpp"

#include <algorithm>

#include "battleship/puzzle/case_splits.hpp"
#include "battleship/puzzle/proofs.hpp"
#include "battleship/puzzle/solving.hpp"

namespace games::detail::battleship {

namespace {

/// Applies an easy rule wherever it applies now, as a person goes over the whole grid with one
/// rule. The deductions share one board, so that they can be joined.
void apply_everywhere(const Deducer& deducer, Rule rule, Board& board, Chain& path) {
  auto findings = deducer.findings(board, rule);
  const auto finds_ships = [](const Finding& finding) { return !finding.settled.ships.empty(); };
  // Sums that are met go first, and those that need all their cells wait for the next round.
  if (rule == Rule::sum && !std::ranges::all_of(findings, finds_ships)) {
    std::erase_if(findings, finds_ships);
  }
  // The largest go first, which may leave others with nothing to add.
  std::ranges::stable_sort(findings, {},
                           [](const Finding& finding) { return -finding.settled.cells().size(); });
  const Board before = board;
  for (Finding& finding : findings) {
    finding.settled = {finding.settled.ships & board.open, finding.settled.water & board.open};
    if (finding.settled.cells().empty()) continue;
    path.push_back({before, finding});
    board.settle(finding.settled);
  }
}

/// Of the findings of the rules from `easiest` to `hardest`, the one after which easy rules settle
/// most cells for its effort.
Finding most_useful_finding(const Deducer& deducer, const Board& board, Rule easiest,
                            Rule hardest) {
  std::optional<Finding> best;
  int best_gain = 0;
  for (Rule rule = easiest; rule <= hardest; rule = harder(rule)) {
    for (const Finding& finding : deducer.findings(board, rule)) {
      Board after = board_with(board, finding.settled);
      deducer.run(after, hardest_easy_rule);
      const int gain = 60 * (board.open - after.open).size() / effort_of(Deduction{board, finding});
      if (best && gain <= best_gain) continue;
      best = finding;
      best_gain = gain;
    }
  }
  return *best;
}

/// The last rule that may be chosen instead of this one. Unlike the other medium rules, `demand`
/// may find less on a board that knows more. So it is used just where `Deducer::run` uses it, and
/// the two agree on a puzzle's grade.
Rule hardest_peer(Rule rule) {
  if (rule == Rule::demand) return rule;
  return rule < Rule::demand ? Rule::overlap : hardest_direct_rule;
}

void apply_easy_rules(const Deducer& deducer, Board& board, Chain& path) {
  while (const auto finding = deducer.next(board, hardest_easy_rule)) {
    apply_everywhere(deducer, board.longest() == 0 ? Rule::fleet_found : finding->reason.rule,
                     board, path);
  }
}

/// Leaves out a deduction that is not easy, if the later ones settle as much with less effort.
void try_without(const Deducer& deducer, Chain& path, std::size_t left_out, const Cells& goal) {
  const auto old_tail = std::span(path).subspan(left_out);
  Board board = old_tail.front().board;
  Chain tail;
  for (const Deduction& deduction : old_tail.subspan(1)) {
    if (deduction.rule() <= hardest_easy_rule) continue;
    auto again = recheck(deducer, board, deduction);
    if (!again) continue;
    board.settle(again->finding.settled);
    tail.push_back(*std::move(again));
    apply_easy_rules(deducer, board, tail);
  }
  if (goal.intersects(board.open) || effort_of(tail) >= effort_of(old_tail)) return;
  const Difficulty hardest =
      std::max(difficulty_of(std::span(path).first(left_out)), difficulty_of(tail));
  if (hardest != difficulty_of(path)) return;
  replace_from(path, left_out, std::move(tail));
}

}  // namespace

Chain solution_path(const Deducer& deducer, const Stop& stop) {
  const Settled truth = agreed_cells(deducer.clues(), stop);
  Board board = deducer.givens().start;
  Chain path;
  apply_easy_rules(deducer, board, path);
  while (truth.cells().intersects(board.open)) {
    stop.check();
    if (const auto finding = deducer.next(board, hardest_direct_rule)) {
      const Rule rule = finding->reason.rule;
      path.push_back({board, most_useful_finding(deducer, board, rule, hardest_peer(rule))});
    } else {
      path.push_back(most_useful_split(deducer, board, truth, stop));
    }
    board.settle(path.back().finding.settled);
    apply_easy_rules(deducer, board, path);
  }
  for (std::size_t link = path.size(); link-- > 0;) {
    stop.check();
    if (path[link].rule() > hardest_easy_rule) try_without(deducer, path, link, truth.cells());
  }
  return path;
}

}  // namespace games::detail::battleship
