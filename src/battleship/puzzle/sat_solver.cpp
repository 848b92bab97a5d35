#include "battleship/puzzle/sat_solver.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace games::detail::battleship {

namespace {

constexpr int conflicts_per_restart = 100;
constexpr double activity_growth = 1.05;
constexpr int clauses_between_forgetting = 1500;
constexpr int most_glue_kept = 3;
constexpr int most_minimising_depth = 3;

/// The Luby sequence, from index 1: 1, 1, 2, 1, 1, 2, 4 and so on.
int luby(unsigned index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return static_cast<int>((index + 1) / 2);
}

}  // namespace

SatSolver::Literal SatSolver::add_variable(int importance) {
  const auto literal = static_cast<Literal>(values_.size());
  variables_.emplace_back();
  importances_.push_back(importance);
  activities_.push_back(importance);
  values_.resize(values_.size() + 2);
  triggers_.resize(values_.size());
  return literal;
}

void SatSolver::add_clause(std::vector<Literal> literals) {
  backtrack(0);
  if (std::ranges::any_of(literals, [&](Literal literal) { return is_true(literal); })) return;
  std::erase_if(literals, [&](Literal literal) { return is_false(literal); });
  if (literals.empty()) {
    is_refuted_ = true;
  } else if (literals.size() == 1) {
    assign(literals[0], {});
  } else {
    attach(literals, 0);
  }
}

void SatSolver::add_exactly(std::vector<Literal> literals, int total) {
  add_at_most(literals, total);
  for (Literal& literal : literals) literal = negated(literal);
  const int others = static_cast<int>(literals.size()) - total;
  add_at_most(std::move(literals), others);
}

void SatSolver::add_at_most(std::vector<Literal> literals, int most) {
  if (most < 0) is_refuted_ = true;
  for (const Literal literal : literals) {
    triggers_[literal].cardinalities.push_back(static_cast<int>(cardinalities_.size()));
    if (most == 0 && values_[literal] == 0) assign(negated(literal), {});
  }
  cardinalities_.push_back({std::move(literals), most});
}

/// Returns the reason that the clause gives for its first literal.
SatSolver::Reason SatSolver::attach(const std::vector<Literal>& literals, int glue) {
  if (literals.size() == 1) return {};
  Triggers& first = triggers_[negated(literals[0])];
  Triggers& second = triggers_[negated(literals[1])];
  if (literals.size() == 2) {
    first.implied.push_back(literals[1]);
    second.implied.push_back(literals[0]);
    return {Reason::Kind::binary, negated(literals[1])};
  }
  const auto index = static_cast<int>(clauses_.size());
  first.watches.push_back({index, literals[1]});
  second.watches.push_back({index, literals[0]});
  clauses_.push_back({literals, glue});
  return {Reason::Kind::clause, index};
}

inline void SatSolver::assign(Literal literal, Reason reason) {
  values_[literal] = 1;
  values_[negated(literal)] = -1;
  variables_[literal / 2] = {reason, level(), static_cast<int>(trail_.size())};
  trail_.push_back(literal);
}

void SatSolver::backtrack(int to_level) {
  if (to_level >= level()) return;
  const int kept = level_starts_[to_level];
  for (; propagated_ > kept; --propagated_) {
    for (const int index : triggers_[trail_[propagated_ - 1]].cardinalities) {
      ++cardinalities_[index].slack;
    }
  }
  for (const Literal literal : std::span(trail_).subspan(kept)) {
    values_[literal] = values_[negated(literal)] = 0;
  }
  trail_.resize(kept);
  level_starts_.resize(to_level);
}

/// Visits the true literals behind a reason until `visit` returns false; true if it never does.
template <class Visit>
bool SatSolver::all_causes(const Reason& reason, Visit visit) const {
  if (reason.kind == Reason::Kind::binary) return visit(reason.index);
  if (reason.kind == Reason::Kind::clause) {
    return std::ranges::all_of(clauses_[reason.index].literals, [&](Literal literal) {
      return is_true(literal) || visit(negated(literal));
    });
  }
  return std::ranges::all_of(cardinalities_[reason.index].literals, [&](Literal literal) {
    return !is_true(literal) || variables_[literal / 2].position > reason.last || visit(literal);
  });
}

/// False if it finds a conflict, as are the next two.
bool SatSolver::propagate() {
  conflict_.clear();
  while (propagated_ < std::ssize(trail_)) {
    const Literal literal = trail_[propagated_++];
    ++steps_;
    if (!propagate_cardinalities(literal)) return false;
    for (const Literal implied : triggers_[literal].implied) {
      if (is_true(implied)) continue;
      if (is_false(implied)) {
        conflict_ = {literal, negated(implied)};
        return false;
      }
      assign(implied, {Reason::Kind::binary, literal});
    }
    if (!propagate_clauses(literal)) return false;
  }
  return true;
}

inline bool SatSolver::propagate_cardinalities(Literal literal) {
  // Every slack is updated even after a conflict, since backtracking restores them all.
  for (const int index : triggers_[literal].cardinalities) {
    auto& [literals, slack] = cardinalities_[index];
    if (--slack > 0 || !conflict_.empty()) continue;
    const Reason reason{Reason::Kind::cardinality, index, propagated_ - 1};
    if (slack < 0) {
      all_causes(reason, [&](Literal cause) { return conflict_.push_back(cause), true; });
      continue;
    }
    for (const Literal other : literals) {
      if (values_[other] == 0) assign(negated(other), reason);
    }
  }
  return conflict_.empty();
}

inline bool SatSolver::propagate_clauses(Literal literal) {
  std::vector<Watch>& watches = triggers_[literal].watches;
  for (std::size_t i = 0; i < watches.size();) {
    Watch& watch = watches[i++];
    if (is_true(watch.blocker)) continue;
    std::vector<Literal>& literals = clauses_[watch.clause].literals;
    if (literals[0] == negated(literal)) std::swap(literals[0], literals[1]);
    watch.blocker = literals[0];
    if (is_true(literals[0])) continue;
    const auto other = std::find_if(literals.begin() + 2, literals.end(),
                                    [&](Literal candidate) { return !is_false(candidate); });
    if (other != literals.end()) {
      std::swap(literals[1], *other);
      triggers_[negated(literals[1])].watches.push_back(watch);
      watches[--i] = watches.back();
      watches.pop_back();
    } else if (is_false(literals[0])) {
      for (const Literal member : literals) conflict_.push_back(negated(member));
      return false;
    } else {
      assign(literals[0], {Reason::Kind::clause, watch.clause});
    }
  }
  return true;
}

/// Learns a clause from the conflict, and jumps back to where that implies its first literal.
void SatSolver::learn() {
  std::vector<Literal> learnt(1);
  int unresolved = 0;
  const auto add_cause = [&](Literal cause) {
    Variable& variable = variables_[cause / 2];
    if (variable.seen || variable.level == 0) return true;
    variable.seen = true;
    seen_.push_back(cause / 2);
    bump(cause / 2);
    if (variable.level == level()) {
      ++unresolved;
    } else {
      learnt.push_back(negated(cause));
    }
    return true;
  };
  for (const Literal cause : conflict_) add_cause(cause);
  for (auto literal = trail_.rbegin(); unresolved > 0; ++literal) {
    const Variable& variable = variables_[*literal / 2];
    if (!variable.seen) continue;
    learnt[0] = negated(*literal);
    if (--unresolved > 0) all_causes(variable.reason, add_cause);
  }
  const auto is_needless = [&](Literal literal) { return is_redundant(literal, 0); };
  learnt.erase(std::remove_if(learnt.begin() + 1, learnt.end(), is_needless), learnt.end());
  for (const int variable : seen_) variables_[variable].seen = false;
  seen_.clear();

  const auto level_of = [&](Literal literal) { return variables_[literal / 2].level; };
  std::ranges::sort(learnt, std::greater{},
                    [&](Literal literal) { return variables_[literal / 2].position; });
  int glue = 1;
  for (std::size_t i = 1; i < learnt.size(); ++i) {
    glue += level_of(learnt[i]) != level_of(learnt[i - 1]);
  }
  backtrack(learnt.size() == 1 ? 0 : level_of(learnt[1]));
  assign(learnt[0], attach(learnt, glue));
  increment_ *= activity_growth;
}

/// Clause minimisation: whether the other literals of the learnt clause imply this one.
bool SatSolver::is_redundant(Literal literal, int depth) {
  const Reason& reason = variables_[literal / 2].reason;
  if (reason.kind == Reason::Kind::none || depth > most_minimising_depth) return false;
  return all_causes(reason, [&](Literal cause) {
    Variable& variable = variables_[cause / 2];
    if (variable.seen || variable.level == 0) return true;
    if (!is_redundant(cause, depth + 1)) return false;
    variable.seen = true;
    seen_.push_back(cause / 2);
    return true;
  });
}

void SatSolver::bump(int variable) {
  constexpr double most_activity = 0x1p300;
  activities_[variable] += increment_ * importances_[variable];
  if (activities_[variable] < most_activity) return;
  for (double& activity : activities_) activity /= most_activity;
  increment_ /= most_activity;
}

void SatSolver::restart() {
  backtrack(0);
  conflicts_to_restart_ = conflicts_per_restart * luby(++restarts_);
  if (clauses_.size() >= clauses_to_forget_at_) forget_clauses();
}

/// Drops the half of the learnt clauses with most glue. No reason is read at level 0, where this
/// runs, so the clauses may be numbered anew.
void SatSolver::forget_clauses() {
  std::vector<Clause> clauses = std::exchange(clauses_, {});
  std::ranges::reverse(clauses);  // Among equals, keep the newer.
  std::ranges::stable_sort(clauses, {}, &Clause::glue);
  const auto spare = std::ranges::count_if(
      clauses, [](const Clause& clause) { return clause.glue > most_glue_kept; });
  clauses.resize(clauses.size() - spare / 2);
  for (Triggers& triggers : triggers_) triggers.watches.clear();
  for (const Clause& clause : clauses) attach(clause.literals, clause.glue);
  clauses_to_forget_at_ = clauses_.size() + clauses_between_forgetting;
}

/// Assigns the most active variable; false if none is left. They are too few to need a heap.
bool SatSolver::decide() {
  int best = -1;
  double most = -1;
  for (int variable = 0; variable < std::ssize(variables_); ++variable) {
    if (activities_[variable] > most && values_[2 * variable] == 0) {
      best = variable;
      most = activities_[variable];
    }
  }
  if (best < 0) return false;
  level_starts_.push_back(static_cast<int>(trail_.size()));
  assign(2 * best, {});
  return true;
}

SatSolver::Result SatSolver::solve(std::span<const Literal> assumptions, std::int64_t steps,
                                   const Stop& stop) {
  backtrack(0);
  for (const std::int64_t end = steps_ + steps; !is_refuted_;) {
    if (!propagate()) {
      is_refuted_ = level() == 0;
      if (!is_refuted_) learn();
      if (--conflicts_to_restart_ % 32 == 0) stop.check();
    } else if (steps_ > end) {
      return Result::unknown;
    } else if (conflicts_to_restart_ <= 0) {
      restart();
    } else if (level() < std::ssize(assumptions)) {
      const Literal assumption = assumptions[level()];
      if (is_false(assumption)) return Result::refuted;
      level_starts_.push_back(static_cast<int>(trail_.size()));
      if (!is_true(assumption)) assign(assumption, {});
    } else if (!decide()) {
      return Result::satisfied;
    }
  }
  return Result::refuted;
}

}  // namespace games::detail::battleship
