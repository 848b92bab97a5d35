#include "battleship/puzzle/deduction.hpp"

#include <algorithm>

namespace games::detail::battleship {

namespace {

/// What a rule concludes; nothing for a contradiction.
using Conclusion = std::optional<Settled>;

constexpr Settled nothing_new{};

// Limits on the cases that one step may ask a person to check.
constexpr int most_spare_places = 4;
constexpr int most_cells_to_arrange = 8;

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
  if (needed == 0) {
    const Settled way{chosen, (area - chosen) | corners_of(chosen)};
    common = common ? Settled{common->ships & way.ships, common->water & way.water} : way;
    return;
  }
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

void list_places(const Placements& places, int length, std::vector<Cells>& ships) {
  places.for_each_ship(length, [&](const Cells& ship) { ships.push_back(ship); });
}

Conclusion by_few_places(const Givens& givens, const Board& board, int length) {
  if (board.left[length] == 0) return nothing_new;
  PlacementsByLength places;
  givens.find_places(board, places);
  if (places[length].size() > board.left[length] + most_spare_places) return nothing_new;
  std::vector<Cells> ships;
  list_places(places[length], length, ships);
  return by_places(ships, board.left[length]);
}

Conclusion by_no_fit(const Givens& givens, const Board& board) {
  PlacementsByLength places;
  return Settled{{}, board.open - givens.find_places(board, places)};
}

Conclusion conclude(const Deducer& deducer, const Board& board, const Reason& reason) {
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
      return is_piece() ? by_places(deducer.ships_over(board, piece()), 1) : nothing_new;
    case Rule::few_places:
      return by_few_places(givens, board, subject);
    case Rule::no_fit:
      return by_no_fit(givens, board);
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

}  // namespace

std::vector<Cells> Deducer::ships_over(const Board& board, const Cells& piece) const {
  PlacementsByLength places;
  givens_.find_places(board, places);
  std::vector<Cells> ships;
  Placements reaching{Cells::of(piece.first()), Cells::of(piece.first())};
  for (int length = 1; length <= board.longest(); ++length) {
    list_places({places[length][horizontal] & reaching[horizontal],
                 places[length][vertical] & reaching[vertical]},
                length, ships);
    reaching[horizontal] |= moved_left(reaching[horizontal]);
    reaching[vertical] |= moved_up(reaching[vertical]);
  }
  std::erase_if(ships, [&](const Cells& ship) { return !(piece - ship).empty(); });
  return ships;
}

std::vector<Cells> Deducer::ships_of_length(const Board& board, int length) const {
  PlacementsByLength places;
  givens_.find_places(board, places);
  std::vector<Cells> ships;
  list_places(places[length], length, ships);
  return ships;
}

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
  const Conclusion conclusion = conclude(*this, board, reason);
  if (!conclusion) return Finding{reason, {}, true};
  if (!conclusion->cells().intersects(board.open)) return std::nullopt;
  // If a rule makes a cell both ship and water, no layout fits, and either choice will show that.
  const Cells ships = conclusion->ships & board.open;
  return Finding{reason, {ships, (conclusion->water & board.open) - ships}};
}

std::optional<Finding> Deducer::first_of(const Board& board, Rule rule) const {
  std::optional<Finding> found;
  const auto finds = [&](int subject, int other = 0) {
    return (found = apply(board, {rule, subject, other})).has_value();
  };
  const auto try_cells = [&](const Cells& cells) {
    for (const int cell : cells) {
      if (finds(cell)) return;
    }
  };
  const Cells pieces = board.pieces();
  const Cells first_cells = pieces - moved_right(pieces) - moved_down(pieces);
  const int sums = static_cast<int>(givens_.sums.size());
  switch (rule) {
    case Rule::shape:
      try_cells(givens_.shaped & with_neighbours(board.open));
      break;
    case Rule::corners:
      try_cells(board.ships & corners_of(board.open));
      break;
    case Rule::middle:
      try_cells(givens_.middles & pieces);
      break;
    case Rule::full_length:
    case Rule::afloat:
    case Rule::piece:
      try_cells(first_cells);
      break;
    case Rule::few_places:
      for (int length = board.longest(); length > 0 && !finds(length);) --length;
      break;
    case Rule::sum:
    case Rule::arrangement:
      for (int sum = 0; sum < sums && !finds(sum);) ++sum;
      break;
    case Rule::overlap:
      for (int sum = 0; sum < sums && !found; ++sum) {
        if (!givens_.sums[sum].area.intersects(board.open)) continue;
        for (int other = 0; other < sums && (other == sum || !finds(sum, other));) ++other;
      }
      break;
    default:
      finds(0);
  }
  return found;
}

std::optional<Finding> Deducer::next(Board& board, Rule hardest) const {
  auto found = cross_off_ships(board);
  for (int rule = static_cast<int>(Rule::shape); !found && rule <= static_cast<int>(hardest);) {
    found = first_of(board, static_cast<Rule>(rule++));
  }
  return found;
}

bool Deducer::run(Board& board, Rule hardest, Chain* chain, int most_steps) const {
  for (; most_steps > 0; --most_steps) {
    const auto finding = next(board, hardest);
    if (!finding) break;
    if (chain != nullptr) chain->emplace_back(board, *finding);
    if (finding->contradiction) return false;
    board.settle(finding->settled);
  }
  return true;
}

}  // namespace games::detail::battleship
