// Placing a fleet by mouse.

#include <algorithm>

#include <games/core/text.hpp>
#include <games/rules/battleship/display.hpp>

#include "battleship/constraints.hpp"
#include "battleship/display/sea.hpp"
#include "battleship/geometry.hpp"

namespace games::detail::battleship {

namespace {

class FleetEditor final : public display::SecretEditor {
 public:
  FleetEditor(const Battleship& game, const Battleship::View& view)
      : game_(game), view_(view), water_(marked(empty_sea(game.options()), Mark::unknown)) {}

  std::optional<std::string> secret() const override {
    return lifted_.empty() ? std::optional(view_.fleet.to_string()) : std::nullopt;
  }

  display::Board board() const override { return Display<Battleship>::board(game_, view_, {}); }

  display::Offer offer() const override {
    display::Offer offer =
        lifted_.empty() ? display::Offer{"Drag a ship to move it, or click it to lift and turn it."}
                        : offer_to_place(lifted_.front());
    for (const Cells& ship : view_.fleet.ships()) {
      for (const int cell : ship) {
        offer.clickable.push_back(own_name(cell));
        offer.draggable[own_name(cell)] = own_name(ship.first());
      }
    }
    offer.buttons.emplace_back(clear_button);
    return offer;
  }

  void click(std::string_view name) override {
    const int cell = *own_cell(name);
    if (placed().contains(cell)) {
      const Cells ship = ship_at(placed(), cell);
      placed() -= ship;
      lifted_.insert(lifted_.begin(), {ship.size(), direction_of(ship)});
    } else {
      placed() |= fitted(lifted_.front(), row_of(cell), column_of(cell), placed());
      lifted_.erase(lifted_.begin());
    }
  }

  void drag(std::string_view from, std::string_view to) override {
    const int start = *own_cell(from);
    const auto end = own_cell(to);
    if (!end) return;
    const Cells ship = ship_at(placed(), start);
    const Cells others = placed() - ship;
    placed() =
        others | fitted({ship.size(), direction_of(ship)},
                        row_of(ship.first()) + row_of(*end) - row_of(start),
                        column_of(ship.first()) + column_of(*end) - column_of(start), others);
  }

  void press(std::string_view button) override {
    if (button == clear_button) {
      placed() = {};
      lifted_.clear();
      for (const int length : game_.options().ships) lifted_.push_back({length, horizontal});
    } else {
      lifted_.front().direction = perpendicular(lifted_.front().direction);
    }
  }

 private:
  struct LiftedShip {
    int length;
    Direction direction;
  };

  static constexpr std::string_view clear_button = "Clear the sea";

  static std::string own_name(int cell) {
    return own_sea_prefix + games::battleship::cell_name(cell);
  }

  static std::optional<int> own_cell(std::string_view name) {
    constexpr std::string_view prefix = own_sea_prefix;
    return name.starts_with(prefix) ? parse_cell(name.substr(prefix.size())) : std::nullopt;
  }

  Cells& placed() { return view_.fleet.cells; }

  /// The ship's cells with its top or left end here; nothing unless it fits beside the `others`.
  std::optional<Cells> placement(LiftedShip ship, int row, int column, const Cells& others) const {
    const int far_end = (ship.direction == horizontal ? column : row) + ship.length - 1;
    if (std::min(row, column) < 0 || std::max({row, column, far_end}) >= max_side) {
      return std::nullopt;
    }
    const Cells cells = ship_from(cell_at(row, column), ship.direction, ship.length);
    const bool fits = (cells - water_).empty() && !with_neighbours(cells).intersects(others);
    return fits ? std::optional(cells) : std::nullopt;
  }

  Cells fitted(LiftedShip ship, int row, int column, const Cells& others) const {
    if (const auto cells = placement(ship, row, column, others)) return *cells;
    throw IllegalMove("the ship does not fit there");
  }

  display::Offer offer_to_place(LiftedShip ship) const {
    display::Offer offer{"Click a cell for a ship of 1."};
    if (ship.length > 1) {
      const bool is_upright = ship.direction == vertical;
      offer.prompt = concat("Click where the ", is_upright ? "top" : "left", " end of a ship of ",
                            ship.length, " goes.");
      offer.buttons = {is_upright ? "Lay it across" : "Stand it upright"};
    }
    offer.prompt += " Ships to place:";
    for (const LiftedShip& lifted : lifted_) offer.prompt += concat(' ', lifted.length);
    offer.prompt += '.';
    for (const int cell : water_ - view_.fleet.cells) {
      offer.clickable.push_back(own_name(cell));
      if (placement(ship, row_of(cell), column_of(cell), view_.fleet.cells)) {
        offer.dots[own_name(cell)] = "";
      }
    }
    return offer;
  }

  Battleship game_;
  Battleship::View view_;  ///< Its fleet is the ships that are placed.
  Cells water_;
  std::vector<LiftedShip> lifted_;  ///< The first is the next to be placed.
};

}  // namespace

}  // namespace games::detail::battleship

std::unique_ptr<games::display::SecretEditor> games::Display<games::Battleship>::edit_secret(
    const Battleship& game, const Battleship::View& view) {
  return std::make_unique<detail::battleship::FleetEditor>(game, view);
}
