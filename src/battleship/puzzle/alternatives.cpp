#include "battleship/puzzle/alternatives.hpp"

#include <algorithm>

#include "battleship/puzzle/line_fillings.hpp"

namespace games::detail::battleship {

namespace {

// Limits on the ways that a person goes through, before the sums rule some out.
constexpr int most_places_to_try = 20;
constexpr int most_fillings_to_try = 10;

/// How many more ship cells, and how much more water, each sum has room for.
class SumRoom {
 public:
  SumRoom(const Givens& givens, const Board& board) {
    rooms_.reserve(givens.sums.size());
    for (const Sum& sum : givens.sums) {
      const Cells open = sum.area & board.open;
      const int needed = board.needed_by(sum);
      rooms_.push_back({open, needed, open.size() - needed});
    }
  }

  bool is_broken(int sum, const Settled& option) const {
    const Room& room = rooms_[sum];
    return (room.open & option.ships).size() > room.ships ||
           (room.open & option.water).size() > room.water;
  }

  std::optional<int> first_broken(const Settled& option) const {
    const Cells cells = option.cells();
    for (int sum = 0; sum < std::ssize(rooms_); ++sum) {
      if (rooms_[sum].open.intersects(cells) && is_broken(sum, option)) return sum;
    }
    return std::nullopt;
  }

 private:
  struct Room {
    Cells open;
    int ships;
    int water;
  };

  std::vector<Room> rooms_;
};

/// Drops the options that touch a ship or break a sum, and notes a few sums that suffice for that.
std::optional<Alternatives> checked_against_sums(const Givens& givens, const Board& board,
                                                 const std::vector<Settled>& options, int taken,
                                                 int most_spare) {
  const SumRoom room(givens, board);
  Alternatives left{.taken = taken};
  left.options.reserve(options.size());
  for (const Settled& option : options) {
    const auto is_broken = [&](int sum) { return room.is_broken(sum, option); };
    if (option.water.intersects(board.ships) || std::ranges::any_of(left.sums, is_broken)) continue;
    if (const auto sum = room.first_broken(option)) {
      left.sums.push_back(*sum);
    } else if (std::ssize(left.options) == taken + most_spare) {
      return std::nullopt;
    } else {
      left.options.push_back(option);
    }
  }
  return left;
}

std::vector<Settled> with_water_round(const std::vector<Cells>& ships) {
  std::vector<Settled> options;
  options.reserve(ships.size());
  for (const Cells& ship : ships) options.push_back({ship, with_neighbours(ship) - ship});
  return options;
}

/// Narrows `common` to what each way of adding `wanted` of the options to `chosen` settles.
void combine_options(const SumRoom& room, const Board& board, std::span<const Settled> options,
                     const Settled& chosen, int wanted, Conclusion& common) {
  if (wanted == 0) return narrow_to(common, chosen);
  for (; std::ssize(options) >= wanted; options = options.subspan(1)) {
    // Stop once nothing new can come of it: many ships have very many combinations.
    if (common && !common->cells().intersects(board.open)) return;
    if (options.front().ships.intersects(chosen.cells())) continue;
    const Settled both{chosen.ships | options.front().ships, chosen.water | options.front().water};
    if (!chosen.ships.empty() && room.first_broken(both)) continue;
    combine_options(room, board, options.subspan(1), both, wanted - 1, common);
  }
}

}  // namespace

std::optional<Alternatives> alternatives(const Givens& givens, const Board& board,
                                         const ShipPlaces& places, const Reason& reason,
                                         int most_spare) {
  const int subject = reason.subject;
  switch (reason.rule) {
    case Rule::piece_and_clues:
      if (!board.pieces().contains(subject)) return std::nullopt;
      return checked_against_sums(givens, board,
                                  with_water_round(places.over(ship_at(board.ships, subject))), 1,
                                  most_spare);
    case Rule::room:
      if (board.left[subject] == 0 || places.starts(subject).size() > most_places_to_try) {
        return std::nullopt;
      }
      return checked_against_sums(givens, board, with_water_round(places.of_length(subject)),
                                  board.left[subject], most_spare);
    case Rule::line: {
      const Sum& sum = givens.sums[subject];
      if (!sum.is_tally() || board.needed_by(sum) <= 0) return std::nullopt;
      const auto fillings = line_fillings(board, places, sum, most_fillings_to_try);
      if (!fillings) return std::nullopt;
      return checked_against_sums(givens, board, *fillings, 1, most_spare);
    }
    case Rule::split:
      if (!board.open.contains(subject)) return std::nullopt;
      return Alternatives{{{Cells::of(subject), {}}, {{}, Cells::of(subject)}}};
    default:
      return std::nullopt;
  }
}

Conclusion common_to(const Givens& givens, const Board& board, std::span<const Settled> options,
                     int taken) {
  Conclusion common;
  if (taken == 1) {
    for (const Settled& option : options) narrow_to(common, option);
  } else {
    combine_options(SumRoom(givens, board), board, options, {}, taken, common);
  }
  return common;
}

}  // namespace games::detail::battleship
