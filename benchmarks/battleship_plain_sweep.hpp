#pragma once

// The baseline: sweep the cells in order, keeping for each frontier (blocked cells, and what each
// number still needs) a vector of counts by ships used. A forward and a backward pass give each
// cell's share. It takes the standard sea and fleet, with up to 32 numbers, hits and sunk ships.

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <games/rules/battleship/clues.hpp>

namespace plain {

using namespace games::detail::battleship;
using games::detail::Uint128;

class Sweep {
 public:
  explicit Sweep(const Clues& clues) {
    for (int cell = 0; cell < cells; ++cell) {
      marks_[cell] = clues.marks[cell_at(cell / side, cell % side)];
      if (const auto number = number_of(marks_[cell])) {
        start_.needs |= Uint128(*number) << (4 * numbers_.size());
        numbers_.push_back(cell);
      }
    }
    for (int cell = 0; cell < cells; ++cell) {
      for (int length = 1; length <= 4; ++length) {
        if (cell % side + length <= side) add_ship(cell, length, 1);
        if (length > 1 && cell / side + length <= side) add_ship(cell, length, side);
      }
    }
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      int last = cells - 1;
      while (!touch(last, numbers_[i])) --last;
      due_[last] |= Uint128{15} << (4 * i);
    }
  }

  /// The layouts that cover each cell, in reading order.
  std::vector<std::uint64_t> covering() const {
    std::vector<Layer> before(cells + 1);
    before[0][start_][0] = 1;
    for (int cell = 0; cell < cells; ++cell) {
      for (const auto& entry : before[cell]) {
        for_each_step(cell, entry.first, [&](const Frontier& next, const Ship* ship) {
          Counts& sums = before[cell + 1][next];
          for_each_use(ship, [&](int used, int then) { sums[then] += entry.second[used]; });
        });
      }
    }
    std::vector<std::uint64_t> covering(cells);
    Layer after;
    after[Frontier{}].back() = 1;
    for (int cell = cells - 1; cell >= 0; --cell) {
      Layer earlier;
      for (const auto& entry : before[cell]) {
        for_each_step(cell, entry.first, [&](const Frontier& next, const Ship* ship) {
          const auto onward = after.find(next);
          if (onward == after.end()) return;
          Counts& sums = earlier[entry.first];
          std::uint64_t layouts = 0;
          for_each_use(ship, [&](int used, int then) {
            sums[used] += onward->second[then];
            layouts += entry.second[used] * onward->second[then];
          });
          if (ship == nullptr) return;
          for (const int part : ship->cells) covering[part] += layouts;
        });
      }
      after = std::move(earlier);
      before.pop_back();
    }
    return covering;
  }

 private:
  static constexpr int side = 10;
  static constexpr int cells = side * side;
  /// By length: the place value of its digit in the number of a set of ships used.
  static constexpr std::array<int, 6> place_values = {0, 1, 5, 20, 60, 120};

  using Counts = std::array<std::uint64_t, 120>;

  struct Frontier {
    Uint128 blocked = 0;
    Uint128 needs = 0;  ///< Four bits a number.

    bool operator==(const Frontier&) const = default;
  };

  struct Hash {
    std::size_t operator()(const Frontier& f) const {
      return games::hash_of(f.blocked, f.blocked >> 64, f.needs, f.needs >> 64);
    }
  };

  using Layer = std::unordered_map<Frontier, Counts, Hash>;

  struct Ship {
    std::vector<int> cells;
    Uint128 covered = 0;
    Uint128 blocked = 0;
    std::vector<int> numbers;  ///< Once for each cell that touches it.
  };

  static bool touch(int a, int b) {
    return std::abs(a / side - b / side) <= 1 && std::abs(a % side - b % side) <= 1;
  }

  bool is_ship(int cell) const { return marks_[cell] == Mark::hit || marks_[cell] == Mark::sunk; }

  void add_ship(int start, int length, int step) {
    Ship ship;
    int hits = 0;
    int sunk = 0;
    for (int cell = start; cell < start + length * step; cell += step) {
      if (marks_[cell] != Mark::unknown && !is_ship(cell)) return;
      hits += marks_[cell] == Mark::hit;
      sunk += marks_[cell] == Mark::sunk;
      ship.cells.push_back(cell);
      ship.covered |= Uint128{1} << cell;
    }
    if (hits == length || (sunk > 0 && sunk < length)) return;
    for (const int cell : ship.cells) {
      for (int near = std::max(cell - side - 1, 0); near < std::min(cell + side + 2, cells);
           ++near) {
        if (!touch(cell, near)) continue;
        if (is_ship(near) && !((ship.covered >> near) & 1)) return;
        if (near >= start) ship.blocked |= Uint128{1} << near;
      }
      for (int i = 0; i < std::ssize(numbers_); ++i) {
        if (touch(cell, numbers_[i])) ship.numbers.push_back(i);
      }
    }
    ships_[start].push_back(ship);
  }

  template <class Visit>
  void for_each_step(int cell, const Frontier& frontier, Visit visit) const {
    const Uint128 here = Uint128{1} << cell;
    const auto go = [&](Frontier next, const Ship* ship) {
      next.blocked &= ~here;
      if ((next.needs & due_[cell]) == 0) visit(next, ship);
    };
    if ((frontier.blocked & here) != 0 || !is_ship(cell)) go(frontier, nullptr);
    for (const Ship& ship : ships_[cell]) {
      bool fits = (frontier.blocked & ship.covered) == 0;
      Uint128 needs = frontier.needs;
      for (const int number : ship.numbers) {
        fits = fits && ((needs >> (4 * number)) & 15) != 0;
        needs -= Uint128{1} << (4 * number);
      }
      if (fits) go({frontier.blocked | ship.blocked, needs}, &ship);
    }
  }

  /// Visits the ships used before and after a step.
  template <class Visit>
  static void for_each_use(const Ship* ship, Visit visit) {
    const int step = ship == nullptr ? 0 : place_values[ship->cells.size()];
    const int period = ship == nullptr ? 120 : place_values[ship->cells.size() + 1];
    for (int block = 0; block < 120; block += period) {
      for (int used = block; used + step < block + period; ++used) visit(used, used + step);
    }
  }

  std::array<Mark, cells> marks_{};
  std::vector<int> numbers_;
  Frontier start_;
  std::array<std::vector<Ship>, cells> ships_;
  std::array<Uint128, cells> due_{};  ///< The needs of the numbers whose last neighbour this is.
};

}  // namespace plain
