#include "battleship/puzzle/board.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace games::detail::battleship {

namespace {

/// The rows without a tally hold the rest of the fleet, and so do the columns. Each such implied
/// sum goes after the tallies that it comes from.
void add_untallied_lines(const Clues& clues, Direction direction, std::vector<Sum>& sums) {
  const auto is_tally = [&](const Sum& sum) { return sum.is_tally_along(direction); };
  const auto last = std::find_if(sums.rbegin(), sums.rend(), is_tally);
  if (last == sums.rend()) return;
  Sum rest{sea_cells(clues), std::reduce(clues.ships.begin(), clues.ships.end()),
           direction == horizontal ? Sum::Kind::untallied_rows : Sum::Kind::untallied_columns, 0};
  for (const Sum& sum : sums) {
    if (!is_tally(sum)) continue;
    rest.area -= sum.area;
    rest.total -= sum.total;
  }
  if (rest.total != 0 || !rest.area.empty()) sums.insert(last.base(), rest);
}

/// Finds where ships may start in one direction, for lengths 1, 2, 3 and so on in turn.
template <Direction direction>
struct Runs {
  Cells free;
  Cells hits;
  Cells no_end;    // Cells on which no ship ends.
  Cells no_start;  // Cells on which no ship begins.
  Cells fitting = free;
  Cells all_hit = hits;
  Cells bad_end;

  Runs(const Board& board, const Givens& givens)
      : free(board.open | board.pieces()),
        hits(givens.hits),
        no_end(backward(board.ships, direction) | givens.middles),
        no_start(forward(board.ships, direction) | givens.middles),
        bad_end(no_end) {}

  Cells starts() const { return fitting - no_start - bad_end - all_hit; }

  void lengthen() {
    fitting = free & backward(fitting, direction);
    all_hit = hits & backward(all_hit, direction);
    bad_end = backward(bad_end, direction);
  }
};

}  // namespace

Cells Board::enclosed() const {
  const Cells loose = pieces();
  Cells growing = loose & sides_of(open);
  while (growing != loose) {
    const Cells grown = growing | (loose & sides_of(growing));
    if (grown == growing) break;
    growing = grown;
  }
  return loose - growing;
}

Givens::Givens(const Clues& clues) : sums(sums_of(clues)) {
  for (const int cell : sea_cells(clues)) {
    const Mark mark = clues.marks[cell];
    if (mark == Mark::unknown) {
      start.open.insert(cell);
    } else if (mark != Mark::water && !number_of(mark)) {
      start.ships.insert(cell);
      if (mark != Mark::ship) {
        (mark == Mark::hit ? hits : mark == Mark::middle ? middles : shaped).insert(cell);
      }
    }
  }
  for (const int length : clues.ships) ++start.left[length];
  add_untallied_lines(clues, horizontal, sums);
  add_untallied_lines(clues, vertical, sums);
}

bool Givens::allows(const Cells& ship) const {
  if ((ship - hits).empty()) return false;
  if (!ship.intersects(middles)) return true;
  const Cells inner = (moved_left(ship) & moved_right(ship)) | (moved_up(ship) & moved_down(ship));
  return ((ship & middles) - inner).empty();
}

Cells Givens::find_places(const Board& board, PlacementsByLength& places) const {
  const int longest = board.longest();
  // First, the lines whose tallies leave no room for a ship of each length.
  std::fill_n(places.begin(), longest + 1, Placements{});
  for (const Sum& sum : sums) {
    if (!sum.is_tally()) continue;
    const int room = std::max(0, sum.total - (sum.area & board.placed).size());
    const Direction direction = sum.is_tally_along(horizontal) ? horizontal : vertical;
    if (room < longest) places[room + 1][direction] |= sum.area;
  }
  Runs<horizontal> across(board, *this);
  Runs<vertical> down(board, *this);
  Placements full_lines;
  for (int length = 1; length <= longest; ++length) {
    full_lines[horizontal] |= places[length][horizontal];
    full_lines[vertical] |= places[length][vertical];
    if (board.left[length] == 0) {
      places[length] = {};
    } else if (length == 1) {
      places[length] = {across.starts() & down.starts(), Cells{}};
    } else {
      places[length] = {across.starts() - full_lines[horizontal],
                        down.starts() - full_lines[vertical]};
    }
    across.lengthen();
    down.lengthen();
  }
  Placements covered;
  for (int length = longest; length >= 1; --length) {
    covered[horizontal] |= moved_right(covered[horizontal]) | places[length][horizontal];
    covered[vertical] |= moved_down(covered[vertical]) | places[length][vertical];
  }
  return covered[horizontal] | covered[vertical];
}

Demand Givens::demand(const Board& board) const {
  struct Shortfall {
    const Sum* sum;
    int needed;
  };
  std::array<Shortfall, Cells::capacity> shortfalls;
  std::size_t count = 0;
  for (const Sum& sum : sums) {
    if (sum.kind != Sum::Kind::number) break;
    if (sum.area.intersects(board.open)) shortfalls[count++] = {&sum, board.needed_by(sum)};
  }
  Demand demand;
  // Greedy: the numbers that need most go first, which gives a higher bound where areas overlap.
  for (const int least : {3, 2, 1}) {
    for (const auto [sum, needed] : std::span(shortfalls).first(count)) {
      if (needed < least) continue;
      const int more = needed - (sum->area & demand.area).size();
      if (more < least) continue;
      demand.cells += more;
      demand.area |= sum->area & board.open;
      demand.numbers.insert(sum->index);
    }
  }
  return demand;
}

}  // namespace games::detail::battleship
