#include <algorithm>

#include <games/core/text.hpp>
#include <games/display/any_display.hpp>

namespace games::detail {

std::vector<std::string> cells_named_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::string folded = fold(text);
  std::vector<std::string> names;
  for (std::size_t first = folded.find_first_of(digits, 1); first != std::string::npos;) {
    const std::size_t end = std::min(folded.find_first_not_of(digits, first), folded.size());
    const char file = folded[first - 1];
    if (file >= 'a' && file <= 'z') names.push_back(folded.substr(first - 1, end - first + 1));
    first = folded.find_first_of(digits, end);
  }
  return names;
}

display::Clicks clicks_from_notation(const display::Board& board, const std::string& move) {
  const auto words = split(move, " -,/:>");
  const auto is_on_board = [&](const std::string& name) { return board.find(name) != nullptr; };
  using Names = std::vector<std::string>;
  for (const Names& cells :
       {Names{move}, Names(words.begin(), words.end()), cells_named_in(move)}) {
    if (!cells.empty() && std::ranges::all_of(cells, is_on_board)) return {cells};
  }
  return {.button = move};
}

std::vector<std::string> emptied_cells(const display::Board& before, const display::Board& now,
                                       Player owner) {
  std::vector<std::string> names;
  for (const display::Panel& panel : before.panels) {
    for (const display::Cell& cell : panel.cells) {
      if (cell.owners.empty() || cell.owners.back() != owner) continue;
      const display::Cell* later = now.find(cell.name);
      if (later != nullptr && later->owners.empty()) names.push_back(cell.name);
    }
  }
  return names;
}

}  // namespace games::detail
