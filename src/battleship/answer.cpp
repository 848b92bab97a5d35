#include "battleship/answer.hpp"

#include <games/core/text.hpp>

#include "battleship/byte_rows.hpp"

namespace games::detail::battleship {

namespace {

/// The ships that have a cell which is not shot, by flood fill.
Cells ships_afloat(const CellVectors& ships, const CellVectors& shots) {
  const auto grown = [&](const CellVectors& cells) {
    return (cells | cells.left() | cells.right() | cells.up() | cells.down()) & ships;
  };
  // Three steps are enough for the standard fleet, so the loop is seldom mispredicted.
  CellVectors afloat = grown(grown(ships - shots));
  while (true) {
    afloat = grown(afloat);
    if ((grown(afloat) - afloat).empty()) return afloat.cells();
  }
}

/// The rows up to the last that has a cell.
int rows_spanned(const Cells& cells) {
  int end = 0;
#pragma GCC unroll 4
  for (int i = 0; i < std::ssize(cells.words); ++i) {
    if (cells.words[i] != 0) end = 64 * i + static_cast<int>(std::bit_width(cells.words[i]));
  }
  return row_of(end + max_side - 1);
}

}  // namespace

[[gnu::flatten]] void mark_shots(MarkGrid& marks, const Cells& ships, const Cells& shots,
                                 bool numbers) {
  const ByteRow hit = filled_row(Mark::hit);
  const ByteRow sunk = filled_row(Mark::sunk);
  const ByteRow lowest_miss = filled_row(numbers ? numbered_miss(0) : Mark::water);
  const ByteRow count_mask = filled_row(numbers ? 255 : 0);
  const Cells afloat = ships_afloat(CellVectors::of(ships), CellVectors::of(shots));
  for_each_count_row(ships, rows_spanned(shots), [&](int row, auto is_ship, ByteRow counts) {
    Mark* const stored = &marks[cell_at(row, 0)];
    const ByteRow if_water = (counts & count_mask) + lowest_miss;
    const ByteRow if_ship = byte_row(afloat, row) == 0 ? sunk : hit;
    const ByteRow answers = is_ship ? if_ship : if_water;
    store_row(stored, byte_row(shots, row) == 0 ? load_row(stored) : answers);
  });
}

std::string answer_text(Mark mark) {
  if (mark == Mark::hit) return "hit";
  if (mark == Mark::sunk) return "sunk";
  const auto number = number_of(mark);
  return number ? concat("miss ", *number) : "miss";
}

}  // namespace games::detail::battleship
