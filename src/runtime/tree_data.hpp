#pragma once

#include <deque>
#include <unordered_map>

#include <games/runtime/search_tree.hpp>

namespace games::detail {

struct TreeData {
  struct Node {
    double score = 0;
    double alpha = 0;
    double beta = 0;
    std::uint32_t move = 0;  ///< Its place in `moves`.
    std::uint32_t size = 1;
    std::uint32_t visits = 0;
    std::uint32_t first_pruned = 0;
    std::uint32_t pruned_count = 0;
    NodeKind kind = NodeKind::searched;
    std::uint8_t mover = 0;
    bool is_principal = false;
  };

  bool is_tree_search = false;
  int depth = 0;
  SearchMethods methods{};
  std::array<std::string, 2> player_names{};

  std::deque<Node> nodes{};  ///< In preorder, so a subtree is a run of them.
  std::deque<std::uint32_t> pruned{};
  std::vector<std::string> moves{};  ///< Each text once.
  std::unordered_map<std::string, std::uint32_t> numbers{};
  std::uint64_t leaves = 0;
  std::uint64_t cutoffs = 0;
};

}  // namespace games::detail
