#pragma once

#include <array>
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

/// A layout in the making. It stands for all the layouts that complete it. Call `propagate` after
/// each change.
class Partial {
 public:
  /// Nothing if the clues plainly contradict each other.
  static std::optional<Partial> of(const Clues& clues);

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

  /// How many of the quota's undecided cells hold a ship.
  int need(const Sum& sum) const { return sum.total - (sum.area & (placed_ | required_)).size(); }

  /// The first kind with a ship left to place; nothing in a complete layout.
  std::optional<int> longest_left() const;

  /// Whether the ships may lie anywhere that they fit.
  bool is_free() const;

  void require(const Cells& cells) { required_ |= cells; }
  void clear(const Cells& cells) { open_ -= cells; }
  void place(int kind, Direction direction, int start);

  /// Bars the places up to this one, so that ships of a kind are found in one order only.
  void bar_up_to(int kind, Direction direction, int start);

  /// Draws the plain conclusions. False if no layout is left.
  [[nodiscard]] bool propagate();

 private:
  Partial() = default;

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
