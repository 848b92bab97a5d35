#include "display/picture.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "display/layout.hpp"
#include "display/marks.hpp"
#include "display/move_values.hpp"
#include "display/pieces.hpp"
#include "display/svg.hpp"

namespace games::display {

namespace {

using detail::concat;
using detail::join;

constexpr int max_picture_size = 100'000;
constexpr int widest_narrow_screen = 480;

Board reworded(Board board, const detail::Reword& reword) {
  for (Panel& panel : board.panels) {
    panel.heading = reword(panel.heading);
    for (auto* shapes : {&panel.background, &panel.foreground}) {
      for (Shape& shape : *shapes) {
        if (shape.kind == Shape::Kind::text) shape.content = reword(shape.content);
      }
    }
  }
  for (Counter& counter : board.counters) {
    counter.caption = reword(counter.caption);
    counter.note = reword(counter.note);
  }
  return board;
}

/// Collects a picture's markup, from the bottom layer up.
class Picture {
 public:
  Picture(const Board& board, const Layers& layers)
      : board_(board), layers_(layers), panel_(arranged(board, layers)) {}

  std::string svg() && {
    draw_board();
    draw_pieces();
    draw(winning_line_marks(panel_, board_.winning_line));
    // A value hides the dot of its move, until a piece is selected.
    const bool has_selection = layers_.offer && !layers_.offer->selected.empty();
    if (layers_.offer && !has_selection) draw(offer_marks(panel_, *layers_.offer));
    draw_values_and_arrows();
    if (has_selection) draw(offer_marks(panel_, *layers_.offer));
    if (layers_.offer) draw_click_targets(*layers_.offer);
    if (layers_.caption) notes_.push_back(*layers_.caption);
    return framed(draw_footer());
  }

 private:
  static Panel arranged(const Board& board, const Layers& layers) {
    const Board seen =
        reworded(layers.flipped && board.turns ? turned(board) : board, layers.reword);
    Panel panel = laid_out(seen, layers.stacked);
    const bool is_cramped =
        layers.size && *layers.size <= widest_narrow_screen && *layers.size < panel.width;
    return is_cramped ? laid_out(seen, true) : panel;
  }

  void draw(const std::vector<Shape>& shapes) {
    if (!shapes.empty()) body_ += markup(shapes) + '\n';
  }

  void draw_board() {
    std::vector<Shape> coordinates;
    coordinates.reserve(panel_.coordinates.size());
    for (const auto& [x, y, name] : panel_.coordinates) {
      coordinates.push_back(text(x, y, name, layers_.on_paper ? frame_edge : colours::dim));
    }
    draw(coordinates);
    draw(panel_.background);
    draw(line_marks(panel_));
    draw(heat_marks(panel_, layers_.heat));

    const detail::LastTurn& turn = layers_.last_turn;
    const bool marks_turn = board_.last_move.empty();
    if (marks_turn) draw(last_move_marks(panel_, turn.cells));
    draw(point_marks(panel_));
    if (marks_turn) draw(capture_marks(panel_, turn.taken));
    draw(panel_.foreground);

    const std::string last_move = marks_turn ? join(turn.moves, " ") : board_.last_move;
    if (!last_move.empty()) notes_.push_back("Last move: " + last_move);
    notes_.insert(notes_.end(), board_.notes.begin(), board_.notes.end());
  }

  /// A piece that can be dragged has a group of its own, which the page can copy.
  void draw_pieces() {
    std::set<std::string> draggable;
    if (layers_.offer) {
      for (const auto& [start, piece] : layers_.offer->draggable) draggable.insert(piece);
    }
    for (const Cell& cell : panel_.cells) {
      const std::string contents = markup(contents_of(cell, board_.pieces));
      body_ += draggable.contains(cell.name)
                   ? element("g", attribute("data-piece", cell.name), contents)
                   : contents;
    }
    body_ += '\n';
  }

  void draw_values_and_arrows() {
    const ValueMarks values =
        value_marks(panel_, board_.pieces, layers_.values, layers_.lists_values);
    if (!values.note.empty()) notes_.push_back(values.note);

    std::vector<std::string> elsewhere;
    for (const ShownMove& arrow : layers_.arrows) {
      draw(move_marks(boxes_of(panel_, arrow.cells), colours::accent, 9));
      if (arrow.cells.empty()) elsewhere.push_back(arrow.move);
    }
    draw(values.shapes);
    if (!elsewhere.empty()) notes_.push_back("Marked: " + join(elsewhere, " "));
  }

  /// Its name, and what stands on it, from the top piece down.
  std::string label_of(const Cell& cell) const {
    std::vector<std::string> parts = {cell.name, cell.description};
    if (cell.description.empty()) {
      std::vector<std::string> pieces;
      for (const Player owner : std::views::reverse(cell.owners)) {
        pieces.push_back(layers_.player_names.at(owner));
      }
      parts.insert(parts.end(), {join(pieces, " on "), cell.symbol});
    }
    std::erase(parts, "");
    return layers_.reword(join(parts, ", "));
  }

  /// Every cell is a button that a screen reader can read, and can be the end of a drag.
  void draw_click_targets(const Offer& offer) {
    const std::set clickable(offer.clickable.begin(), offer.clickable.end());
    std::string targets;
    for (const Cell& cell : panel_.cells) {
      std::string attributes = box_attributes(cell.box) + attribute("rx", 5) +
                               attribute("data-cell", cell.name) + attribute("role", "button") +
                               attribute("aria-label", label_of(cell));
      attributes += clickable.contains(cell.name) ? attribute("data-spot", cell.name)
                                                  : attribute("aria-disabled", "true");
      if (std::ranges::count(offer.selected, cell.name) > 0) {
        attributes += attribute("aria-pressed", "true");
      }
      if (const auto drag = offer.draggable.find(cell.name); drag != offer.draggable.end()) {
        attributes += attribute("data-drags", drag->second);
      }
      targets += element("rect", attributes);
    }
    body_ += element("g", attribute("fill", "transparent"), targets) + '\n';
  }

  /// Returns the height at which it ends.
  double draw_footer() {
    double y = panel_.height + 12;
    double indent = 14;
    if (layers_.status_player && board_.pieces.kind != PieceStyle::Kind::none) {
      draw({circle(24, y, 11, {colours::wood})});
      draw(moved_to(board_.pieces.shapes({*layers_.status_player}, 22), 24, y));
      indent = 42;
    }
    std::vector<Shape> lines;
    const auto write = [&](std::string_view words, const char* colour, Font font, double spacing) {
      font.left_aligned = true;
      for (std::string& row : wrapped(words, font.size, panel_.width - indent - 10)) {
        lines.push_back(text(indent, y, std::move(row), colour, font));
        y += spacing;
      }
    };
    for (std::string& note : notes_) note = layers_.reword(note);
    write(layers_.reword(layers_.status), colours::bright, {.size = 14, .bold = true}, 20);
    write(join(notes_, "\n"), layers_.on_paper ? frame_edge : colours::dim, {}, 17);
    draw(lines);
    return y - 2;
  }

  std::string framed(double height) const {
    const double width = panel_.width;
    std::string title = layers_.reword(layers_.title);
    if (!layers_.status.empty())
      title += concat(title.empty() ? "" : ". ", layers_.reword(layers_.status));
    const std::string ground = layers_.on_paper ? "" : markup({frame(width, height)}) + '\n';
    return document(title, width, height, ground + body_, layers_.size ? *layers_.size / width : 1);
  }

  const Board& board_;
  const Layers& layers_;
  Panel panel_;
  std::string body_;
  std::vector<std::string> notes_;
};

}  // namespace

std::string svg(const Board& board, const Layers& layers) {
  if (layers.size && (*layers.size < 1 || *layers.size > max_picture_size)) {
    throw InvalidOption(
        concat("size must be from 1 to ", max_picture_size, ", not ", *layers.size));
  }
  return Picture(board, layers).svg();
}

std::string svg(const Board& board) { return svg(board, {}); }

}  // namespace games::display
