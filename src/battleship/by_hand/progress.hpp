#pragma once

// How far a person has come with a puzzle.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

/// How a tally or a number stands against the marks.
enum class SumState { open, met, broken };

struct Progress {
  Puzzle puzzle;       ///< With the answers to any shots.
  std::string move{};  ///< The one that led here.
  int move_count = 0;
  int misses = 0;
  Settled marks{};  ///< The person's own, all on cells that the puzzle leaves unknown.
  std::array<int, Cells::capacity> marked_at{};  ///< The `move_count` that made each mark.

  const Clues& clues() const { return puzzle.clues(); }
  /// Given or marked.
  Cells ships() const;
  /// Neither given nor marked.
  Cells blank() const { return marked(clues(), Mark::unknown) - marks.cells(); }
  /// The blank cells into which a ship may still go on.
  Cells room_to_grow() const;
  /// The ships that cannot grow.
  Cells whole_ships() const;
  SumState state_of(const Sum& sum) const;

  /// Whether the ships are a layout that fits. The water need not be marked.
  bool has_all_ships() const;
  /// The earliest mark that no layout allows together with the marks before it.
  std::optional<int> first_mistake(const Stop& stop) const;

  /// The next one, for a move that has not changed anything yet.
  Progress next(std::string text) const;
};

/// Whether the folded text starts with `ship`, `water` or `clear`, or with `s` or `w` for short.
bool is_marking(std::string_view folded);

/// A cell that is named alone loses any other mark, while a range or a line marks only its blank
/// cells. Raises `IllegalMove` for text that names no cells of the sea.
Progress after_marking(const Progress& before, std::string_view folded);

/// Raises as `Puzzle::after` does.
Progress after_shot(const Progress& before, std::string_view cell, std::string_view answer,
                    const Stop& stop);

}  // namespace games::detail::battleship
