#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <games/core/stop.hpp>

#include "battleship/puzzle/search.hpp"

namespace games::detail::battleship {

/// Finds layouts by an algorithm portfolio. Backtracking, which alone can prove that there are no
/// more, takes turns with local search, which is far quicker to find one on a large sea. On a small
/// sea backtracking runs alone. Effort is counted, so the answer is the same on every machine.
class LayoutPortfolio {
 public:
  struct Budget {
    std::int64_t nodes;  ///< For backtracking.
    std::int64_t moves;  ///< For local search. A move takes about as long as a node.
  };

  /// The budget is for all calls together, apart from those that local search answers.
  LayoutPortfolio(const Clues& clues, Budget budget, Stop stop);

  /// Up to `limit` layouts that fit the clues and `assumed`; nothing if the budget ran out.
  std::optional<std::vector<Cells>> layouts(std::size_t limit, const Settled& assumed = {});

 private:
  const Clues& clues_;
  Budget left_;
  Stop stop_;
  std::optional<LayoutSearch> alone_;  // Set on a small sea.
};

}  // namespace games::detail::battleship
