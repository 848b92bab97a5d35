#include "battleship/puzzle/uniqueness.hpp"

#include <algorithm>

#include "battleship/puzzle/generating.hpp"
#include "battleship/puzzle/search.hpp"
#include "battleship/puzzle/solving.hpp"

namespace games::detail::battleship {

namespace {

constexpr std::size_t most_answers_to_try = 40;
constexpr std::size_t rivals_in_a_round = 12;
constexpr std::int64_t nodes_to_prove_a_clue_needless = 300'000;

bool agrees_with(const Cells& layout, int cell, Mark mark) {
  if (const auto number = number_of(mark)) {
    return !layout.contains(cell) && (with_neighbours(Cells::of(cell)) & layout).size() == *number;
  }
  return (layout.contains(cell) ? shape_at(layout, cell) : Mark::water) == mark;
}

/// Every clue that may be added for an answer: numbers, unless the puzzle is one of tallies.
Clues possible_clues(const Clues& clues, const Cells& answer) {
  const auto sums = sums_of(clues);
  const auto is_number = [](const Sum& sum) { return sum.kind == Sum::Kind::number; };
  const bool is_of_numbers = sums.empty() ? clues.numbers : std::ranges::any_of(sums, is_number);
  return with_all_clues(clues, answer, is_of_numbers ? ClueKind::numbers : ClueKind::tallies);
}

/// Greedy set cover: takes the clue that rules out most rivals, until none is left.
std::vector<int> cells_against(std::vector<Cells> rivals, const Cells& answer, const Clues& clues,
                               const Stop& stop) {
  const Clues all = possible_clues(clues, answer);
  const Cells candidates = marked(clues, Mark::unknown) - marked(all, Mark::unknown);
  std::erase(rivals, answer);
  std::vector<int> chosen;
  while (!rivals.empty()) {
    stop.check();
    std::pair best(std::ssize(rivals), -1);
    for (const int cell : candidates) {
      const auto stays = [&](const Cells& rival) {
        return agrees_with(rival, cell, all.marks[cell]);
      };
      best = std::min(best, {std::ranges::count_if(rivals, stays), cell});
    }
    const int cell = chosen.emplace_back(best.second);
    std::erase_if(rivals,
                  [&](const Cells& rival) { return !agrees_with(rival, cell, all.marks[cell]); });
  }
  return chosen;
}

Cells answer_needing_fewest(const std::vector<Cells>& layouts, const Clues& clues,
                            const Stop& stop) {
  std::pair best(std::size_t{Cells::capacity}, Cells{});
  for (std::size_t index = 0; index < std::min(layouts.size(), most_answers_to_try); ++index) {
    const std::size_t needed = cells_against(layouts, layouts[index], clues, stop).size();
    if (needed < best.first) best = {needed, layouts[index]};
    if (needed <= 1) break;
  }
  return best.second;
}

}  // namespace

Clues with_one_layout(const Clues& clues, const std::optional<Fleet>& fleet, const Stop& stop) {
  const auto rivals_in = [&](const Clues& now) {
    auto all = few_layouts(now, stop);
    return all ? *std::move(all) : find_layouts(now, rivals_in_a_round, stop);
  };
  std::vector<Cells> rivals = rivals_in(clues);
  if (rivals.empty()) raise_no_layout();
  const Cells answer = fleet ? fleet->cells : answer_needing_fewest(rivals, clues, stop);
  const Clues all = possible_clues(clues, answer);

  Clues unique = clues;
  std::vector<int> added;
  for (; rivals.size() > 1; rivals = rivals_in(unique)) {
    const int cell = added.emplace_back(cells_against(rivals, answer, unique, stop).front());
    unique.marks[cell] = all.marks[cell];
  }
  // Later clues may have made an earlier one needless.
  for (const int cell : added) {
    unique.marks[cell] = Mark::unknown;
    const auto layouts = LayoutSearch(unique, nodes_to_prove_a_clue_needless, stop).layouts(2);
    if (!layouts || layouts->size() > 1) unique.marks[cell] = all.marks[cell];
  }
  return unique;
}

}  // namespace games::detail::battleship
