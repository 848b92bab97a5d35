#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/layouts/partial_layout.hpp"
#include "battleship/layouts/placement_costs.hpp"

namespace games::detail::battleship {

/// Finds layouts by stochastic local search on an augmented Lagrangian. All ships lie on the sea at
/// once, and may touch and break sums, at a cost. Each in turn moves to a cheap placement. After
/// each pass over the fleet, the Lagrange multipliers of the broken constraints change, which leads
/// the search out of local minima.
///
/// It suits large seas with few clues. It cannot prove that no layout fits, and is not uniform.
class LocalSearch {
 public:
  LocalSearch(const PartialLayout& partial, std::uint64_t seed);

  /// Goes on until the ships form a layout; nothing if that takes over `moves` more moves. The call
  /// after a layout starts afresh, and may find the same one.
  std::optional<Cells> find(std::int64_t moves, const Stop& stop);

  /// Ships moved so far.
  std::int64_t moves() const { return moves_; }

 private:
  /// The tallies of the rows, or of the columns. They are arrays so that loops over them vectorise.
  struct Tallies {
    std::array<std::int16_t, max_side> given{};   ///< All ones if the line has a tally, or else 0.
    std::array<std::int16_t, max_side> excess{};  ///< Ship cells, less those that are needed.
    std::array<std::int16_t, max_side> multipliers{};
  };

  /// The cells round a number, or one required cell.
  struct Area {
    Cells cells;
    int excess = 0;
    int multiplier = 0;
  };

  /// How many cells a placement has in an area.
  struct Overlap {
    Placement placement;
    int area;
    int cells;
  };

  struct Kind {
    int length;
    PlacementCosts costs;
    std::vector<Overlap> overlaps;
  };

  struct Ship {
    int kind;
    Placement placement;
  };

  void add_sums(const PartialLayout& partial);
  void add_kind(const ShipKind& kind);
  void restart();
  void scatter();
  void place(Ship& ship);
  void count(const Ship& ship, int sign);
  void price_lines(int length);
  void price_block(int block);
  void update_multipliers();
  bool is_layout() const;
  Cells cells_of(const Ship& ship) const;

  Cells placed_;
  Random random_;
  std::vector<Kind> kinds_;
  std::vector<Ship> ships_;
  std::array<Tallies, 2> tallies_{};  // By direction.
  std::vector<Area> areas_;
  Prices::Grid ships_in_block_{};
  Prices::Grid block_multipliers_{};
  int contacts_ = 0;  // Pairs of ships that meet a block, over all blocks.
  Prices prices_;
  std::int64_t moves_ = 0;
  int passes_left_ = 0;  // Until the next restart.
};

}  // namespace games::detail::battleship
