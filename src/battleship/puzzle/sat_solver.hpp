#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <games/core/stop.hpp>

namespace games::detail::battleship {

/// A small SAT solver by conflict-driven clause learning (CDCL), after MiniSat: watched literals,
/// first-UIP learning, VSIDS and Luby restarts. A decision always makes a variable true. It also
/// takes cardinality constraints, and keeps what it has learnt from one call to the next.
class SatSolver {
 public:
  /// Twice its variable's number, plus one if it is negated.
  using Literal = int;

  enum class Result { satisfied, refuted, unknown };

  static constexpr Literal negated(Literal literal) { return literal ^ 1; }

  /// Each conflict that it takes part in raises its activity in proportion to `importance`.
  Literal add_variable(int importance);

  void add_clause(std::vector<Literal> literals);

  /// Exactly `total` of the literals are true. Call it before `solve`.
  void add_exactly(std::vector<Literal> literals, int total);

  /// Gives up after about `steps` more literals have been propagated.
  Result solve(std::span<const Literal> assumptions, std::int64_t steps, const Stop& stop);

  /// After a result of `satisfied` this reads the solution, until a clause is added.
  bool is_true(Literal literal) const { return values_[literal] > 0; }

  /// Literals propagated so far.
  std::int64_t steps() const { return steps_; }

 private:
  struct Reason {
    enum class Kind { none, binary, clause, cardinality };

    Kind kind = Kind::none;
    int index = 0;  ///< Of the clause or cardinality; for a binary clause, the true literal.
    int last = 0;   ///< The last position on the trail that a cardinality had counted.
  };

  struct Variable {
    Reason reason{};
    int level = 0;
    int position = 0;   ///< On the trail.
    bool seen = false;  ///< By the present conflict analysis.
  };

  struct Clause {
    std::vector<Literal> literals;  ///< The first two are watched.
    int glue = 0;                   ///< Its number of decision levels if learnt, or else 0.
  };

  struct Watch {
    int clause;
    Literal blocker;
  };

  /// An upper bound on how many of the literals are true.
  struct Cardinality {
    std::vector<Literal> literals;
    int slack;  ///< How many more may be.
  };

  /// What to visit when a literal becomes true.
  struct Triggers {
    std::vector<Literal> implied;
    std::vector<Watch> watches;
    std::vector<int> cardinalities;
  };

  int level() const { return static_cast<int>(level_starts_.size()); }
  bool is_false(Literal literal) const { return values_[literal] < 0; }

  void add_at_most(std::vector<Literal> literals, int most);
  Reason attach(const std::vector<Literal>& literals, int glue);
  void assign(Literal literal, Reason reason);
  void backtrack(int to_level);

  bool propagate();
  bool propagate_cardinalities(Literal literal);
  bool propagate_clauses(Literal literal);

  template <class Visit>
  bool all_causes(const Reason& reason, Visit visit) const;
  void learn();
  bool is_redundant(Literal literal, int depth);
  void bump(int variable);
  void restart();
  void forget_clauses();
  bool decide();

  std::vector<Variable> variables_;
  std::vector<int> importances_;
  std::vector<double> activities_;
  std::vector<std::int8_t> values_;  // By literal: 1, -1, or 0 if unassigned.
  std::vector<Triggers> triggers_;   // By literal.
  std::vector<Clause> clauses_;
  std::vector<Cardinality> cardinalities_;
  std::vector<Literal> trail_;
  std::vector<int> level_starts_;
  int propagated_ = 0;             // How much of the trail.
  std::vector<Literal> conflict_;  // True literals that cannot all hold.
  std::vector<int> seen_;
  bool is_refuted_ = false;
  double increment_ = 1;
  std::int64_t steps_ = 0;
  int conflicts_to_restart_ = 0;
  unsigned restarts_ = 0;
  std::size_t clauses_to_forget_at_ = 0;
};

}  // namespace games::detail::battleship
