#include "battleship/answer.hpp"

#include <games/core/text.hpp>

namespace games::detail::battleship {

namespace {

constexpr auto neighbourhoods = [] {
  std::array<Cells, Cells::capacity> table{};
  for (int cell = 0; cell < Cells::capacity; ++cell) table[cell] = with_neighbours(Cells::of(cell));
  return table;
}();

}  // namespace

void mark_shots(MarkGrid& marks, const Cells& ships, const Cells& shots, bool numbers) {
  for (const int cell : shots - ships) {
    marks[cell] = numbers ? numbered_miss((neighbourhoods[cell] & ships).size()) : Mark::water;
  }
  const Cells hits = shots & ships;
  if (hits.empty()) return;
  const Cells afloat = ships_through(hits, sides_of(ships - hits) & hits);
  for (const int cell : afloat) marks[cell] = Mark::hit;
  for (const int cell : hits - afloat) marks[cell] = Mark::sunk;
}

std::string answer_text(Mark mark) {
  if (mark == Mark::hit) return "hit";
  if (mark == Mark::sunk) return "sunk";
  const auto number = number_of(mark);
  return number ? concat("miss ", *number) : "miss";
}

}  // namespace games::detail::battleship
