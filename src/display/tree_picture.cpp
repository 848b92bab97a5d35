#include "display/tree_picture.hpp"

#include <algorithm>

#include <games/core/text.hpp>

#include "display/svg.hpp"

namespace games::display {

namespace {

class TreePicture {
 public:
  explicit TreePicture(const TreeItem& root) {
    measure(root, 0);
    place(root, 0, margin);
  }

  std::string svg(const TreeLegend& legend) && {
    const double width = std::max(right_ + margin, 520.0);
    double y = bottom_ + 22;
    const auto write = [&](double x, std::string_view words, const char* colour, Font font) {
      font.left_aligned = true;
      for (std::string& row : wrapped(words, font.size, width - x - margin)) {
        labels_.push_back(text(x, y, std::move(row), colour, font));
        y += font.size + 7;
      }
    };
    write(margin, legend.title, colours::bright, {.size = 14, .bold = true});
    for (const bool maximises : {true, false}) {
      draw_node({margin + 12, y, 24, 13}, maximises, false);
      write(margin + 32, maximises ? legend.maximising : legend.minimising, colours::dim, {});
    }
    write(margin, detail::join(legend.notes, "\n"), colours::dim, {});
    return document(
        legend.title, width, y + 2,
        markup({frame(width, y + 2)}) + markup(edges_) + markup(nodes_) + markup(labels_));
  }

 private:
  using Kind = TreeItem::Kind;

  static constexpr double margin = 14;
  static constexpr double node_height = 19;
  static constexpr double row_height = 24;
  static constexpr double bend_width = 30;
  static constexpr double detail_size = 10;
  static constexpr const char* cut_colour = "#ff8f85";

  /// The widths that one level of the tree needs.
  struct Column {
    double move = 0;
    double node = 40;
  };

  static bool is_node(const TreeItem& item) {
    return item.kind == Kind::maximising || item.kind == Kind::minimising;
  }

  void measure(const TreeItem& item, std::size_t depth) {
    if (columns_.size() == depth) columns_.emplace_back();
    if (!is_node(item)) return;
    Column& column = columns_[depth];
    if (depth > 0) column.move = std::max(column.move, text_width(item.move, 11) + 10);
    column.node = std::max(column.node, text_width(item.value, 12) + 14);
    if (!item.children.empty()) {
      column.node = std::max(column.node, text_width(item.detail, detail_size) - 8);
    }
    for (const TreeItem& child : item.children) measure(child, depth + 1);
  }

  /// Draws an item whose column starts at `left`, below all that is drawn. Returns its height.
  double place(const TreeItem& item, std::size_t depth, double left) {
    if (!is_node(item)) return place_stub(item, left);
    const Column column = columns_[depth];
    const double right = left + column.move + column.node;
    const double top = bottom_;
    std::vector<double> heights;
    heights.reserve(item.children.size());
    for (const TreeItem& child : item.children) {
      heights.push_back(place(child, depth + 1, right + bend_width));
    }
    const double y =
        heights.empty() ? top + row_height / 2 : (heights.front() + heights.back()) / 2;
    const bool has_detail_beneath = !heights.empty() && !item.detail.empty();
    bottom_ = std::max(bottom_, y + row_height / 2 + (has_detail_beneath ? 12 : 0));
    for (std::size_t i = 0; i < heights.size(); ++i) {
      draw_edge(item.children[i], right, y, heights[i], columns_[depth + 1].move);
    }

    const Box box{right - column.node / 2, y, column.node, node_height};
    draw_node(box, item.kind == Kind::maximising, item.is_principal);
    labels_.push_back(text(box.x, y, item.value, colours::ink));
    if (depth > 0) {
      labels_.push_back(text(left + column.move / 2 - 1, y - 7 - item.edge_width / 2, item.move,
                             colours::bright, {.size = 11}));
    }
    if (has_detail_beneath) {
      labels_.push_back(
          text(box.x, y + 18, unbreakable(item.detail), colours::dim, {.size = detail_size}));
    }
    right_ = std::max(right_, right);
    if (heights.empty()) write_beside(right + 6, y, item.detail, colours::dim, detail_size);
    return y;
  }

  double place_stub(const TreeItem& item, double left) {
    const double y = bottom_ + row_height / 2 - 2;
    bottom_ += row_height - 4;
    const bool is_cut = item.kind == Kind::cut_off;
    if (is_cut) nodes_.push_back(cross(left + 4, y, 4, cut_colour, 2));
    write_beside(left + (is_cut ? 14 : 4), y, item.value, is_cut ? cut_colour : colours::dim, 11);
    return y;
  }

  void write_beside(double x, double y, const std::string& words, const char* colour, double size) {
    if (words.empty()) return;
    labels_.push_back(text(x, y, unbreakable(words), colour, {.size = size, .left_aligned = true}));
    right_ = std::max(right_, x + text_width(words, size));
  }

  void draw_edge(const TreeItem& child, double x, double y, double child_y, double run) {
    Paint paint{.stroke = "#8793a1", .stroke_width = child.edge_width};
    if (child.is_principal)
      paint = {.stroke = colours::last_move, .stroke_width = std::max(2.5, child.edge_width)};
    if (child.kind == Kind::cut_off) paint.stroke = cut_colour;
    if (!is_node(child)) paint.dashes = "3 4";
    const std::string half = svg_number(bend_width / 2);
    const std::string drop = svg_number(child_y - y);
    const std::string curve =
        detail::concat('c', half, " 0 ", half, ' ', drop, ' ', svg_number(bend_width), ' ', drop,
                       'h', svg_number(is_node(child) ? run : 0));
    // The principal variation goes on top.
    edges_.insert(child.is_principal ? edges_.end() : edges_.begin(), path(x, y, curve, paint));
  }

  void draw_node(const Box& box, bool maximises, bool is_principal) {
    nodes_.push_back(rectangle(
        box, {maximises ? colours::bright : "#a9c9ee", is_principal ? colours::last_move : "", 2.5},
        maximises ? 2 : box.height / 2));
  }

  std::vector<Column> columns_;
  std::vector<Shape> edges_;
  std::vector<Shape> nodes_;
  std::vector<Shape> labels_;
  double bottom_ = margin;
  double right_ = 0;
};

}  // namespace

std::string tree_svg(const TreeItem& root, const TreeLegend& legend) {
  return TreePicture(root).svg(legend);
}

}  // namespace games::display
