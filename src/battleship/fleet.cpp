#include <algorithm>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/rules/battleship/fleet.hpp>

#include "battleship/geometry.hpp"

namespace games::battleship {

namespace {

using detail::concat;
using detail::quote;

/// Splits the text into ships. Spaces around a dash are dropped, so that `a1 - a4` stays one ship.
std::vector<std::string> ship_texts(std::string_view text) {
  const std::string folded = detail::battleship::fold_columns(text);
  std::vector<std::string> texts;
  for (const auto word : detail::split(folded, " \t\r\n,;/")) {
    if (!texts.empty() && (texts.back().ends_with('-') || word.starts_with('-'))) {
      texts.back() += word;
    } else {
      texts.emplace_back(word);
    }
  }
  return texts;
}

Cells parse_ship(const std::string& text) {
  const auto ends = detail::parse_cells(text);
  if (!ends || ends->size() > 2) {
    throw ParseError(concat(quote(text), " is not a ship: write its ends, as in a1-a4, or d6"));
  }
  const auto [left, right] = std::minmax(ends->front().file, ends->back().file);
  const auto [top, bottom] = std::minmax(ends->front().rank, ends->back().rank);
  if (right >= max_side || bottom >= max_side) {
    throw ParseError(concat("the ship ", quote(text), " is off the sea"));
  }
  if (left != right && top != bottom) {
    throw ParseError(concat("the ship ", quote(text), " is not straight"));
  }
  Cells ship;
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) ship.insert(cell_at(row, column));
  }
  return ship;
}

std::string ship_name(const Cells& ship) {
  const std::string start = cell_name(ship.first());
  return ship.size() == 1 ? start : concat(start, '-', cell_name(ship.nth(ship.size() - 1)));
}

}  // namespace

Fleet Fleet::parse(std::string_view text) {
  constexpr std::size_t longest = 10'000;
  if (text.size() > longest) throw ParseError(concat("a fleet takes at most ", longest, " bytes"));
  Fleet fleet;
  for (const auto& ship_text : ship_texts(text)) {
    const Cells ship = parse_ship(ship_text);
    const Cells touched = detail::battleship::with_neighbours(ship) & fleet.cells;
    if (!touched.empty()) {
      const Cells other = detail::battleship::ship_at(fleet.cells, touched.first());
      throw ParseError(concat("the ships ", ship_name(other), " and ", ship_name(ship),
                              ship.intersects(other) ? " overlap" : " touch"));
    }
    fleet.cells |= ship;
  }
  return fleet;
}

std::vector<Cells> Fleet::ships() const {
  std::vector<Cells> ships;
  for (Cells left = cells; !left.empty(); left -= ships.back()) {
    ships.push_back(detail::battleship::ship_at(left, left.first()));
  }
  std::ranges::sort(ships, {},
                    [](const Cells& ship) { return std::pair(-ship.size(), ship.first()); });
  return ships;
}

std::string Fleet::to_string() const {
  std::vector<std::string> names;
  for (const Cells& ship : ships()) names.push_back(ship_name(ship));
  return detail::join(names, " ");
}

}  // namespace games::battleship
