#include "battleship/formats/borders.hpp"

#include <algorithm>

#include "battleship/formats/labels.hpp"

namespace games::detail::battleship {

namespace {

/// A shorter line of one sign is too common among cells to mean anything.
constexpr int shortest_border = 4;

/// An outer row or column.
struct Edge {
  Axis axis;
  int end;  ///< 0 for the first, 1 for the last.
};

constexpr Edge edges[] = {{rows_axis, 0}, {rows_axis, 1}, {columns_axis, 0}, {columns_axis, 1}};

Fields fields_of(const std::vector<Row>& rows, Edge edge) {
  return line_of(rows, edge.axis, edge.end * (size_of(rows, edge.axis) - 1));
}

/// The sign that the edge repeats, if borders are drawn with it. Corners may be `+`.
std::optional<char> border_sign(const std::vector<Row>& rows, Edge edge, const Legend& legend) {
  const Fields fields = fields_of(rows, edge);
  if (std::ssize(fields) < shortest_border || size_of(rows, edge.axis) < 2) return std::nullopt;
  const std::string& sign = fields[1];
  const bool has_corners = sign != "+" && fields.front() == "+" && fields.back() == "+";
  if (sign.size() != 1 || sign.find_first_of("~-_*#+<>^vxo") != 0 || legend.contains(sign) ||
      std::ranges::count(fields, sign) + (has_corners ? 2 : 0) != std::ssize(fields)) {
    return std::nullopt;
  }
  return sign[0];
}

class BorderRemover {
 public:
  BorderRemover(std::vector<Row>& rows, const Headings& headings)
      : rows_(rows), headings_(headings) {}

  void remove(Form form) {
    // All four are judged first: removing one shortens the two that meet it.
    std::vector<Edge> borders;
    for (const Edge edge : edges) {
      if (is_border(edge, form)) borders.push_back(edge);
    }
    for (const Edge edge : borders) remove(edge);
  }

  void warn(Warnings& warnings) const {
    for (const Edge edge : edges) {
      if (headings_.size[edge.axis]) continue;
      const Fields fields = fields_of(rows_, edge);
      const bool is_numbers = std::ssize(fields) >= shortest_border && all_tallies(fields) &&
                              std::ranges::count(fields, "?") == 0 &&
                              (find_labels(fields) || is_square_without(edge.axis, 1));
      if (!is_numbers && !may_be_border(edge)) continue;
      const int line =
          (edge.axis == rows_axis && edge.end == 1 ? rows_.back() : rows_.front()).line;
      warn_of_line(warnings, line, edge_name(edge.axis, edge.end), " was read as cells. If it is ",
                   is_numbers ? "labels or tallies, set it apart with spaces"
                              : "a border or a quotation's marks, remove it",
                   "; a line '", size_name(edge.axis), ": ", size_of(rows_, edge.axis),
                   "' confirms this reading");
      return;
    }
  }

 private:
  std::optional<char> sign(Edge edge) const { return border_sign(rows_, edge, headings_.legend); }

  bool is_paired(Edge edge) const { return sign(edge) == sign({edge.axis, 1 - edge.end}); }

  /// How many of the two edges on this axis repeat a sign.
  int candidates(Axis axis) const { return (sign({axis, 0}) ? 1 : 0) + (sign({axis, 1}) ? 1 : 0); }

  int size_between_pairs(Axis axis) const {
    return size_of(rows_, axis) - (sign({axis, 0}) && is_paired({axis, 0}) ? 2 : 0);
  }

  bool is_square_without(Axis axis, int lines) const {
    return size_of(rows_, axis) - lines == size_of(rows_, other(axis));
  }

  /// Whether the edge is a longer line of ship cells than any ship. Lines of `x` or `o` do not
  /// count, as they may be water in another notation.
  bool is_impossible(Edge edge) const {
    return std::string_view("*#+<>^v").find(*sign(edge)) != std::string_view::npos &&
           size_of(rows_, other(edge.axis)) > std::ranges::max(headings_.ships.value);
  }

  bool is_border(Edge edge, Form form) const {
    if (!sign(edge)) return false;
    const int inner_size = size_of(rows_, edge.axis) - candidates(edge.axis);
    if (inner_size < 1) return false;
    if (const auto& size = headings_.size[edge.axis]) return size->value == inner_size;
    if (!is_impossible(edge) || form == Form::verbatim) return false;
    // A puzzle in the clean form keeps its cells even if no layout fits, unless removing a pair of
    // borders leaves a square.
    return form == Form::free ||
           (is_paired(edge) && size_between_pairs(rows_axis) == size_between_pairs(columns_axis));
  }

  bool may_be_border(Edge edge) const {
    if (!sign(edge)) return false;
    // A dash may also be an unknown cell, and whole lines of those are common.
    const bool is_dashes = sign(edge) == '-' || sign(edge) == '_';
    if (is_dashes) return is_paired(edge) && is_square_without(edge.axis, 2);
    return is_impossible(edge) || is_paired(edge) || is_square_without(edge.axis, 1);
  }

  void remove(Edge edge) {
    const auto drop = [&](auto& items) {
      items.erase(edge.end == 0 ? items.begin() : items.end() - 1);
    };
    if (edge.axis == rows_axis) {
      drop(rows_);
    } else {
      for (Row& row : rows_) drop(row.fields);
    }
  }

  std::vector<Row>& rows_;
  const Headings& headings_;
};

}  // namespace

void remove_borders(std::vector<Row>& rows, const Headings& headings, Form form,
                    Warnings& warnings) {
  BorderRemover remover(rows, headings);
  remover.remove(form);
  remover.warn(warnings);
}

}  // namespace games::detail::battleship
