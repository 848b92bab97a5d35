#include <utility>

#include <games/core/text.hpp>
#include <games/display/shapes.hpp>

#include "display/svg.hpp"

namespace games::display {

Shape Shape::moved(double across, double down) const {
  Shape shape = *this;
  shape.box.x += across;
  shape.box.y += down;
  return shape;
}

Shape rectangle(const Box& box, Paint paint, double corner_radius) {
  return {.box = box, .paint = std::move(paint), .corner_radius = corner_radius};
}

Shape ellipse(const Box& box, Paint paint) {
  return {.kind = Shape::Kind::ellipse, .box = box, .paint = std::move(paint)};
}

Shape circle(double x, double y, double radius, Paint paint) {
  return ellipse({x, y, 2 * radius, 2 * radius}, std::move(paint));
}

Shape line(double x1, double y1, double x2, double y2, std::string_view colour, double width) {
  return path(x1, y1, detail::concat('l', svg_number(x2 - x1), ' ', svg_number(y2 - y1)),
              {.stroke = std::string(colour), .stroke_width = width});
}

Shape cross(double x, double y, double reach, std::string_view colour, double width) {
  const std::string half = svg_number(-reach);
  const std::string side = svg_number(2 * reach);
  return path(x, y,
              detail::concat('m', half, ' ', half, 'l', side, ' ', side, "m0-", side, "l-", side,
                             ' ', side),
              {.stroke = std::string(colour), .stroke_width = width});
}

Shape path(double x, double y, std::string commands, Paint paint, double rotation) {
  return {.kind = Shape::Kind::path,
          .box = {x, y},
          .paint = std::move(paint),
          .content = std::move(commands),
          .rotation = rotation};
}

Shape text(double x, double y, std::string words, std::string_view colour, Font font) {
  return {.kind = Shape::Kind::text,
          .box = {x, y},
          .paint = {.fill = std::string(colour)},
          .content = std::move(words),
          .font = font};
}

}  // namespace games::display
