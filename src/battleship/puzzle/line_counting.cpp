#include "battleship/puzzle/line_counting.hpp"

#include <algorithm>
#include <bit>

namespace games::detail::battleship {

std::vector<Sum> tallies_of(const Givens& givens, Direction direction, unsigned lines) {
  std::vector<Sum> tallies;
  for (const Sum& sum : givens.sums) {
    if (sum.is_tally_along(direction) && (lines >> sum.index & 1) != 0) tallies.push_back(sum);
  }
  return tallies;
}

LineCounts::LineCounts(const Givens& givens, const Board& board, Direction direction)
    : direction_(direction) {
  needed_across_.fill(no_tally);
  for (const Sum& sum : givens.sums) {
    if (!sum.is_tally()) continue;
    (sum.is_tally_along(direction) ? needed_ : needed_across_)[sum.index] = board.needed_by(sum);
  }
  for (const int cell : board.open) {
    const int line = direction == horizontal ? row_of(cell) : column_of(cell);
    const int across = direction == horizontal ? column_of(cell) : row_of(cell);
    open_across_[across] |= 1U << line;
    lines_across_ = std::max(lines_across_, across + 1);
  }
}

int LineCounts::needed(unsigned lines) const {
  int cells = 0;
  for (; lines != 0; lines &= lines - 1) cells += needed_[std::countr_zero(lines)];
  return cells;
}

int LineCounts::supply(unsigned lines) const {
  int cells = 0;
  for (int across = 0; across < lines_across_; ++across) {
    cells += std::min(std::popcount(open_across_[across] & lines), needed_across_[across]);
  }
  return cells;
}

std::vector<unsigned> LineCounts::tight_sets() const {
  std::array<unsigned, max_side> unmet{};
  int count = 0;
  for (int line = 0; line < max_side; ++line) {
    if (needed_[line] > 0) unmet[count++] = 1U << line;
  }
  std::vector<unsigned> sets;
  const auto consider = [&](unsigned lines) {
    if (supply(lines) <= needed(lines)) sets.push_back(lines);
  };
  for (int first = 0; first < count; ++first) {
    for (int second = 0; second < first; ++second) {
      consider(unmet[first] | unmet[second]);
      for (int third = 0; third < second; ++third) {
        consider(unmet[first] | unmet[second] | unmet[third]);
      }
    }
  }
  std::ranges::stable_sort(sets, {}, [](unsigned lines) { return std::popcount(lines); });
  return sets;
}

Conclusion LineCounts::conclude(unsigned lines) const {
  const int spare = supply(lines) - needed(lines);
  if (spare < 0) return std::nullopt;
  Settled settled;
  for (int across = 0; across < lines_across_ && spare == 0; ++across) {
    const int shared = std::popcount(open_across_[across] & lines);
    for (unsigned open = open_across_[across]; open != 0; open &= open - 1) {
      const int line = std::countr_zero(open);
      const int cell = direction_ == horizontal ? cell_at(line, across) : cell_at(across, line);
      if ((lines >> line & 1) != 0) {
        if (shared <= needed_across_[across]) settled.ships.insert(cell);
      } else if (shared >= needed_across_[across]) {
        settled.water.insert(cell);
      }
    }
  }
  return settled;
}

}  // namespace games::detail::battleship
