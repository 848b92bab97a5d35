#include "display/svg.hpp"

#include <algorithm>
#include <cmath>

#include <games/core/text.hpp>

#include "core/unicode.hpp"

namespace games::display {

namespace {

using detail::concat;

constexpr double character_width = 0.56;  // As a share of the font's size.

bool is_allowed_in_xml(char32_t code) {
  if (code < 0x20) return code == '\t' || code == '\n' || code == '\r';
  return (code < 0xD800 || code > 0xDFFF) && code != 0xFFFE && code != 0xFFFF;
}

std::string style_attributes(const Shape& shape) {
  const auto& [fill, stroke, stroke_width, opacity, dashes] = shape.paint;
  std::string style = attribute("fill", fill.empty() ? "none" : fill);
  if (!stroke.empty()) style += attribute("stroke", stroke);
  if (stroke_width != 1) style += attribute("stroke-width", stroke_width);
  if (!dashes.empty()) style += attribute("stroke-dasharray", dashes);
  if (opacity != 1) style += attribute("opacity", opacity);
  if (shape.kind == Shape::Kind::text) {
    style += attribute("font-size", shape.font.size);
    if (shape.font.bold) style += attribute("font-weight", "bold");
    if (shape.font.monospace) style += attribute("font-family", "monospace");
    if (shape.font.left_aligned) style += attribute("text-anchor", "start");
  } else if (shape.kind == Shape::Kind::rectangle && shape.corner_radius == 0 && stroke.empty()) {
    // Otherwise seams show between squares when the picture is scaled.
    style += attribute("shape-rendering", "crispEdges");
  }
  return style;
}

std::string shape_element(const Shape& shape, std::string style) {
  const Box& box = shape.box;
  const std::string place = concat(svg_number(box.x), ' ', svg_number(box.y));
  switch (shape.kind) {
    case Shape::Kind::rectangle:
      if (shape.corner_radius > 0) style += attribute("rx", shape.corner_radius);
      return element("rect", box_attributes(box) + style);
    case Shape::Kind::ellipse:
      style = attribute("cx", box.x) + attribute("cy", box.y) + style;
      if (box.width == box.height) return element("circle", style + attribute("r", box.width / 2));
      return element("ellipse",
                     style + attribute("rx", box.width / 2) + attribute("ry", box.height / 2));
    case Shape::Kind::path:
      if (shape.rotation != 0) {
        style +=
            attribute("transform", concat("rotate(", svg_number(shape.rotation), ' ', place, ')'));
      }
      return element("path", attribute("d", concat('M', place, shape.content)) + style);
    case Shape::Kind::text:
      // Centred by an offset, since not every viewer knows `dominant-baseline`.
      style = attribute("x", box.x) + attribute("y", box.y + 0.35 * shape.font.size) + style;
      return element("text", style, escaped(shape.content));
  }
  return "";
}

}  // namespace

std::string svg_number(double number) {
  const double bounded = std::isnan(number) ? 0 : std::clamp(number, -1e9, 1e9);
  const long long hundredths = std::llround(std::abs(bounded) * 100);
  std::string digits = concat(bounded < 0 && hundredths > 0 ? "-" : "", hundredths / 100);
  if (hundredths % 100 != 0) digits += concat('.', hundredths / 10 % 10);
  if (hundredths % 10 != 0) digits += concat(hundredths % 10);
  return digits;
}

std::string escaped(std::string_view text) {
  std::u32string safe;
  for (const char32_t code : detail::to_code_points(text)) {
    switch (code) {
      case '&':
        safe += U"&amp;";
        break;
      case '<':
        safe += U"&lt;";
        break;
      case '>':
        safe += U"&gt;";
        break;
      case '"':
        safe += U"&quot;";
        break;
      default:
        safe += is_allowed_in_xml(code) ? code : U'\uFFFD';
    }
  }
  return detail::to_utf8(safe);
}

std::string attribute(std::string_view name, std::string_view value) {
  return concat(' ', name, "=\"", escaped(value), '"');
}

std::string attribute(std::string_view name, double value) {
  return concat(' ', name, "=\"", svg_number(value), '"');
}

std::string element(std::string_view name, std::string_view attributes, std::string_view content) {
  if (content.empty()) return concat('<', name, attributes, "/>");
  return concat('<', name, attributes, '>', content, "</", name, '>');
}

std::string box_attributes(const Box& box) {
  return attribute("x", box.left()) + attribute("y", box.top()) + attribute("width", box.width) +
         attribute("height", box.height);
}

std::string markup(const std::vector<Shape>& shapes) {
  std::string result;
  for (auto first = shapes.begin(); first != shapes.end();) {
    const std::string style = style_attributes(*first);
    const auto last = std::find_if(first + 1, shapes.end(), [&](const Shape& shape) {
      return style_attributes(shape) != style;
    });
    if (last == first + 1) {
      result += shape_element(*first++, style);
    } else {
      std::string group;
      while (first != last) group += shape_element(*first++, "");
      result += element("g", style, group);
    }
  }
  return result;
}

std::string document(std::string_view title, double width, double height, std::string_view content,
                     double scale) {
  return element(
      "svg",
      attribute("xmlns", "http://www.w3.org/2000/svg") +
          attribute("viewBox", concat("0 0 ", svg_number(width), ' ', svg_number(height))) +
          attribute("width", std::nearbyint(width * scale)) +
          attribute("height", std::nearbyint(height * scale)) + attribute("role", "img") +
          attribute("font-family", "Helvetica,Arial,sans-serif") +
          attribute("text-anchor", "middle") + attribute("stroke-linecap", "round"),
      concat(element("title", "", escaped(title)), '\n', content));
}

Shape frame(double width, double height) {
  return rectangle(Box::from_corner(0, 0, width, height).grown(-0.5), {colours::frame, frame_edge},
                   8);
}

double text_width(std::string_view words, double size) {
  double characters = 0;
  for (const char32_t code : detail::to_code_points(words)) {
    characters += code >= U'\u0400' && code <= U'\u04FF' ? 1.1 : 1;  // Cyrillic is wider.
  }
  return character_width * size * characters;
}

std::vector<std::string> wrapped(std::string_view words, double size, double width) {
  const auto room = static_cast<std::size_t>(std::max(1.0, width / (character_width * size)));
  std::vector<std::string> lines;
  for (const std::string_view paragraph : detail::split_lines(words)) {
    const std::u32string codes =
        detail::to_code_points(detail::join(detail::split(paragraph, " \t"), " "));
    for (std::u32string_view rest = codes; !rest.empty();) {
      const std::size_t length =
          rest.size() <= room ? rest.size() : std::min(rest.rfind(' ', room), room);
      lines.push_back(detail::to_utf8(rest.substr(0, length)));
      rest.remove_prefix(length);
      if (rest.starts_with(' ')) rest.remove_prefix(1);
    }
  }
  return lines;
}

std::string unbreakable(std::string_view words) {
  std::u32string codes = detail::to_code_points(words);
  std::ranges::replace(codes, U' ', U'\u00A0');
  return detail::to_utf8(codes);
}

}  // namespace games::display
