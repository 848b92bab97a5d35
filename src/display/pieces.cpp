#include "display/pieces.hpp"

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "display/svg.hpp"

namespace games::display {

namespace {

constexpr double piece_radius = 0.36;  // As a share of the cell's width.
// A piece of a stack is an ellipse on a band. These are shares of its radius.
constexpr double ellipse_depth = 0.42;
constexpr double band_thickness = 0.33;

std::vector<Shape> disc_shapes(const PieceColours& colour, double radius) {
  return {circle(0, 0, radius, {.fill = colour.fill, .stroke = colours::ink, .stroke_width = 1.5}),
          circle(0, 0, 0.62 * radius, {.stroke = colour.edge})};
}

double top_of_stack(std::size_t pieces, double radius) {
  return -static_cast<double>(pieces) * band_thickness * radius / 2;
}

std::vector<Shape> stack_shapes(const PieceStyle& style, const std::vector<Player>& owners,
                                double radius) {
  const double depth = ellipse_depth * radius;
  const double thickness = band_thickness * radius;
  const std::string band =
      detail::concat('v', svg_number(thickness), 'a', svg_number(radius), ' ', svg_number(depth),
                     " 0 0 0 ", svg_number(2 * radius), " 0v", svg_number(-thickness));
  std::vector<Shape> shapes;
  double y = -top_of_stack(owners.size(), radius);
  for (const Player owner : owners) {
    y -= thickness;
    shapes.push_back(path(-radius, y, band, {style.colours[owner].edge, colours::ink}));
  }
  const PieceColours& top = style.colours[owners.back()];
  shapes.push_back(ellipse({0, y, 2 * radius, 2 * depth}, {top.fill, colours::ink}));
  if (owners.size() > 1) {
    shapes.push_back(text(0, y, detail::concat(owners.size()), top.text, {.bold = true}));
  }
  return shapes;
}

Shape cross_or_nought(Player owner, const std::string& colour, double reach) {
  if (owner == 0) return cross(0, 0, reach, colour, 0.45 * reach);
  return circle(0, 0, 1.15 * reach, {.stroke = colour, .stroke_width = 0.36 * reach});
}

}  // namespace

std::vector<Shape> PieceStyle::shapes(const std::vector<Player>& owners, double width) const {
  for (const Player owner : owners) {
    if (owner != 0 && owner != 1) {
      throw Error(detail::concat("a piece's owner is 0 or 1, not ", owner));
    }
  }
  if (owners.empty() || kind == Kind::none) return {};
  const PieceColours& top = colours[owners.back()];
  if (kind == Kind::stack) return stack_shapes(*this, owners, piece_radius * width);
  if (kind == Kind::cross_or_nought) return {cross_or_nought(owners.back(), top.fill, width / 4)};
  return disc_shapes(top, piece_radius * width);
}

std::vector<Shape> moved_to(std::vector<Shape> shapes, double x, double y) {
  for (Shape& shape : shapes) shape = shape.moved(x, y);
  return shapes;
}

std::vector<Shape> contents_of(const Cell& cell, const PieceStyle& style) {
  std::vector<Shape> shapes = style.shapes(cell.owners, cell.box.width);
  if (!cell.symbol.empty()) {
    const std::string colour =
        cell.owners.empty() ? colours::ink : style.colours[cell.owners.back()].text;
    shapes.push_back(
        text(0, 0, cell.symbol, colour, {.size = 0.36 * cell.box.width, .bold = true}));
  }
  shapes.insert(shapes.end(), cell.shapes.begin(), cell.shapes.end());
  return moved_to(std::move(shapes), cell.box.x, cell.box.y);
}

std::optional<Box> covered_part(const Cell& cell, const PieceStyle& style) {
  if (is_empty(cell)) return std::nullopt;
  const double radius = piece_radius * cell.box.width;
  Box box{cell.box.x, cell.box.y, 2 * radius, 2 * radius};
  if (style.kind == PieceStyle::Kind::stack && cell.shapes.empty()) {
    box.height = 2 * (ellipse_depth * radius - top_of_stack(cell.owners.size(), radius));
  }
  return box;
}

}  // namespace games::display
