#include "rules/notation.hpp"

#include <algorithm>

#include <games/core/error.hpp>
#include <games/rules/battleship.hpp>

#include "battleship/answer.hpp"

namespace games {

namespace {

using namespace battleship;
using detail::concat;
using detail::join;
using detail::quote;
using detail::battleship::MarkGrid;

constexpr std::string_view no_shots = "-";

std::string format_shots(const Cells& shots) {
  return shots.empty() ? std::string(no_shots) : join(detail::battleship::cell_names(shots), " ");
}

Cells parse_shots(std::string_view text, const Cells& water) {
  Cells shots;
  for (const auto word : detail::split(text, " \t,")) {
    if (word == no_shots) continue;
    const auto cell = parse_cell(word);
    if (!cell || !water.contains(*cell) || shots.contains(*cell)) {
      throw ParseError(concat("the shot ", quote(word), " is not on the sea, or is given twice"));
    }
    shots.insert(*cell);
  }
  return shots;
}

std::string format_sea(const MarkGrid& marks, const Clues& empty_sea) {
  std::string text;
  for (int row = 0; row < empty_sea.height; ++row) {
    if (row > 0) text += '/';
    for (int column = 0; column < empty_sea.width; ++column) {
      text += static_cast<char>(marks[cell_at(row, column)]);
    }
  }
  return text;
}

MarkGrid parse_sea(std::string_view text, const Clues& empty_sea) {
  const auto rows = detail::split(text, "/");
  const auto is_row = [&](std::string_view row) {
    return std::ssize(row) == empty_sea.width &&
           row.find_first_not_of(".~x#012345678") == std::string_view::npos;
  };
  if (std::ssize(rows) != empty_sea.height || !std::ranges::all_of(rows, is_row)) {
    throw ParseError(concat(quote(text), " is not a sea: write ", empty_sea.height, " rows of ",
                            empty_sea.width, " marks from .~x#0-8, with / between rows"));
  }
  MarkGrid marks = empty_sea.marks;
  for (int row = 0; row < empty_sea.height; ++row) {
    for (int column = 0; column < empty_sea.width; ++column) {
      Mark& mark = marks[cell_at(row, column)];
      if (mark == Mark::unknown) mark = static_cast<Mark>(rows[row][column]);  // Land stays land.
    }
  }
  return marks;
}

std::vector<Stack> stacks_of(const std::array<Cells, 2>& ships) {
  std::vector<Stack> stacks;
  for (const int cell : ships[0] | ships[1]) {
    stacks.push_back({cell_name(cell), {}});
    for (const Player owner : {0, 1}) {
      if (ships[owner].contains(cell)) stacks.back().owners.push_back(owner);
    }
  }
  return stacks;
}

/// The viewer's sea and the enemy's, with those of `ships` that have not been hit.
std::string draw_seas(const Battleship::View& view, const std::array<Cells, 2>& ships,
                      const Clues& empty_sea) {
  const auto sea = [&](Player owner) {
    const bool own = owner == view.player;
    std::vector<std::string> lines = {own ? "   Your sea" : "   Enemy's sea", "  "};
    for (int column = 0; column < empty_sea.width; ++column) {
      lines.back() += concat(' ', static_cast<char>('a' + column));
    }
    for (int row = 0; row < empty_sea.height; ++row) {
      lines.push_back(concat(row < 9 ? " " : "", row + 1));
      for (int column = 0; column < empty_sea.width; ++column) {
        const int cell = cell_at(row, column);
        const Mark mark = view.marks[owner][cell];
        const bool afloat = mark == Mark::unknown && ships[owner].contains(cell);
        lines.back() += concat(' ', static_cast<char>(afloat ? Mark::ship : mark));
      }
    }
    return lines;
  };
  auto lines = sea(view.player);
  const auto enemy_lines = sea(opponent(view.player));
  const std::size_t indent = std::max(lines[0].size(), lines[1].size()) + 5;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    lines[i].resize(indent, ' ');
    lines[i] += enemy_lines[i];
  }
  return concat(join(lines, "\n"), "\n* ship   x hit   # sunk   ",
                empty_sea.numbers ? "0-8 miss, with the ship cells around it" : "~ miss");
}

std::array<Cells, 2> known_ships(const Battleship::View& view) {
  std::array<Cells, 2> ships{};
  ships[view.player] = view.fleet.cells;
  return ships;
}

}  // namespace

std::string Battleship::format_move(Move move) const { return cell_name(move.cell); }

Battleship::Move Battleship::parse_move(std::string_view text) const {
  const std::string latin = detail::battleship::fold_columns(text.substr(0, 1 << 16));
  const auto at = detail::move_cells(latin, 1, 1, "b7", [this](detail::Coordinate cell) {
    return cell.file < empty_sea_.width && cell.rank < empty_sea_.height;
  })[0];
  return {static_cast<std::uint8_t>(cell_at(at.rank, at.file))};
}

std::string Battleship::format_state(const State& state) const {
  return concat(Fleet{state.ships[0]}.to_string(), " | ", Fleet{state.ships[1]}.to_string(), " | ",
                format_shots(state.shots[1]), " | ", format_shots(state.shots[0]), " | ",
                state.mover);
}

Battleship::State Battleship::parse_state(std::string_view text) const {
  constexpr std::string_view form =
      "0's fleet | 1's fleet | 0's shots or - | 1's shots or - | mover";
  const std::string plain = join(detail::position_words(text, 1, text.size(), form), " ");
  const auto parts = detail::split(plain, "|");
  if (parts.size() != 5) throw ParseError(concat(quote(text), " is not a position: write ", form));
  State state{.mover = detail::parse_mover(detail::trim(parts[4]), "01")};
  for (const Player player : {0, 1}) {
    const Fleet fleet = Fleet::parse(parts[player]);
    if (const auto fault = fault_of(fleet)) {
      throw ParseError(concat("player ", player, "'s fleet ", *fault));
    }
    state.ships[player] = fleet.cells;
    state.shots[opponent(player)] = parse_shots(parts[2 + player], water_);
  }
  if (is_sunk(state, 0) && is_sunk(state, 1)) throw ParseError("both fleets are sunk");
  return state;
}

std::string Battleship::format_view(const View& view) const {
  std::string fleet = view.fleet.to_string();
  std::ranges::replace(fleet, ' ', ',');
  return concat(view.player, ' ', fleet, ' ', format_sea(view.marks[view.player], empty_sea_), ' ',
                format_sea(view.marks[opponent(view.player)], empty_sea_),
                view.mover == view.player ? "" : concat(' ', view.mover));
}

Battleship::View Battleship::parse_view(std::string_view text) const {
  const auto words = detail::position_words(text, 4, 5, "PLAYER FLEET OWN-SEA ENEMY-SEA [MOVER]");
  const Player player = detail::parse_mover(words[0], "01");
  const Player mover = words.size() > 4 ? detail::parse_mover(words[4], "01") : player;
  View view{player, mover, Fleet::parse(words[1])};
  if (const auto fault = fault_of(view.fleet)) throw ParseError(concat("the fleet ", *fault));
  view.marks[player] = parse_sea(words[2], empty_sea_);
  view.marks[opponent(player)] = parse_sea(words[3], empty_sea_);
  const std::vector<std::int64_t> afloat = named_counts(view).front().values;
  if (afloat[0] > 0 && afloat[1] > 0) {
    Clues target = empty_sea_;
    target.marks = view.marks[opponent(mover)];
    view.targets = detail::battleship::marked(target, Mark::unknown);
  }
  return view;
}

std::string Battleship::diagram(const View& view) const {
  return draw_seas(view, known_ships(view), empty_sea_);
}

std::string Battleship::diagram_from(const State& state, Player viewer) const {
  return draw_seas(view(state, viewer), state.ships, empty_sea_);
}

std::vector<Stack> Battleship::pieces(const State& state) const { return stacks_of(state.ships); }

std::vector<Stack> Battleship::pieces(const View& view) const {
  return stacks_of(known_ships(view));
}

std::vector<NamedCount> Battleship::named_counts(const View& view) const {
  const auto unhit = [&](Player owner) -> std::int64_t {
    return view.fleet.cells.size() - std::ranges::count(view.marks[owner], Mark::hit) -
           std::ranges::count(view.marks[owner], Mark::sunk);
  };
  return {{"unhit_cells", {unhit(0), unhit(1)}}};
}

std::string Battleship::why_illegal(const State&, Move move) const {
  return concat(cell_name(move.cell),
                water_.contains(move.cell) ? " was shot at before" : " is land");
}

std::string Battleship::why_over(const State& state) const {
  return concat("player ", opponent(*winner(state)), "'s fleet is sunk");
}

}  // namespace games
