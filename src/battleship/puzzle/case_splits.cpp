#include "battleship/puzzle/case_splits.hpp"

#include <algorithm>
#include <tuple>

#include "battleship/puzzle/alternatives.hpp"
#include "battleship/puzzle/proofs.hpp"

namespace games::detail::battleship {

namespace {

// Limits on what one step asks of a person.
constexpr int most_split_levels = 2;
constexpr int most_split_effort = 300;
constexpr int most_split_cases = 8;

// Work is counted, never timed, so that every machine gives the same explanation.
constexpr int most_probes_a_step = 6000;
constexpr int most_nested_attempts = 4;

/// A guess at the effort of finishing or refuting a board on which the rules are stuck. Its form is
/// tuned for the shortest explanations.
int guessed_effort(const Board& board) {
  const int missing = std::clamp(board.missing(), 0, 100);
  return board.open.size() * missing * missing * missing / 150;
}

/// What the rules make of a supposition.
struct Lookahead {
  Settled option;
  Chain refutation;  ///< Empty if the rules find no contradiction.
  int effort = 0;    ///< Of the refutation, or else a guess.

  bool is_refuted() const { return !refutation.empty(); }
};

/// A split whose cases may still need splits of their own.
struct SplitPlan {
  Finding finding;
  std::vector<Lookahead> cases;
  int own_effort = 0;
  int later_effort = 0;

  bool is_nested() const { return !std::ranges::all_of(cases, &Lookahead::is_refuted); }
};

/// A greedy search with one level of lookahead, as in lookahead SAT solvers.
class SplitSearch {
 public:
  SplitSearch(const Deducer& deducer, const Stop& stop) : deducer_(deducer), stop_(stop) {}

  /// The most promising first. With no `truth`, the board has no layout, so any case may be
  /// refuted.
  std::vector<SplitPlan> plans(const Board& board, const Settled* truth) {
    const Givens& givens = deducer_.givens();
    const ShipPlaces places(givens, board);
    std::vector<SplitPlan> found;
    const auto consider = [&](Rule rule, int subject) {
      const auto ways = alternatives(givens, board, places, {rule, subject}, most_split_cases);
      if (ways) add_plans(board, {rule, subject}, *ways, truth, found);
    };
    for (const int cell : truth != nullptr ? truth->cells() & board.open : board.open) {
      consider(Rule::split, cell);
    }
    for (int length = board.longest(); length > 1; --length) consider(Rule::room, length);
    for (const int cell : first_cells(board.pieces())) consider(Rule::piece_and_clues, cell);
    std::ranges::stable_sort(
        found, {}, [](const SplitPlan& plan) { return plan.own_effort + plan.later_effort; });
    return found;
  }

  /// The first plan that can be proved with at most `levels` of splits, and within `effort`.
  std::optional<Deduction> first_proved(const Board& board, const std::vector<SplitPlan>& plans,
                                        int levels, int effort, int nested_attempts) {
    for (const SplitPlan& plan : plans) {
      if (plan.is_nested() && (levels == 1 || nested_attempts-- <= 0)) continue;
      if (auto split = prove(board, plan, levels, effort)) return split;
    }
    return std::nullopt;
  }

  Lookahead look_ahead(const Board& board, const Settled& option) {
    stop_.check();
    ++probes_;
    Board trial = board_with(board, option);
    links_.clear();
    if (deducer_.run(trial, hardest_direct_rule, &links_)) {
      // Most of these links will be pruned.
      return {option, {}, effort_of(links_) / 3 + guessed_effort(trial)};
    }
    Chain refutation = pruned(deducer_, links_);
    const int effort = effort_of(refutation);
    return {option, std::move(refutation), effort};
  }

 private:
  /// Plans to refute just the options that the rules refute, and to refute all that are false.
  void add_plans(const Board& board, const Reason& reason, const Alternatives& ways,
                 const Settled* truth, std::vector<SplitPlan>& found) {
    std::vector<Lookahead> cases;
    cases.reserve(ways.options.size());
    for (const Settled& option : ways.options) cases.push_back(look_ahead(board, option));
    // The cases to refute go first. On a board with no layout the hardest are left to go on with.
    const auto may_be_true = [&](const Lookahead& way) {
      return !way.is_refuted() &&
             (truth == nullptr || !(way.option.ships.intersects(truth->water) ||
                                    way.option.water.intersects(truth->ships)));
    };
    std::ranges::stable_sort(cases, {}, [&](const Lookahead& way) {
      return std::tuple(may_be_true(way), !way.is_refuted(), way.effort);
    });
    const std::ptrdiff_t false_cases =
        std::ssize(cases) -
        (truth != nullptr ? std::ranges::count_if(cases, may_be_true) : ways.taken);
    const std::ptrdiff_t refuted = std::ranges::count_if(cases, &Lookahead::is_refuted);
    if (false_cases > 0) add_plan(board, reason, ways, cases, false_cases, found);
    if (refuted > 0 && refuted < false_cases) add_plan(board, reason, ways, cases, refuted, found);
  }

  /// Plans to refute the first `count` cases, less those that the conclusion does not need.
  void add_plan(const Board& board, const Reason& reason, const Alternatives& ways,
                const std::vector<Lookahead>& cases, std::ptrdiff_t count,
                std::vector<SplitPlan>& found) {
    std::vector<Settled> left;
    for (const Lookahead& way : std::span(cases).subspan(count)) left.push_back(way.option);
    const auto conclude = [&] {
      return finding_of(board, reason, common_to(deducer_.givens(), board, left, ways.taken),
                        ways.listed());
    };
    const auto finding = conclude();
    if (!finding) return;
    SplitPlan plan{*finding, {}, effort_of(Deduction{board, *finding})};
    if (left.size() == 1) {
      plan.later_effort = cases.back().effort;
    } else if (!finding->contradiction) {
      plan.later_effort = look_ahead(board, finding->settled).effort;
    }
    while (count-- > 0) {
      left.push_back(cases[count].option);
      const auto weaker = conclude();
      if (weaker && weaker->settled.cells() == finding->settled.cells()) continue;
      left.pop_back();
      plan.cases.insert(plan.cases.begin(), cases[count]);
      plan.own_effort += effort_of_a_case + cases[count].effort;
    }
    found.push_back(std::move(plan));
  }

  std::optional<Deduction> prove(const Board& board, const SplitPlan& plan, int levels,
                                 int effort) {
    Deduction split{board, plan.finding};
    for (const Lookahead& way : plan.cases) {
      const Board supposed = board_with(board, way.option);
      auto chain = way.is_refuted() ? way.refutation
                                    : refute(supposed, levels - 1, effort - effort_of(split));
      if (!chain) return std::nullopt;
      split.cases.push_back({way.option, *std::move(chain)});
      if (effort_of(split) > effort) return std::nullopt;
    }
    return split;
  }

  std::optional<Chain> refute(Board board, int levels, int effort) {
    Chain chain;
    while (deducer_.run(board, hardest_direct_rule, &chain)) {
      if (probes_ > most_probes_a_step) return std::nullopt;
      auto split = first_proved(board, plans(board, nullptr), levels, effort, 1);
      if (!split) return std::nullopt;
      effort -= effort_of(*split);
      chain.push_back(*std::move(split));
      if (chain.back().finding.contradiction) break;
      board.settle(chain.back().finding.settled);
    }
    return pruned(deducer_, std::move(chain));
  }

  const Deducer& deducer_;
  const Stop& stop_;
  int probes_ = 0;
  Chain links_;  // Kept between probes for its memory.
};

/// Proves one of the plans. Failing that, it settles with no argument the cell that helps most.
Deduction proved_or_searched(SplitSearch& search, const Board& board,
                             const std::vector<SplitPlan>& plans) {
  auto split =
      search.first_proved(board, plans, most_split_levels, most_split_effort, most_nested_attempts);
  if (split) return *std::move(split);
  const auto best = std::ranges::min_element(plans, {}, [](const SplitPlan& plan) {
    return std::pair(plan.finding.reason.rule != Rule::split, plan.later_effort);
  });
  return {board, {{Rule::search, best->finding.reason.subject}, best->finding.settled}};
}

}  // namespace

Deduction most_useful_split(const Deducer& deducer, const Board& board, const Settled& truth,
                            const Stop& stop) {
  SplitSearch search(deducer, stop);
  return proved_or_searched(search, board, search.plans(board, &truth));
}

Deduction easiest_split(const Deducer& deducer, const Board& board, const Settled& truth,
                        const Stop& stop) {
  SplitSearch search(deducer, stop);
  auto plans = search.plans(board, &truth);
  std::ranges::stable_sort(plans, {}, [](const SplitPlan& plan) {
    return std::pair(plan.is_nested(), plan.own_effort);
  });
  return proved_or_searched(search, board, plans);
}

}  // namespace games::detail::battleship
