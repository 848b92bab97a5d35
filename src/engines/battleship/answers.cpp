#include "engines/battleship/answers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engines/battleship/rules_of_thumb.hpp"

namespace games::detail::battleship {

namespace {

/// The first cells past any hits, each way from `cell`. A ship that covers `cell` and none of
/// these is sunk by a hit on it.
Cells cells_beyond(int cell, const Cells& hits) {
  Cells beyond;
  for (const auto& [down, across] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
    int row = row_of(cell) + down;
    int column = column_of(cell) + across;
    const auto on_grid = [&] {
      return std::min(row, column) >= 0 && std::max(row, column) < max_side;
    };
    while (on_grid() && hits.contains(cell_at(row, column))) {
      row += down;
      column += across;
    }
    if (on_grid()) beyond.insert(cell_at(row, column));
  }
  return beyond;
}

}  // namespace

AnswerTable::AnswerTable(const Clues& clues, const std::vector<Cells>& layouts)
    : layouts_(layouts),
      hits_(cells_marked(clues, Mark::hit)),
      rows_(layouts.size()),
      spare_rows_(layouts.size()),
      count_log_count_(layouts.size() + 1) {
  std::iota(rows_.begin(), rows_.end(), 0);
  for (std::size_t count = 1; count <= layouts.size(); ++count) {
    count_log_count_[count] = static_cast<float>(count * std::log2(count));
  }

  Cells sometimes;
  Cells always = layouts.front();
  for (const Cells& layout : layouts) {
    sometimes |= layout;
    always &= layout;
  }
  const Cells telling = clues.numbers ? with_neighbours(sometimes - always) : Cells{};
  const Cells targets = unshot_cells(clues) & (sometimes | telling);
  columns_ = targets.size();
  answers_.resize(columns_ * layouts.size());

  std::vector<Forecast> all;
  std::vector<std::pair<Cells, Cells>> counted_and_beyond;
  for (const int cell : targets) {
    column_of_cell_[cell] = static_cast<int>(all.size());
    all.push_back({.cell = cell, .column = column_of_cell_[cell]});
    counted_and_beyond.emplace_back(clues.numbers ? with_neighbours(Cells::of(cell)) : Cells{},
                                    cells_beyond(cell, hits_));
  }
  for (const std::uint32_t number : rows_) {
    const Cells layout = layouts[number];
    std::uint8_t* answers = row(number);
    for (std::size_t column = 0; column < all.size(); ++column) {
      const auto& [counted, beyond] = counted_and_beyond[column];
      const int if_ship = layout.intersects(beyond) ? hit_answer : sunk_answer;
      const int if_water = (layout & counted).size();
      answers[column] = layout.contains(all[column].cell) ? if_ship : if_water;
    }
  }
  const Forecasts first = forecast(rows_, all);
  first_forecasts_.assign(first.begin(), first.end());
  std::ranges::sort(first_forecasts_, &Forecast::is_better_than);
}

AnswerTable::Forecasts AnswerTable::forecast(Group group, Forecasts earlier) {
  if (depth_ == forecasts_by_depth_.size()) forecasts_by_depth_.emplace_back();
  std::vector<Forecast>& forecasts = forecasts_by_depth_[depth_];
  forecasts.clear();
  for (const Forecast& before : earlier) {
    if (!hits_.contains(before.cell)) forecasts.push_back({before.cell, before.column});
  }
  for (const std::uint32_t layout : group) {
    const std::uint8_t* answers = row(layout);
    for (Forecast& forecast : forecasts) ++forecast.counts[answers[forecast.column]];
  }
  lookups_ += (group.size() + answer_kinds) * forecasts.size();

  const auto size = static_cast<std::uint32_t>(group.size());
  for (Forecast& forecast : forecasts) {
    forecast.misses = size - forecast.counts[hit_answer] - forecast.counts[sunk_answer];
    float within_answers = 0;
    for (const std::uint32_t count : forecast.counts) within_answers += count_log_count_[count];
    forecast.information = count_log_count_[size] - within_answers;
  }
  std::erase_if(forecasts, [&](const Forecast& forecast) {
    return forecast.misses == size && forecast.information == 0;
  });
  return forecasts;
}

std::size_t AnswerTable::put_sure_hits_first(Forecasts forecasts) {
  // Not std::partition, whose order differs between standard libraries.
  std::size_t sure = 0;
  for (Forecast& forecast : forecasts) {
    if (forecast.misses == 0) std::swap(forecast, forecasts[sure++]);
  }
  return sure;
}

AnswerTable::Ends AnswerTable::sort_by_answer(Group group, int column) {
  Ends counts{};
  for (const std::uint32_t layout : group) ++counts[row(layout)[column]];
  Ends next{};
  std::exclusive_scan(counts.begin(), counts.end(), next.begin(), 0U);
  for (const std::uint32_t layout : group) spare_rows_[next[row(layout)[column]]++] = layout;
  std::copy_n(spare_rows_.begin(), group.size(), group.begin());
  return next;
}

void AnswerTable::mark_last_cells(Group group, int cell, std::uint8_t answer) {
  for (const int last : cells_beyond(cell, hits_)) {
    const Cells others = cells_beyond(last, hits_);
    for (const std::uint32_t layout : group) {
      const Cells& ships = layouts_[layout];
      if (ships.contains(last) && !ships.intersects(others)) {
        row(layout)[column_of_cell_[last]] = answer;
      }
    }
  }
}

}  // namespace games::detail::battleship
