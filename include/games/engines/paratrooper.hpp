#pragma once

#include <cstdint>
#include <optional>

#include <games/core/history.hpp>
#include <games/core/knowledge.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/search/expert.hpp>
#include <games/search/solution.hpp>

namespace games {

namespace paratrooper {

/// Both are proved. They are equal when the board is settled.
struct Bounds {
  int at_least = 0;
  int at_most = 0;

  bool operator==(const Bounds&) const = default;
};

/// The most crosses that the paratrooper can force on an empty board, whatever `options.turns`
/// says. The bounds close in until they meet, or the time or the memory is spent, or on a stop.
Bounds most_crosses(const Options& options, const SolveSettings& settings = {});

}  // namespace paratrooper

/// What is known about the paratrooper: see <games/search/expert.hpp>. `G` is `Paratrooper` or
/// `LargeParatrooper`.
class ParatrooperExpert {
 public:
  /// For the paratrooper, a piece is a cross that he is expected to have to spare.
  template <class G>
  Score evaluate(const G& game, const typename G::State& state) const;

  template <class G>
  int move_priority(const G& game, const typename G::State& state, typename G::Move move) const;

  /// Leaves out the moves that another is as good as, and the noughts that are far from the fight.
  template <class G, class Visit>
  void for_each_candidate(const G& game, const typename G::State& state, Visit&& visit) const {
    for (const int cell : candidates(game, state)) {
      if (!visit(typename G::Move{static_cast<std::uint8_t>(cell)})) return;
    }
  }

  /// Depth alone leaves level 3 nearly as strong as level 4.
  void adjust_handicap(int level, Handicap& handicap) const {
    if (level == 3) handicap.noise = 350;
  }

  /// At the top level, plays a win that it can prove in part of the time. Otherwise it declines.
  template <class G>
  std::optional<BasicAnalysis<typename G::Move>> advise(const G& game, const History<G>& history,
                                                        const Consultation& consultation) const;

  /// Never declines: its own proof search reaches much further than the generic one.
  template <class G>
  std::optional<BasicSolution<typename G::Move>> solve(const G& game,
                                                       const typename G::State& state,
                                                       const SolveSettings& settings) const;

 private:
  template <class G>
  typename G::Cells candidates(const G& game, const typename G::State& state) const;
};

}  // namespace games
