#include "battleship/by_hand/marked_sea.hpp"

#include <algorithm>

#include <games/core/text.hpp>

#include "battleship/display/sea.hpp"

namespace games::detail::battleship {

namespace {

constexpr const char* marked_ship_colour = "#2f5d8f";
constexpr const char* broken_colour = "#c92f12";

std::string line_name(const Sum& sum) {
  return sum.kind == Sum::Kind::row ? concat("row ", sum.index + 1)
                                    : concat("column ", static_cast<char>('a' + sum.index));
}

/// A met sum is thin and faint, and a broken one is white on red.
std::vector<display::Shape> sum_shapes(const Sum& sum, SumState state) {
  const char* usual = sum.is_tally() ? display::colours::bright : display::colours::ink;
  const char* faded = sum.is_tally() ? "#8494a6" : "#7b8794";
  const char* colour = state == SumState::met ? faded : state == SumState::broken ? "#fff" : usual;
  std::vector shapes = {
      display::text(0, 0, concat(sum.total), colour, {.size = 16, .bold = state != SumState::met})};
  if (state == SumState::broken)
    shapes.insert(shapes.begin(), display::circle(0, 0, 12, {broken_colour}));
  return shapes;
}

void show_sums(const Progress& progress, display::Board& board) {
  for (const Sum& sum : sums_of(progress.clues())) {
    if (sum.is_tally()) {
      const Direction direction = sum.kind == Sum::Kind::row ? horizontal : vertical;
      board.panels[0].cells.push_back(
          {line_name(sum), tally_box(progress.clues(), direction, sum.index)});
    }
    const SumState state = progress.state_of(sum);
    display::Cell& cell =
        board.at(sum.is_tally() ? line_name(sum) : games::battleship::cell_name(sum.index));
    cell.shapes = sum_shapes(sum, state);
    cell.description = concat(sum.total, state == SumState::met      ? ", met"
                                         : state == SumState::broken ? ", broken"
                                                                     : "");
  }
}

/// A ship's cell takes its shape once its neighbours are known.
void show_marks(const Progress& progress, const Cells& focus, display::Board& board) {
  const bool is_complete = progress.has_all_ships();
  const Cells ships = progress.ships();
  const Cells unfinished = is_complete ? Cells{} : sides_of(progress.room_to_grow());
  const Cells water = progress.marks.water | (is_complete ? progress.blank() : Cells{});
  auto& background = board.panels[0].background;
  for (const int index : water) {
    display::Cell& cell = board.at(games::battleship::cell_name(index));
    background.push_back(display::rectangle(cell.box, {"#f3f9fd"}));
    cell.shapes = {display::circle(0, 0, 2.5, {"#4d7fa5"})};
    cell.description = "marked as water";
  }
  for (const int index : progress.marks.ships) {
    display::Cell& cell = board.at(games::battleship::cell_name(index));
    const bool touches = corners_of(Cells::of(index)).intersects(ships);
    const char* colour = touches ? broken_colour : marked_ship_colour;
    cell.shapes = touches || unfinished.contains(index)
                      ? std::vector{display::rectangle({0, 0, 21, 21}, {colour}, 5)}
                      : mark_shapes(shape_at(ships, index), colour);
    cell.description = "marked as a ship";
  }
  for (const int index : focus) {
    background.push_back(
        display::rectangle(board.at(games::battleship::cell_name(index)).box,
                           {.fill = display::colours::last_move, .opacity = 0.55}));
  }
}

std::string tally_in_diagram(const Progress& progress, Sum::Kind kind, int line) {
  for (const Sum& sum : sums_of(progress.clues())) {
    if (sum.kind != kind || sum.index != line) continue;
    const SumState state = progress.state_of(sum);
    return state == SumState::met ? concat('(', sum.total, ')')
                                  : concat(sum.total, state == SumState::broken ? '!' : ' ');
  }
  return "";
}

std::string cell_in_diagram(const Progress& progress, int cell, bool has_focus) {
  const char sign = progress.marks.ships.contains(cell) ? '@'
                    : progress.marks.water.contains(cell)
                        ? '-'
                        : static_cast<char>(progress.clues().marks[cell]);
  if (has_focus) return concat('[', sign, ']');
  const std::string number = tally_in_diagram(progress, Sum::Kind::number, cell);
  return number.empty() ? concat(sign, ' ') : number;
}

}  // namespace

display::Board marked_board(const Progress& progress, const Cells& focus) {
  const SeaLook look{.least_columns = 7,
                     .right_margin = 32,
                     .found = progress.whole_ships(),
                     .has_tally_texts = false};
  display::Board board{.panels = {sea_panel(progress.clues(), look)},
                       .pieces = {display::PieceStyle::Kind::none}};
  show_marks(progress, focus, board);
  show_sums(progress, board);
  return board;
}

std::string marked_diagram(const Progress& progress, const Cells& focus) {
  const Clues& clues = progress.clues();
  const auto padded = [](const std::string& text) {
    return std::string(4 - text.size(), ' ') + text;
  };
  std::vector<std::string> lines(clues.height + 2, "  ");
  for (int column = 0; column < clues.width; ++column) {
    lines.front() += padded(concat(static_cast<char>('a' + column), ' '));
    lines.back() += padded(tally_in_diagram(progress, Sum::Kind::column, column));
  }
  for (int row = 0; row < clues.height; ++row) {
    std::string& line = lines[row + 1] = concat(row < 9 ? " " : "", row + 1);
    for (const int cell : row_cells(clues, row)) {
      line += padded(cell_in_diagram(progress, cell, focus.contains(cell)));
    }
    line += ' ' + padded(tally_in_diagram(progress, Sum::Kind::row, row));
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  std::erase(lines, "");
  return join(lines, "\n");
}

std::vector<int> ships_left(const Progress& progress) {
  std::vector<int> left = progress.clues().ships;
  for (const Cells& ship : Fleet{progress.whole_ships()}.ships()) {
    if (const auto found = std::ranges::find(left, ship.size()); found != left.end())
      left.erase(found);
  }
  return left;
}

}  // namespace games::detail::battleship
