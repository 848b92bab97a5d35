#pragma once

// Shapes as SVG. No element has an id or a style sheet, so pictures can share a page.

#include <string>
#include <string_view>
#include <vector>

#include <games/display/shapes.hpp>

namespace games::display {

/// To two decimal places, with no trailing zeros, whatever the locale.
std::string svg_number(double number);

/// Any bytes, as the text of an element or an attribute of XML or HTML.
std::string escaped(std::string_view text);

/// ` name="value"`, with a space before it.
std::string attribute(std::string_view name, std::string_view value);
std::string attribute(std::string_view name, double value);

/// `attributes` and `content` are markup.
std::string element(std::string_view name, std::string_view attributes,
                    std::string_view content = "");

/// The attributes that place a `rect`.
std::string box_attributes(const Box& box);

/// The shapes in order. Neighbours of one style share a group.
std::string markup(const std::vector<Shape>& shapes);

/// A whole picture. `scale` changes the size at which it is shown.
std::string document(std::string_view title, double width, double height, std::string_view content,
                     double scale = 1);

/// The opaque ground that makes a picture look the same on a light page and on a dark one.
Shape frame(double width, double height);

inline constexpr const char* frame_edge = "#5b6775";

/// An estimate, since the reader's fonts are not known.
double text_width(std::string_view words, double size);

/// Breaks text into lines that fit the width, at spaces where it can.
std::vector<std::string> wrapped(std::string_view words, double size, double width);

/// The words with no-break spaces, which SVG keeps and `wrapped` does not break at.
std::string unbreakable(std::string_view words);

}  // namespace games::display
