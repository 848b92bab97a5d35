// Which nodes of a search's tree are drawn, and what is written on them.

#include <algorithm>
#include <cmath>
#include <deque>

#include <games/core/text.hpp>
#include <games/runtime/picture_settings.hpp>

#include "display/tree_picture.hpp"
#include "runtime/narration.hpp"
#include "runtime/tree_data.hpp"

namespace games {

namespace {

using display::TreeItem;

std::string bound_text(double score) {
  if (std::isinf(score)) return score > 0 ? "+∞" : "-∞";
  return detail::score_text(score);
}

/// Turns nodes into items of a picture, within a number of rows.
class TreeOutline {
 public:
  TreeOutline(const SearchTree& tree, bool is_tree_search, int max_rows)
      : root_node_(tree.root()),
        is_tree_search_(is_tree_search),
        rows_left_(max_rows - 1),
        root_(item_for(root_node_)) {
    if (tree.leaves() + tree.cutoffs() > static_cast<std::uint64_t>(max_rows)) {
      max_children_ = std::max<std::size_t>(2, max_rows / (2 * tree.line().size() + 1));
    }
    // Breadth first, except that the principal variation comes before all else.
    waiting_.emplace_back(root_node_, &root_);
    while (!waiting_.empty()) {
      const auto [node, item] = waiting_.front();
      waiting_.pop_front();
      expand(node, *item);
    }
  }

  const TreeItem& root() const { return root_; }
  std::uint64_t nodes_shown() const { return nodes_shown_; }

 private:
  TreeItem item_for(const SearchNode& node) const {
    constexpr std::array signs = {"", "≥ ", "≤ "};
    const bool maximises = node.to_move() == root_node_.to_move();
    TreeItem item{maximises ? TreeItem::Kind::maximising : TreeItem::Kind::minimising,
                  node.move().value_or(""),
                  signs.at(static_cast<int>(node.bound())) + detail::score_text(node.score()),
                  detail_for(node), node.is_principal()};
    if (is_tree_search_) {
      item.edge_width += 5.0 * static_cast<double>(node.visits()) /
                         static_cast<double>(std::max<std::uint64_t>(root_node_.visits(), 1));
    }
    return item;
  }

  std::string detail_for(const SearchNode& node) const {
    if (is_tree_search_) return detail::counted(node.visits(), "visit", "visits");
    if (node.kind() == NodeKind::finished) return "game over";
    if (node.kind() == NodeKind::table) return "from the table";
    if (node.size() == 1) return "";
    return detail::concat("α ", bound_text(node.alpha()), "  β ", bound_text(node.beta()));
  }

  /// The first few in order, with the principal one among them.
  std::vector<SearchNode> chosen_of(std::vector<SearchNode> children) const {
    if (children.size() - 1 <= max_children_) return children;
    const auto end = children.begin() + static_cast<std::ptrdiff_t>(max_children_);
    const auto principal =
        std::find_if(end, children.end(), std::mem_fn(&SearchNode::is_principal));
    if (principal != children.end()) end[-1] = *principal;
    children.erase(end, children.end());
    return children;
  }

  static TreeItem cut_off_item(const std::vector<std::string>& pruned) {
    constexpr std::size_t max_named = 3;
    return {TreeItem::Kind::cut_off, "",
            pruned.size() <= max_named ? "pruned: " + detail::join(pruned, ", ")
                                       : detail::concat(pruned.size(), " moves pruned")};
  }

  void expand(const SearchNode& node, TreeItem& item) {
    const std::vector<SearchNode> all = node.children();
    const std::vector<SearchNode> chosen = all.empty() ? all : chosen_of(all);
    std::vector<TreeItem> children;
    children.reserve(chosen.size() + 2);
    for (const SearchNode& child : chosen) children.push_back(item_for(child));
    if (chosen.size() < all.size()) {
      children.push_back({TreeItem::Kind::left_out, "",
                          detail::concat(all.size() - chosen.size(), " more, not drawn")});
    }
    if (const auto pruned = node.pruned(); !pruned.empty())
      children.push_back(cut_off_item(pruned));
    if (children.empty()) return;

    const auto more_rows = std::ssize(children) - 1;
    if (more_rows > rows_left_ && !node.is_principal()) {
      if (!all.empty())
        item.detail += detail::concat("  (", detail::with_commas(node.size() - 1), " below)");
      return;
    }
    rows_left_ -= more_rows;
    nodes_shown_ += chosen.size();
    item.children = std::move(children);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      waiting_.emplace(chosen[i].is_principal() ? waiting_.begin() : waiting_.end(), chosen[i],
                       &item.children[i]);
    }
  }

  SearchNode root_node_;
  bool is_tree_search_;
  std::ptrdiff_t rows_left_;
  std::size_t max_children_ = SIZE_MAX;
  std::uint64_t nodes_shown_ = 1;
  TreeItem root_;
  std::deque<std::pair<SearchNode, TreeItem*>> waiting_;
};

}  // namespace

std::string SearchTree::svg(int max_rows) const {
  constexpr int most_rows = 2000;
  if (max_rows < 1 || max_rows > most_rows) {
    throw InvalidOption(
        detail::concat("max_rows must be from 1 to ", most_rows, ", not ", max_rows));
  }
  const TreeOutline outline(*this, data_->is_tree_search, max_rows);
  const std::string& maximiser = data_->player_names[root().to_move()];
  display::TreeLegend legend{
      summary(),
      "MAX takes the highest value: " + maximiser + " to move.",
      "MIN takes the lowest: " + data_->player_names[opponent(root().to_move())] + " to move.",
      {data_->is_tree_search
           ? "Values are mean results for " + maximiser + ", from -1 to 1. The best line is gold."
           : "Values are for " + maximiser +
                 ". α and β are the window on arrival. The principal variation is gold."}};
  if (outline.nodes_shown() < nodes()) {
    legend.notes.push_back(
        detail::concat("The tree is cut down for drawing: ", outline.nodes_shown(), " of its ",
                       detail::with_commas(nodes()), " nodes are shown."));
  }
  return display::tree_svg(outline.root(), legend);
}

}  // namespace games
