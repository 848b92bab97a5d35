#include "display/move_values.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <games/core/text.hpp>

#include "display/marks.hpp"
#include "display/pieces.hpp"
#include "display/svg.hpp"

namespace games::display {

namespace {

constexpr int max_value_arrows = 12;  // More would hide the board.
constexpr std::size_t max_listed_values = 400;
constexpr double smallest_value_font = 6;
constexpr double value_label_height = 14;

bool overlap(const Box& a, const Box& b) {
  return 2 * std::abs(a.x - b.x) < a.width + b.width &&
         2 * std::abs(a.y - b.y) < a.height + b.height;
}

/// Where a move's label may go, the clearest first: on its last cell, then back along its arrow,
/// and then above or below it.
std::vector<Box> label_places(const std::vector<Box>& cells, double width) {
  const Box& end = cells.back();
  const Box& start = cells[cells.size() > 1 ? cells.size() - 2 : 0];
  const double length = std::max(1.0, std::hypot(end.x - start.x, end.y - start.y));
  std::vector<Box> places;
  const auto add = [&](double back, double down) {
    const double share = back * end.width / length;
    places.push_back({std::lerp(end.x, start.x, share),
                      std::lerp(end.y, start.y, share) + down * end.height, width,
                      value_label_height});
  };
  for (const double back : {-0.08, 0.55, 0.45, 0.36}) add(back, 0);
  for (const double down : {0.28, -0.28, 0.36, -0.36, 0.43, -0.43, 0.5, -0.5}) add(0.45, down);
  return places;
}

/// Draws labels, each in the first of its places that is free.
class ValueLabels {
 public:
  ValueLabels(const Panel& panel, const PieceStyle& pieces) {
    for (const Cell& cell : panel.cells) {
      if (const auto part = covered_part(cell, pieces)) taken_.push_back(*part);
    }
  }

  /// Returns false if there is no room for it.
  bool add(const ShownMove& move, const std::vector<Box>& cells) {
    const double room = cells.back().width - 4;
    const double size = std::min(11.0, room / std::max(text_width(move.value, 1), 0.5));
    if (size < smallest_value_font) return false;
    for (const Box& place : label_places(cells, text_width(move.value, size) + 4)) {
      if (std::ranges::any_of(taken_, [&](const Box& box) { return overlap(box, place); }))
        continue;
      taken_.push_back(place);
      shapes_.push_back(
          rectangle(place, {move.is_best ? colours::accent : "#fff", colours::ink, 0.6}, 4));
      shapes_.push_back(
          text(place.x, place.y, move.value, move.is_best ? "#fff" : colours::ink, {.size = size}));
      return true;
    }
    return false;
  }

  const std::vector<Shape>& shapes() const { return shapes_; }

 private:
  std::vector<Box> taken_;
  std::vector<Shape> shapes_;
};

std::string list_of_values(const std::vector<const ShownMove*>& moves) {
  std::vector<std::string> items;
  for (const ShownMove* move : moves) {
    if (items.size() == max_listed_values) {
      items.push_back(detail::concat("and ", moves.size() - max_listed_values, " more"));
      break;
    }
    items.push_back(unbreakable(detail::concat(move->move, ": ", move->value)));
  }
  return detail::join(items, "\xC2\xA0\xC2\xB7 ");  // A no-break space and a middle dot.
}

}  // namespace

ValueMarks value_marks(const Panel& panel, const PieceStyle& pieces,
                       const std::vector<ShownMove>& values, bool lists_the_rest) {
  ValueLabels labels(panel, pieces);
  std::vector<Shape> shapes;
  std::vector<const ShownMove*> listed;
  int arrows = 0;
  for (const ShownMove& move : values) {
    arrows += move.cells.size() > 1 ? 1 : 0;
    // Once one move is left off for want of arrows, so is every worse one.
    if (move.cells.empty() || arrows > max_value_arrows) {
      listed.push_back(&move);
      continue;
    }
    const std::vector<Box> cells = boxes_of(panel, move.cells);
    const bool is_labelled = labels.add(move, cells);
    if (!is_labelled) listed.push_back(&move);
    if (is_labelled ? cells.size() > 1 : lists_the_rest || move.is_best) {
      const auto marks = move_marks(cells, move.is_best ? colours::accent : "#66717d", 6);
      shapes.insert(shapes.begin(), marks.begin(), marks.end());  // The best go on top.
    }
  }
  shapes.insert(shapes.end(), labels.shapes().begin(), labels.shapes().end());
  return {shapes, lists_the_rest ? list_of_values(listed) : ""};
}

}  // namespace games::display
