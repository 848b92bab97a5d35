// What `check_display` asks of one position.

#include <algorithm>
#include <cmath>
#include <set>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/display/any_display.hpp>

#include "display/layout.hpp"
#include "display/picture.hpp"
#include "display/selection.hpp"

namespace games::display {

namespace {

using detail::concat;
using detail::quote;

bool covers_centre(const Box& box, const Box& other) {
  return 2 * std::abs(box.x - other.x) < box.width && 2 * std::abs(box.y - other.y) < box.height;
}

/// Returns the cells' names, having checked that a pointer can reach each.
std::set<std::string> checked_cells(const Panel& panel) {
  const Box picture = Box::from_corner(0, 0, panel.width, panel.height);
  std::set<std::string> names;
  for (const Cell& cell : panel.cells) {
    if (!names.insert(cell.name).second) throw Error("two cells are called " + quote(cell.name));
    if (!covers_centre(cell.box, cell.box) || !covers_centre(picture, cell.box)) {
      throw Error(concat("the cell ", quote(cell.name), " has no size, or is outside its panel"));
    }
    for (const Cell& other : panel.cells) {
      if (&other == &cell || !covers_centre(other.box, cell.box)) continue;
      throw Error(concat("the cell ", quote(other.name), " covers ", quote(cell.name)));
    }
  }
  return names;
}

/// Tries everything that is on offer, and then everything that is on offer after that.
std::set<std::string> clickable_moves(const Selection& first, const std::set<std::string>& cells) {
  std::set<std::string> moves;
  std::set seen = {first.cells()};
  for (std::vector open = {first}; !open.empty();) {
    const Selection selection = open.back();
    open.pop_back();
    const Offer offer = selection.offer();
    for (const std::string& button : offer.buttons)
      moves.insert(*Selection(selection).press(button));
    for (const std::string& cell : offer.clickable) {
      if (!cells.contains(cell)) {
        throw Error(concat("a move needs a click on ", quote(cell), ", which is not on the board"));
      }
      Selection next = selection;
      if (const auto move = next.click(cell)) moves.insert(*move);
      if (seen.insert(next.cells()).second) open.push_back(next);
    }
  }
  return moves;
}

void check_clicks(const detail::AnyDisplay& shown, const std::vector<std::string>& legal_moves) {
  const Board& board = shown.board();
  const auto cells = checked_cells(laid_out(board, false));
  std::set<std::string> clickable = clickable_moves(Selection(board, shown.choices()), cells);
  for (const std::string& move : legal_moves) {
    if (clickable.erase(move) == 0) throw Error("no clicks make the legal move " + quote(move));
  }
  if (!clickable.empty()) throw Error("clicks make the illegal move " + quote(*clickable.begin()));
  svg(board, {.last_turn = shown.last_turn()});  // It raises if something names a missing cell.
}

}  // namespace

}  // namespace games::display

std::optional<std::string> games::detail::display_fault(
    const AnyDisplay& shown, const std::vector<std::string>& legal_moves) {
  try {
    display::check_clicks(shown, legal_moves);
    return std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}
