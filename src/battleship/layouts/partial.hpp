#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include <boost/container/small_vector.hpp>

#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

/// From a cell to the next one of its ship: across, and down. Ships of one cell lie across.
inline constexpr std::array<int, 2> heading_steps = {1, max_side};

/// Each cell moved one step left, or up.
constexpr Cells backward(const Cells& cells, int heading) {
  return heading == 0 ? moved_left(cells) : moved_up(cells);
}

constexpr Cells forward(const Cells& cells, int heading) {
  return heading == 0 ? moved_right(cells) : moved_down(cells);
}

/// The cells of a ship whose top or left end is `bow`.
constexpr Cells hull_of(int bow, int heading, int length) {
  return heading == 0 ? ship_across(bow, length) : ship_down(bow, length);
}

/// A number or a tally: exactly `total` of these cells hold a ship.
struct Quota {
  Cells cells;
  int total = 0;
  std::optional<int> heading{};  ///< A tally's line.
};

/// The ships of one length that are still to be placed.
struct ShipKind {
  int length = 0;
  int left = 0;
  std::array<Cells, 2> bows{};  ///< Where one may start, by heading.

  int places() const { return bows[0].size() + bows[1].size(); }
};

/// A layout in the making. It stands for all the layouts that complete it. Call `settle` after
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
  const std::vector<Quota>& quotas() const { return *quotas_; }

  /// How many of the quota's undecided cells hold a ship.
  int need(const Quota& quota) const {
    return quota.total - (quota.cells & (placed_ | required_)).size();
  }

  /// The first kind with a ship left to place; nothing in a complete layout.
  std::optional<int> longest_left() const;

  /// Whether the ships may lie anywhere that they fit.
  bool is_free() const;

  void require(const Cells& cells) { required_ |= cells; }
  void clear(const Cells& cells) { open_ -= cells; }
  void place(int kind, int heading, int bow);

  /// Bars the places up to this one, so that ships of a kind are found in one order only.
  void bar_up_to(int kind, int heading, int bow);

  /// Draws the plain conclusions. False if no layout is left.
  [[nodiscard]] bool settle();

 private:
  Partial() = default;

  bool apply_quotas();
  bool narrow_bows();
  bool place_enclosed_ships();

  Cells placed_;
  Cells open_;
  Cells required_;
  boost::container::small_vector<ShipKind, 5> kinds_;
  std::shared_ptr<const std::vector<Quota>> quotas_;
};

}  // namespace games::detail::battleship
