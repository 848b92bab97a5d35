#pragma once

// Questions about a puzzle's solutions. Each goes to a `LayoutPortfolio` first, and to exact
// counting if that runs out of budget; `TooLarge` means that both gave up.

#include <optional>
#include <string>
#include <vector>

#include <games/core/error.hpp>
#include <games/core/stop.hpp>

#include "battleship/puzzle/board.hpp"

namespace games::detail::battleship {

/// Up to `limit` different layouts.
std::vector<Cells> find_layouts(const Clues& clues, std::size_t limit, const Stop& stop);

/// Every layout, if a brief search finds them all. That is far quicker than counting a solved sea.
std::optional<std::vector<Cells>> few_layouts(const Clues& clues, const Stop& stop);

/// Whether counting within `memory` bytes finds that no layout fits. Raises `TooLarge`.
bool counts_no_layout(const Clues& clues, std::size_t memory, const Stop& stop);

/// Whether exactly these ship cells fit the clues.
bool is_solution(const Cells& ships, const Clues& clues, const Stop& stop);

inline bool is_possible(const Clues& clues, const Stop& stop) {
  return !find_layouts(clues, 1, stop).empty();
}

[[noreturn]] inline void raise_no_layout() {
  throw Contradiction("no layout of the ships fits these clues");
}

/// The cells that hold a ship in every layout. Raises `Contradiction`, as do the next two.
Cells sure_ships(const Clues& clues, const Stop& stop);

/// The cells on which all layouts agree: the backbone, in the terms of satisfiability.
Settled agreed_cells(const Clues& clues, const Stop& stop);

bool is_sinkable(const Clues& clues, const Stop& stop);

/// Sure shots that sink `layout`, which must fit; nothing if they run out first.
std::optional<std::vector<int>> sinking_shots(const Clues& clues, const Cells& layout,
                                              const Stop& stop);

/// Marks a ship's cell as hit. That overwrites an end's mark, so its neighbours are marked instead.
void mark_hit(Clues& clues, int cell);

/// The names of a few clues that cannot all be true. Call it only if no layout fits.
std::vector<std::string> find_conflict(const Clues& clues, const Stop& stop);

}  // namespace games::detail::battleship
