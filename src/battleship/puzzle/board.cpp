#include "battleship/puzzle/board.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace games::detail::battleship {

namespace {

template <class Line>
void add_tallies(const std::array<std::optional<int>, max_side>& tallies, int lines,
                 int fleet_cells, Sum::Kind kind, Sum::Kind kind_of_rest, Line line,
                 std::vector<Sum>& sums) {
  Sum rest{{}, fleet_cells, kind_of_rest, 0};
  bool any = false;
  for (int index = 0; index < lines; ++index) {
    if (tallies[index]) {
      sums.push_back({line(index), *tallies[index], kind, index});
      rest.total -= *tallies[index];
      any = true;
    } else {
      rest.area |= line(index);
    }
  }
  if (any && (rest.total != 0 || !rest.area.empty())) sums.push_back(rest);
}

/// The first cells of the runs of each length, in one direction.
template <auto back, auto forth>
struct Runs {
  Cells free;
  Cells hits;
  Cells no_end;    // Cells on which no ship ends.
  Cells no_first;  // Cells on which no ship begins.
  Cells fitting = free;
  Cells all_hit = hits;
  Cells bad_end;

  Runs(const Board& board, const Givens& givens)
      : free(board.open | board.pieces()),
        hits(givens.hits),
        no_end(back(board.ships) | givens.middles),
        no_first(forth(board.ships) | givens.middles),
        bad_end(no_end) {}

  Cells firsts() const { return fitting - no_first - bad_end - all_hit; }

  void lengthen() {
    fitting = free & back(fitting);
    all_hit = hits & back(all_hit);
    bad_end = back(bad_end);
  }
};

}  // namespace

Mark shape_at(const Cells& layout, int cell) {
  const auto goes = [&](auto moved) { return layout.intersects(moved(Cells::of(cell))); };
  if (goes(moved_left)) return goes(moved_right) ? Mark::middle : Mark::right_end;
  if (goes(moved_up)) return goes(moved_down) ? Mark::middle : Mark::bottom_end;
  if (goes(moved_right)) return Mark::left_end;
  return goes(moved_down) ? Mark::top_end : Mark::single;
}

Settled implied_by_shape(Mark mark, int cell) {
  const Cells here = Cells::of(cell);
  const Cells round = with_neighbours(here) - here;
  const auto end_towards = [&](const Cells& next) {
    return next.empty() ? Settled{here, here} : Settled{next, round - next};
  };
  switch (mark) {
    case Mark::single:
      return {{}, round};
    case Mark::left_end:
      return end_towards(moved_right(here));
    case Mark::right_end:
      return end_towards(moved_left(here));
    case Mark::top_end:
      return end_towards(moved_down(here));
    case Mark::bottom_end:
      return end_towards(moved_up(here));
    default:
      return {};
  }
}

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

Givens::Givens(const Clues& clues) {
  const Cells sea = rectangle(clues.width, clues.height);
  for (const int cell : sea) {
    const Mark mark = clues.marks[cell];
    if (const auto number = number_of(mark)) {
      sums.push_back({with_neighbours(Cells::of(cell)) & sea, *number, Sum::Kind::number, cell});
    } else if (mark == Mark::unknown) {
      start.open.insert(cell);
    } else if (mark != Mark::water) {
      start.ships.insert(cell);
      if (mark != Mark::ship) {
        (mark == Mark::hit ? hits : mark == Mark::middle ? middles : shaped).insert(cell);
      }
    }
  }
  for (const int length : clues.ships) ++start.left[length];
  const int fleet_cells = std::reduce(clues.ships.begin(), clues.ships.end());
  add_tallies(
      clues.row_tallies, clues.height, fleet_cells, Sum::Kind::row, Sum::Kind::untallied_rows,
      [&](int row) { return ship_across(cell_at(row, 0), clues.width); }, sums);
  add_tallies(
      clues.column_tallies, clues.width, fleet_cells, Sum::Kind::column,
      Sum::Kind::untallied_columns, [&](int column) { return ship_down(column, clues.height); },
      sums);
}

bool Givens::allows(const Cells& ship) const {
  if ((ship - hits).empty()) return false;
  if (!ship.intersects(middles)) return true;
  const Cells inner = (moved_left(ship) & moved_right(ship)) | (moved_up(ship) & moved_down(ship));
  return ((ship & middles) - inner).empty();
}

Cells Givens::find_places(const Board& board, PlacesByLength& places) const {
  const int longest = board.longest();
  // First, the lines whose tallies leave no room for a ship of each length.
  std::fill_n(places.begin(), longest + 1, Places{});
  for (const Sum& sum : sums) {
    const bool is_row = sum.kind == Sum::Kind::row;
    if (!is_row && sum.kind != Sum::Kind::column) continue;
    const int room = std::max(0, sum.total - (sum.area & board.placed).size());
    if (room < longest) (is_row ? places[room + 1].across : places[room + 1].down) |= sum.area;
  }
  Runs<moved_left, moved_right> across(board, *this);
  Runs<moved_up, moved_down> down(board, *this);
  Places cramped;
  for (int length = 1; length <= longest; ++length) {
    cramped.across |= places[length].across;
    cramped.down |= places[length].down;
    if (board.left[length] == 0) {
      places[length] = {};
    } else if (length == 1) {
      places[length] = {across.firsts() & down.firsts(), {}};
    } else {
      places[length] = {across.firsts() - cramped.across, down.firsts() - cramped.down};
    }
    across.lengthen();
    down.lengthen();
  }
  Places covered;
  for (int length = longest; length >= 1; --length) {
    covered.across |= moved_right(covered.across) | places[length].across;
    covered.down |= moved_down(covered.down) | places[length].down;
  }
  return covered.across | covered.down;
}

Demand Givens::demand(const Board& board) const {
  struct Hunger {
    const Sum* sum;
    int needed;
  };
  std::array<Hunger, Cells::capacity> hungry;
  std::size_t count = 0;
  for (const Sum& sum : sums) {
    if (sum.kind != Sum::Kind::number) break;
    if (sum.area.intersects(board.open)) hungry[count++] = {&sum, board.needed_by(sum)};
  }
  Demand demand;
  // The hungriest numbers go first, which gives a higher bound where areas overlap.
  for (const int least : {3, 2, 1}) {
    for (const auto [sum, needed] : std::span(hungry).first(count)) {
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
