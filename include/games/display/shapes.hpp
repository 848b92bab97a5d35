#pragma once

// What a board is drawn with. Lengths are in pixels, and y grows downwards.

#include <string>
#include <string_view>

namespace games::display {

/// The colours of the built-in boards.
namespace colours {
inline constexpr const char* frame = "#27313d";
inline constexpr const char* bright = "#f4f6f8";  ///< Text on the frame.
inline constexpr const char* dim = "#b4bec9";
inline constexpr const char* wood = "#f1dfba";
inline constexpr const char* dark_wood = "#e2c897";
inline constexpr const char* ink = "#22262b";
inline constexpr const char* last_move = "#f5b81f";
inline constexpr const char* accent = "#1668c7";
}  // namespace colours

/// A rectangle, by its centre.
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Box from_corner(double left, double top, double width, double height) {
    return {left + width / 2, top + height / 2, width, height};
  }

  constexpr double left() const { return x - width / 2; }
  constexpr double top() const { return y - height / 2; }
  constexpr Box grown(double margin) const {
    return {x, y, width + 2 * margin, height + 2 * margin};
  }

  bool operator==(const Box&) const = default;
};

/// Colours are written as in SVG, and an empty one paints nothing.
struct Paint {
  std::string fill{};
  std::string stroke{};
  double stroke_width = 1;
  double opacity = 1;
  std::string dashes{};  ///< The lengths of dashes and gaps, such as `6 5`.

  bool operator==(const Paint&) const = default;
};

struct Font {
  double size = 12;
  bool bold = false;
  bool monospace = false;
  bool left_aligned = false;  ///< Otherwise the text is centred.

  bool operator==(const Font&) const = default;
};

/// Make one with the functions below.
struct Shape {
  enum class Kind { rectangle, ellipse, path, text };

  Kind kind = Kind::rectangle;
  Box box{};  ///< A path or a text uses only the centre.
  Paint paint{};
  std::string content{};  ///< A path's commands, or a text's words.
  double corner_radius = 0;
  double rotation = 0;  ///< Of a path: clockwise, in degrees.
  Font font{};

  Shape moved(double across, double down) const;

  bool operator==(const Shape&) const = default;
};

Shape rectangle(const Box& box, Paint paint, double corner_radius = 0);
Shape ellipse(const Box& box, Paint paint);
Shape circle(double x, double y, double radius, Paint paint);

/// A line with round ends.
Shape line(double x1, double y1, double x2, double y2, std::string_view colour, double width);

/// A diagonal cross that extends `reach` from its centre.
Shape cross(double x, double y, double reach, std::string_view colour, double width);

/// `commands` are those of an SVG path, all relative, starting from (x, y).
Shape path(double x, double y, std::string commands, Paint paint, double rotation = 0);

/// One line of plain text, with its middle at height `y`.
Shape text(double x, double y, std::string words, std::string_view colour, Font font = {});

}  // namespace games::display
