#pragma once

// A tree of labelled nodes, drawn with its root on the left.

#include <string>
#include <vector>

namespace games::display {

struct TreeItem {
  enum class Kind {
    maximising,
    minimising,
    cut_off,   ///< Stands for moves that the search left out.
    left_out,  ///< Stands for nodes that the picture leaves out.
  };

  Kind kind = Kind::maximising;
  std::string move{};    ///< Written on the edge that leads here.
  std::string value{};   ///< Written in the node.
  std::string detail{};  ///< Beneath the node, or beside one that has no children.
  bool is_principal = false;
  double edge_width = 1;
  std::vector<TreeItem> children{};
};

struct TreeLegend {
  std::string title;
  std::string maximising;  ///< What each kind of node means.
  std::string minimising;
  std::vector<std::string> notes;
};

std::string tree_svg(const TreeItem& root, const TreeLegend& legend);

}  // namespace games::display
