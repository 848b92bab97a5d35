#include "display/graph_picture.hpp"

#include <algorithm>

#include <games/core/text.hpp>

#include "display/svg.hpp"

namespace games::display {

namespace {

/// The least of 1, 2, 5, 10, 20 and so on that needs no more labels than this.
std::size_t label_interval(std::size_t moves, std::size_t max_labels) {
  for (std::size_t power = 1;; power *= 10) {
    for (const std::size_t factor : {1, 2, 5}) {
      if (moves <= max_labels * factor * power) return factor * power;
    }
  }
}

}  // namespace

std::string graph_svg(const std::string& title, const std::vector<GraphPoint>& points,
                      GraphSize size) {
  const double graph_width = size == GraphSize::small ? 320 : 520;
  const double graph_height = size == GraphSize::small ? 140 : 200;
  const Box plot_area = Box::from_corner(48, 36, graph_width - 64, graph_height - 64);
  const std::size_t moves = std::max<std::size_t>(points.size(), 2) - 1;
  const double pitch = plot_area.width / static_cast<double>(moves);
  const auto x_of = [&](std::size_t move) {
    return plot_area.left() + pitch * static_cast<double>(move);
  };
  const auto y_of = [&](double share) { return plot_area.top() + plot_area.height * (1 - share); };

  std::string outline;
  for (std::size_t move = 0; move < points.size(); ++move) {
    outline +=
        detail::concat('L', svg_number(x_of(move)), ' ', svg_number(y_of(points[move].share)));
  }
  std::vector<Shape> shapes = {
      frame(graph_width, graph_height),
      text(14, 18, title, colours::bright,
           {.size = size == GraphSize::small ? 10.5 : 14, .bold = true, .left_aligned = true}),
      rectangle(plot_area, {"#161c24"}),
      path(plot_area.left(), y_of(0), outline + "V" + svg_number(y_of(0)) + "z", {"#d5dbe2"}),
      line(plot_area.left(), y_of(0.5), x_of(moves), y_of(0.5), "#7d8996", 1)};
  for (const int percent : {0, 50, 100}) {
    shapes.push_back(text(26, y_of(percent / 100.0), detail::concat(percent, '%'), colours::dim));
  }
  const std::size_t interval = label_interval(moves, size == GraphSize::small ? 7 : 10);
  for (std::size_t move = 0; move < points.size(); move += interval) {
    shapes.push_back(text(x_of(move), y_of(0) + 14, detail::concat(move), colours::dim));
  }

  std::string strips;
  for (std::size_t move = 0; move < points.size(); ++move) {
    const auto& [share, colour, label] = points[move];
    if (!colour.empty())
      shapes.push_back(circle(x_of(move), y_of(share), 4.5, {colour, colours::ink}));
    const double left = std::max(x_of(move) - pitch / 2, x_of(0));
    const double right = std::min(x_of(move) + pitch / 2, x_of(moves));
    strips +=
        element("rect",
                box_attributes({(left + right) / 2, plot_area.y, right - left, plot_area.height}) +
                    attribute("data-step", detail::concat(move)),
                element("title", "", escaped(label)));
  }
  return document(title, graph_width, graph_height,
                  markup(shapes) + element("g", attribute("fill", "transparent"), strips));
}

}  // namespace games::display
