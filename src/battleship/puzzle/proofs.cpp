#include "battleship/puzzle/proofs.hpp"

#include <algorithm>

#include "battleship/puzzle/alternatives.hpp"

namespace games::detail::battleship {

namespace {

int effort_of_rule(Rule rule) {
  switch (rule) {
    case Rule::piece:
    case Rule::no_fit:
      return 3;
    case Rule::few_places:
    case Rule::arrangement:
      return 4;
    case Rule::overlap:
    case Rule::demand:
      return 5;
    case Rule::split:
      return 0;
    case Rule::search:
      return 400;
    default:
      return rule <= hardest_easy_rule ? 1 : 4;
  }
}

/// The links that hold when the chain starts from this board; nothing if no contradiction comes.
std::optional<Chain> replay(const Deducer& deducer, Board board, Deductions chain) {
  Chain held;
  held.reserve(chain.size());
  for (const Deduction& link : chain) {
    if (const auto clash = deducer.cross_off_ships(board)) {
      held.push_back({board, *clash});
      return held;
    }
    auto again = recheck(deducer, board, link);
    if (!again) continue;
    held.push_back(*std::move(again));
    if (held.back().finding.contradiction) return held;
    board.settle(held.back().finding.settled);
  }
  return std::nullopt;
}

/// Replaces the links from `first` on by a replay of those from `kept` on, if that still ends in a
/// contradiction and takes no more effort.
bool replay_tail(const Deducer& deducer, Chain& chain, std::size_t first, std::size_t kept) {
  auto tail = replay(deducer, chain[first].board, std::span(chain).subspan(kept));
  if (!tail || effort_of(*tail) > effort_of(std::span(chain).subspan(first))) return false;
  replace_from(chain, first, *std::move(tail));
  return true;
}

/// Tries to end a pruned chain sooner, by one rule that is not easy and then by easy ones.
Chain shortened(const Deducer& deducer, Chain chain) {
  for (std::size_t link = chain.size(); link-- > 0;) {
    if (link >= chain.size()) continue;
    const Board board = chain[link].board;
    if (chain[link].rule() <= Rule::corners) continue;
    const Chain start(chain.begin(), chain.begin() + static_cast<std::ptrdiff_t>(link));
    for (Rule rule = harder(hardest_easy_rule); rule <= hardest_direct_rule; rule = harder(rule)) {
      for (const Finding& finding : deducer.findings(board, rule)) {
        Board after = board_with(board, finding.settled);
        Chain other{{board, finding}};
        if (!finding.contradiction && deducer.run(after, hardest_easy_rule, &other)) continue;
        other.insert(other.begin(), start.begin(), start.end());
        other = pruned(deducer, std::move(other));
        if (effort_of(other) < effort_of(chain)) chain = std::move(other);
      }
    }
  }
  return chain;
}

/// Makes one link settle only the cells that the contradiction rests on.
void drop_unused_cells(const Deducer& deducer, Chain& chain, std::size_t link) {
  Chain tail(chain.begin() + static_cast<std::ptrdiff_t>(link), chain.end());
  for (const int cell : chain[link].finding.settled.cells()) {
    tail.front().unused.insert(cell);
    if (!replay_tail(deducer, tail, 0, 0)) tail.front().unused.erase(cell);
  }
  // A few cells are easier to follow by name, and more as "the rest of the row".
  constexpr int most_cells_to_name = 3;
  const Finding& finding = tail.front().finding;
  if (finding.reason.rule <= Rule::piece && finding.settled.water.size() > most_cells_to_name)
    return;
  replace_from(chain, link, std::move(tail));
}

}  // namespace

int effort_of(const Deduction& deduction) {
  const Finding& finding = deduction.finding;
  int effort = effort_of_rule(finding.reason.rule);
  if (finding.reason.rule != Rule::split) effort += finding.listed / 2;
  for (const RefutedCase& refuted : deduction.cases) {
    effort += effort_of_a_case + effort_of(refuted.chain);
  }
  return effort;
}

Difficulty difficulty_of(Deductions chain) {
  Difficulty hardest = Difficulty::easy;
  for (const Deduction& link : chain) hardest = std::max(hardest, difficulty_of(link.rule()));
  return hardest;
}

int effort_of(Deductions chain) {
  int effort = 0;
  for (const Deduction& link : chain) effort += effort_of(link);
  return effort;
}

std::optional<Deduction> recheck(const Deducer& deducer, const Board& board,
                                 const Deduction& deduction) {
  const Givens& givens = deducer.givens();
  const Reason& reason = deduction.finding.reason;
  std::optional<Finding> finding;
  std::vector<RefutedCase> cases;
  if (reason.rule == Rule::search) {
    finding = finding_of(board, reason, deduction.finding.settled);
  } else if (deduction.cases.empty()) {
    finding = deducer.apply(board, reason);
  } else if (auto ways = alternatives(givens, board, ShipPlaces(givens, board), reason)) {
    const int listed = ways->listed();
    for (const RefutedCase& refuted : deduction.cases) {
      const auto option = std::ranges::find_if(
          ways->options, [&](const Settled& way) { return is_same_option(way, refuted.option); });
      if (option == ways->options.end()) continue;
      auto chain = replay(deducer, board_with(board, *option), refuted.chain);
      if (!chain) return std::nullopt;
      cases.push_back({*option, *std::move(chain)});
      ways->options.erase(option);
    }
    finding =
        finding_of(board, reason, common_to(givens, board, ways->options, ways->taken), listed);
  }
  if (!finding) return std::nullopt;
  finding->settled.ships -= deduction.unused;
  finding->settled.water -= deduction.unused;
  if (!finding->contradiction && finding->settled.cells().empty()) return std::nullopt;
  return Deduction{board, *finding, std::move(cases), deduction.unused};
}

void replace_from(Chain& chain, std::size_t first, Chain tail) {
  chain.resize(first);
  std::ranges::move(tail, std::back_inserter(chain));
}

Chain pruned(const Deducer& deducer, Chain chain) {
  // From the end, so that each replay is of links that are known to be needed.
  for (std::size_t link = chain.size() - 1; link-- > 0;)
    replay_tail(deducer, chain, link, link + 1);
  return chain;
}

void simplify_cases(const Deducer& deducer, Deduction& split, const Stop& stop) {
  for (RefutedCase& refuted : split.cases) {
    stop.check();
    Chain& chain = refuted.chain;
    chain = shortened(deducer, std::move(chain));
    for (std::size_t link = chain.size(); link-- > 0;) {
      if (link < chain.size()) drop_unused_cells(deducer, chain, link);
    }
    for (Deduction& link : chain) simplify_cases(deducer, link, stop);
  }
}

}  // namespace games::detail::battleship
