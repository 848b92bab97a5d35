#pragma once

// A graph of one player's chances through a game.

#include <string>
#include <vector>

namespace games::display {

enum class GraphSize { small, large };

struct GraphPoint {
  double share = 0.5;    ///< From 0 to 1.
  std::string colour{};  ///< If it is set, the point is marked with a dot.
  std::string label{};   ///< Shown under the pointer.
};

/// Point 0 is the start, and point `n` comes after move `n`. Each point's strip of the graph has
/// its number in `data-step`.
std::string graph_svg(const std::string& title, const std::vector<GraphPoint>& points,
                      GraphSize size);

}  // namespace games::display
