#include <cmath>

#include <games/display/grid.hpp>

#include "display/layout.hpp"
#include "display/move_values.hpp"
#include "display/pieces.hpp"
#include "display/svg.hpp"
#include "display/text_diagram.hpp"
#include "support.hpp"

using namespace games;
using namespace games::display;

namespace {

using Names = std::vector<std::string>;

/// Ranks from the top, with `x` for player 0 and `o` for player 1.
Board board_of(const Names& rows, Surface surface = Surface::chequered) {
  const Grid layout{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), surface};
  return grid(layout, [&](int file, int rank) -> std::optional<Player> {
    const char letter = rows[rows.size() - 1 - rank][file];
    return letter == '.' ? std::nullopt : std::optional<Player>(letter == 'o');
  });
}

Names line_in(const Names& rows, int length) {
  Board board = board_of(rows);
  board.mark_line(length);
  return board.winning_line;
}

}  // namespace

TEST_CASE("numbers have at most two decimals, and any bytes stay text") {
  CHECK(svg_number(12) == "12");
  CHECK(svg_number(-0.5) == "-0.5");
  CHECK(svg_number(1.046) == "1.05");
  CHECK(svg_number(-0.001) == "0");
  CHECK(svg_number(NAN) == "0");
  CHECK(escaped("<a b=\"c\">&\x01\xFF") == "&lt;a b=&quot;c&quot;&gt;&amp;\uFFFD\uFFFD");

  const std::string hostile = "\"/><script>";
  Board board = board_of({"x."});
  board.at("a1").symbol = board.panels[0].heading = board.pieces.colours[0].fill = hostile;
  board.at("b1").shapes = {path(0, 0, hostile, {hostile, hostile, 1, 1, hostile})};
  board.notes = {hostile};
  board.counters = {{hostile, 0, 1, hostile, hostile}};
  const Offer offer{.clickable = {hostile}, .draggable = {{hostile, hostile}}};
  CHECK(svg(board, {.title = hostile, .status = hostile, .offer = offer}).find("<script") ==
        std::string::npos);
}

TEST_CASE("text wraps at spaces, and a long word is cut between characters") {
  const double five_letters = text_width("12345", 10) + 1;
  CHECK(wrapped("ab cd efg\nh", 10, five_letters) == Names{"ab cd", "efg", "h"});
  CHECK(wrapped("корабли", 10, five_letters) == Names{"кораб", "ли"});
  CHECK(wrapped("a " + unbreakable("bc de"), 10, five_letters) == Names{"a", "bc\u00A0de"});
}

TEST_CASE("a line is found in every direction, whole, and only if it is long enough") {
  CHECK(line_in({"....", "xxxx", "...."}, 3) == Names{"a2", "b2", "c2", "d2"});
  CHECK(line_in({".o.", ".o.", ".o."}, 3) == Names{"b3", "b2", "b1"});
  CHECK(line_in({"x..", ".x.", "..x"}, 3) == Names{"a3", "b2", "c1"});
  CHECK(line_in({"..o", ".o.", "o.."}, 3) == Names{"a1", "b2", "c3"});
  CHECK(line_in({"xxo", "oox", "xxo"}, 3).empty());
  CHECK(line_in({"..xx", "x..."}, 3).empty());
}

TEST_CASE("a turned board has its cells and coordinates reversed") {
  Board board = board_of({"oo.", "xxx"});
  board.mark_line(3);
  CHECK(text_diagram(board, {"Us", "Them"}) == " 2 o o .\n 1 X X X\n   a b c\nx Us   o Them");
  CHECK(text_diagram(turned(board), {"A", "B"}) == " 1 X X X\n 2 . o o\n   c b a\nx A   o B");
  CHECK(svg(board, {.flipped = true}) != svg(board));
  const Board upright = board_of({"..", "x."}, Surface::upright);
  CHECK(svg(upright, {.flipped = true}) == svg(upright));
}

TEST_CASE("a board of one's own keeps its labels by their cells, and its counts in the text") {
  Panel panel{.width = 200, .height = 160, .area = {100, 80, 120, 80}};
  panel.cells = {{"A", {60, 60, 40, 40}, {}, "12"},
                 {"B", {100, 60, 40, 40}, {}, "", {text(0, 0, "3", colours::ink)}},
                 {"a", {80, 100, 40, 40}, {}, "", {circle(0, 0, 9, {colours::ink})}},
                 {"b", {120, 100, 40, 40}}};
  panel.coordinates = {{60, 28, "A"}, {120, 132, "b"}};
  const Board board{.panels = {panel}};
  CHECK(text_diagram(board, {}) == "  A\n 12     3\n     #     .\n           b");
  CHECK(text_diagram(turned(board), {}) == "  b\n  .     #\n     3    12\n           A");
  CHECK(detail::clicks_from_notation(board, "A").cells == Names{"A"});
  CHECK(detail::clicks_from_notation(board, "b-B").cells == Names{"b", "B"});
  CHECK(detail::clicks_from_notation(board, "b-C").button == "b-C");
}

TEST_CASE("the best moves get the arrows, and no label hides a piece or another label") {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    Board board = grid({});
    board.pieces.kind = PieceStyle::Kind::stack;
    for (Cell& cell : board.panels[0].cells) cell.owners.resize(random.below(6));
    const Panel panel = laid_out(board, false);
    std::vector<ShownMove> moves;
    for (int rank = 0; rank < 20; ++rank) {
      const auto file = static_cast<int>(random.below(7));
      const auto row = static_cast<int>(random.below(7));
      moves.push_back({detail::concat("move", rank),
                       {cell_name(file, row), cell_name(file + rank % 2, row + 1 - rank % 2)},
                       "+1.25"});
    }
    const ValueMarks marks = value_marks(panel, board.pieces, moves, true);

    std::vector<Box> covered;
    for (const Cell& cell : panel.cells) {
      if (const auto part = covered_part(cell, board.pieces)) covered.push_back(*part);
    }
    std::size_t labels = 0;
    std::vector<Box> arrow_starts;
    for (const Shape& shape : marks.shapes) {
      if (shape.kind == Shape::Kind::path) arrow_starts.insert(arrow_starts.begin(), shape.box);
      if (shape.kind != Shape::Kind::rectangle) continue;
      for (const Box& box : covered) {
        CHECK((2 * std::abs(box.x - shape.box.x) >= box.width + shape.box.width ||
               2 * std::abs(box.y - shape.box.y) >= box.height + shape.box.height));
      }
      covered.push_back(shape.box);
      ++labels;
    }
    REQUIRE(arrow_starts.size() == 12);
    for (std::size_t i = 0; i < arrow_starts.size(); ++i) {
      const Box start = board.at(moves[i].cells[0]).box;
      CHECK(arrow_starts[i] == Box{start.x, start.y});
    }
    CHECK(labels + detail::split(marks.note, " ").size() == moves.size());
  }
}

TEST_CASE("a board that cannot be drawn is refused with the cause") {
  CHECK_RAISES(grid({.files = 27}), InvalidOption, "26 files");
  CHECK_RAISES(grid({}).at("i1"), Error, "no cell 'i1'");
  CHECK_RAISES(svg(grid({}, [](int, int) { return 2; })), Error, "0 or 1, not 2");
  CHECK_RAISES(svg(grid({}), {.heat = {{"a1", 1.5}}}), Error, "from 0 to 1");
  CHECK_RAISES(svg(grid({}), {.size = 0}), InvalidOption, "size");
}
