#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

/// The ships of one length that are still to be placed.
struct ShipKind {
  int length = 0;
  int left = 0;
  Placements placements{};
};

/// A layout with some ships placed and some cells decided. It stands for all its completions. Call
/// `propagate` after each change.
///
/// Unlike a puzzle's `Board`, it keeps the placements of each kind of ship, which the sweep and the
/// samplers read.
class PartialLayout {
 public:
  /// Nothing if propagation alone finds a contradiction.
  static std::optional<PartialLayout> of(const Clues& clues);

  /// The cells of the ships that have been placed.
  const Cells& placed() const { return placed_; }
  /// Where the other ships may lie.
  const Cells& open() const { return open_; }
  /// The open cells that must be covered.
  const Cells& required() const { return required_; }
  Cells undecided() const { return open_ - required_; }

  /// Longest first.
  const auto& kinds() const { return kinds_; }
  const std::vector<Sum>& sums() const { return *sums_; }

  /// How many of the sum's undecided cells must hold a ship.
  int need(const Sum& sum) const { return sum.total - (sum.area & (placed_ | required_)).size(); }

  /// The first kind with a ship left to place; nothing in a complete layout.
  std::optional<int> longest_left() const;

  /// Whether no required cell or unmet sum is left, so that ships may lie anywhere that they fit.
  bool is_unconstrained() const;

  void require(const Cells& cells) { required_ |= cells; }
  void clear(const Cells& cells) { open_ -= cells; }
  void place(int kind, Direction direction, int start);

  /// Symmetry breaking: excludes the placements before this one, so that equal ships are found in
  /// one order only.
  void exclude_before(int kind, Direction direction, int start);

  /// Constraint propagation, to a fixed point. False if no layout is left.
  [[nodiscard]] bool propagate();

 private:
  PartialLayout() = default;

  bool apply_sums();
  bool narrow_placements();
  bool place_enclosed_ships();

  Cells placed_;
  Cells open_;
  Cells required_;
  boost::container::small_vector<ShipKind, 5> kinds_;
  std::shared_ptr<const std::vector<Sum>> sums_;
};

}  // namespace games::detail::battleship
