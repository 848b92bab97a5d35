#include "battleship/puzzle/deduction.hpp"

#include <bit>

#include "battleship/puzzle/alternatives.hpp"
#include "battleship/puzzle/line_counting.hpp"

namespace games::detail::battleship {

namespace {

constexpr Settled nothing_new{};

// Limits on the cases that one step may ask a person to check.
constexpr int most_spare_places = 4;
constexpr int most_cells_to_arrange = 8;

bool is_idle(const Board& board, const Sum& sum) {
  const int open = (sum.area & board.open).size();
  const int needed = board.needed_by(sum);
  return open == 0 ? needed == 0 : needed > 0 && needed < open;
}

Conclusion by_sum(const Board& board, const Sum& sum) {
  const Cells open = sum.area & board.open;
  const int needed = board.needed_by(sum);
  if (needed < 0 || needed > open.size()) return std::nullopt;
  if (needed == 0) return Settled{{}, open};
  return needed == open.size() ? Settled{open, {}} : nothing_new;
}

Conclusion by_full_length(const Board& board, const Cells& piece) {
  if (piece.size() > board.longest()) return std::nullopt;
  return piece.size() == board.longest() ? Settled{{}, with_neighbours(piece) - piece}
                                         : nothing_new;
}

Conclusion by_middle(const Board& board, int cell) {
  const Cells across = beside(Cells::of(cell), horizontal);
  const Cells down = beside(Cells::of(cell), vertical);
  const auto is_free = [&](const Cells& line) {
    return (line & (board.open | board.ships)).size() == 2;
  };
  if (is_free(across) && is_free(down)) return nothing_new;
  if (!is_free(across) && !is_free(down)) return std::nullopt;
  return Settled{is_free(across) ? across : down, {}};
}

Conclusion by_afloat(const Board& board, const Cells& piece, const Cells& hits) {
  const Cells ways = sides_of(piece) & board.open;
  return (piece - hits).empty() && ways.size() == 1 ? Settled{ways, {}} : nothing_new;
}

/// `taken` of the placements hold a ship. So a cell is a ship cell if fewer than `taken` fail to
/// cover it, and water if fewer than `taken` fail to border it.
Conclusion by_places(const std::vector<Cells>& places, int taken) {
  if (std::ssize(places) < taken) return std::nullopt;
  // Element i holds the cells that at most i of the placements so far fail to cover, or to border.
  std::vector<Settled> spared(taken, {whole_grid, whole_grid});
  for (const Cells& ship : places) {
    const Cells round = with_neighbours(ship) - ship;
    for (int i = taken - 1; i >= 0; --i) {
      const Settled fewer = i > 0 ? spared[i - 1] : nothing_new;
      spared[i] = {fewer.ships | (spared[i].ships & ship), fewer.water | (spared[i].water & round)};
    }
  }
  return spared.back();
}

/// Narrows `common` to what each way of adding `needed` of the `open` cells to `chosen` settles.
void arrange(const Cells& area, Cells open, const Cells& chosen, int needed, Conclusion& common) {
  if (needed == 0) return narrow_to(common, {chosen, (area - chosen) | corners_of(chosen)});
  while (open.size() >= needed) {
    const Cells cell = Cells::of(open.first());
    open -= cell;
    arrange(area, open - corners_of(cell), chosen | cell, needed - 1, common);
  }
}

Conclusion by_arrangement(const Board& board, const Sum& sum) {
  const Cells open = sum.area & board.open;
  const int needed = board.needed_by(sum);
  if (needed <= 0 || open.size() > most_cells_to_arrange) return nothing_new;
  // A cell has two corners on a line, so nothing follows where two of the line's cells may be
  // water.
  if (sum.is_tally() && open.size() - needed >= 2) return nothing_new;
  Conclusion common;
  arrange(open, open, {}, needed, common);
  return common;
}

/// If the first sum needs as many of the shared cells as the second allows, then its other cells
/// are ships, and the second's other cells are water.
Conclusion by_overlap(const Board& board, const Sum& first, const Sum& second) {
  if (!first.area.intersects(second.area & board.open)) return nothing_new;
  const Cells own = (first.area - second.area) & board.open;
  const int from_shared = board.needed_by(first) - own.size();
  if (from_shared <= 0 || from_shared < board.needed_by(second)) return nothing_new;
  if (from_shared > board.needed_by(second)) return std::nullopt;
  return Settled{own, second.area - first.area - board.ships};
}

Conclusion by_demand(const Board& board, const Demand& demand) {
  if (demand.cells == 0 || demand.cells < board.missing()) return nothing_new;
  if (demand.cells > board.missing()) return std::nullopt;
  return Settled{{}, board.open - demand.area};
}

Conclusion by_few_places(const Board& board, const ShipPlaces& places, int length) {
  if (board.left[length] == 0) return nothing_new;
  if (places.starts(length).size() > board.left[length] + most_spare_places) return nothing_new;
  return by_places(places.of_length(length), board.left[length]);
}

Conclusion conclude(const Deducer& deducer, const Board& board, const ShipPlaces& places,
                    const Reason& reason) {
  const Givens& givens = deducer.givens();
  const int subject = reason.subject;
  const auto piece = [&] { return ship_at(board.ships, subject); };
  const auto is_piece = [&] { return board.pieces().contains(subject); };
  switch (reason.rule) {
    case Rule::shape:
      if (deducer.clues().marks[subject] == Mark::sunk) {
        return Settled{{}, with_neighbours(piece()) - piece()};
      }
      return implied_by_shape(deducer.clues().marks[subject], subject);
    case Rule::corners:
      return board.ships.contains(subject) ? Settled{{}, corners_of(piece())} : nothing_new;
    case Rule::sum:
      return by_sum(board, givens.sums[subject]);
    case Rule::full_length:
      return is_piece() ? by_full_length(board, piece()) : nothing_new;
    case Rule::middle:
      return by_middle(board, subject);
    case Rule::afloat:
      return is_piece() ? by_afloat(board, piece(), givens.hits) : nothing_new;
    case Rule::fleet_found:
      return board.longest() == 0 ? Settled{{}, board.open} : nothing_new;
    case Rule::piece:
      return is_piece() ? by_places(places.over(piece()), 1) : nothing_new;
    case Rule::few_places:
      return by_few_places(board, places, subject);
    case Rule::no_fit:
      return Settled{{}, board.open - places.covered()};
    case Rule::arrangement:
      return by_arrangement(board, givens.sums[subject]);
    case Rule::overlap:
      return by_overlap(board, givens.sums[subject], givens.sums[reason.other]);
    case Rule::demand:
      return by_demand(board, givens.demand(board));
    default:
      return nothing_new;
  }
}

std::optional<Finding> apply_rule(const Deducer& deducer, const Board& board,
                                  const ShipPlaces& places, const Reason& reason) {
  const Givens& givens = deducer.givens();
  if (reason.rule <= hardest_medium_rule) {
    return finding_of(board, reason, conclude(deducer, board, places, reason));
  }
  if (reason.rule == Rule::several_lines) {
    const LineCounts counts(givens, board, static_cast<Direction>(reason.other));
    const auto lines = static_cast<unsigned>(reason.subject);
    return finding_of(board, reason, counts.conclude(lines), 2 * std::popcount(lines));
  }
  const auto ways = alternatives(givens, board, places, reason, most_spare_places);
  if (!ways) return std::nullopt;
  return finding_of(board, reason, common_to(givens, board, ways->options, ways->taken),
                    ways->listed());
}

/// Offers `take` each reason of one rule that is worth trying, until it returns true.
template <class Take>
void for_each_reason(const Givens& givens, const Board& board, Rule rule, Take take) {
  const auto takes = [&](int subject, int other = 0) { return take(Reason{rule, subject, other}); };
  const auto try_cells = [&](const Cells& cells) {
    for (const int cell : cells) {
      if (takes(cell)) return;
    }
  };
  const int sums = static_cast<int>(givens.sums.size());
  switch (rule) {
    case Rule::shape:
      return try_cells(givens.shaped & with_neighbours(board.open));
    case Rule::corners:
      return try_cells(board.ships & corners_of(board.open));
    case Rule::middle:
      return try_cells(givens.middles & board.pieces());
    case Rule::full_length:
    case Rule::afloat:
    case Rule::piece:
    case Rule::piece_and_clues:
      return try_cells(first_cells(board.pieces()));
    case Rule::few_places:
    case Rule::room:
      for (int length = board.longest(); length > 0 && !takes(length);) --length;
      return;
    case Rule::sum:
    case Rule::arrangement:
    case Rule::line:
      for (int sum = 0; sum < sums && !takes(sum);) ++sum;
      return;
    case Rule::overlap:
      for (int sum = 0; sum < sums; ++sum) {
        const Cells open = givens.sums[sum].area & board.open;
        if (open.empty()) continue;
        for (int other = 0; other < sums; ++other) {
          if (other != sum && open.intersects(givens.sums[other].area) && takes(sum, other)) return;
        }
      }
      return;
    case Rule::several_lines:
      for (const Direction direction : {horizontal, vertical}) {
        for (const unsigned lines : LineCounts(givens, board, direction).tight_sets()) {
          if (takes(static_cast<int>(lines), direction)) return;
        }
      }
      return;
    default:
      takes(0);
  }
}

}  // namespace

std::optional<Finding> Deducer::cross_off_ships(Board& board) const {
  const Cells touching = corners_of(board.ships) & board.ships;
  if (!touching.empty()) return Finding{{Rule::touching, touching.first()}, {}, true};
  for (Cells whole = board.enclosed(); !whole.empty(); whole -= board.placed) {
    const Cells ship = ship_at(whole, whole.first());
    if (board.left[ship.size()] == 0 || !givens_.allows(ship)) {
      return Finding{{Rule::unwanted_ship, ship.first()}, {}, true};
    }
    --board.left[ship.size()];
    board.placed |= ship;
  }
  return std::nullopt;
}

std::optional<Finding> Deducer::apply(const Board& board, const Reason& reason) const {
  return apply_rule(*this, board, ShipPlaces(givens_, board), reason);
}

std::optional<Finding> Deducer::next(Board& board, Rule hardest) const {
  auto found = cross_off_ships(board);
  const ShipPlaces places(givens_, board);
  for (Rule rule = Rule::shape; !found && rule <= hardest; rule = harder(rule)) {
    for_each_reason(givens_, board, rule, [&](const Reason& reason) {
      // Most sums have nothing to say, and this is the innermost loop.
      if (reason.rule == Rule::sum && is_idle(board, givens_.sums[reason.subject])) return false;
      return (found = apply_rule(*this, board, places, reason)).has_value();
    });
  }
  return found;
}

std::vector<Finding> Deducer::findings(const Board& board, Rule rule) const {
  std::vector<Finding> all;
  const ShipPlaces places(givens_, board);
  for_each_reason(givens_, board, rule, [&](const Reason& reason) {
    if (const auto found = apply_rule(*this, board, places, reason)) all.push_back(*found);
    return false;
  });
  return all;
}

bool Deducer::run(Board& board, Rule hardest, Chain* chain) const {
  while (const auto finding = next(board, hardest)) {
    if (chain != nullptr) chain->push_back({board, *finding});
    if (finding->contradiction) return false;
    board.settle(finding->settled);
  }
  return true;
}

}  // namespace games::detail::battleship
