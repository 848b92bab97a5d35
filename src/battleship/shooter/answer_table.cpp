#include "battleship/shooter/answer_table.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

#include <boost/container/static_vector.hpp>

#include "battleship/byte_rows.hpp"
#include "battleship/constraints.hpp"

namespace games::detail::battleship {

namespace {

constexpr std::size_t lane_count = max_side;

/// In each direction from `cell`, the first cell that is not a hit. A ship that covers `cell` and
/// none of these is sunk by a hit on it.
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

/// For every cell at once, the answer if it were the first shot of the game.
std::array<std::uint8_t, Cells::capacity> first_answers(const Cells& layout, const Clues& clues) {
  std::array<ByteRow, max_side> answers{};
  for_each_count_row(layout, clues.height, [&](int row, auto is_ship, ByteRow counts) {
    const ByteRow if_ship = hit_answer - std::bit_cast<ByteRow>(counts == 1);
    const ByteRow if_water = clues.numbers ? counts : ByteRow{};
    answers[row] = is_ship ? if_ship : if_water;
  });
  return std::bit_cast<std::array<std::uint8_t, Cells::capacity>>(answers);
}

}  // namespace

AnswerTable::AnswerTable(const Clues& clues, const std::vector<Cells>& layouts)
    : hits_(marked(clues, Mark::hit)),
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
  targets_ = unshot_cells(clues) & (sometimes | telling);
  columns_ = (targets_.size() + lane_count - 1) / lane_count * lane_count;
  answers_.resize(columns_ * layouts.size());

  std::vector<Forecast> all;
  for (const int cell : targets_) {
    column_of_cell_.at(cell) = static_cast<int>(all.size());
    all.push_back({.cell = cell, .column = column_of_cell_.at(cell)});
  }
  const Cells by_hits = sides_of(hits_) & targets_;
  for (const std::uint32_t layout : rows_) {
    const auto answers = first_answers(layouts[layout], clues);
    std::uint8_t* const kept = row(layout);
    for (const Forecast& shot : all) kept[shot.column] = answers[shot.cell];
  }
  for (const int cell : by_hits) mark_if_last(rows_, cell, sunk_answer);
  const Forecasts first = forecast(rows_, all);
  first_forecasts_.assign(first.begin(), first.end());
  std::ranges::sort(first_forecasts_, &Forecast::is_better_than);
}

AnswerTable::Forecasts AnswerTable::forecast(Group group, Forecasts earlier) {
  if (depth_ == forecasts_by_depth_.size()) forecasts_by_depth_.emplace_back();
  std::vector<Forecast>& forecasts = forecasts_by_depth_[depth_];
  forecasts.assign(earlier.size(), {});
  std::size_t unshot = 0;
  for (const Forecast& before : earlier) {
    forecasts[unshot].cell = before.cell;
    forecasts[unshot].column = before.column;
    unshot += hits_.contains(before.cell) ? 0 : 1;
  }
  forecasts.resize(unshot);
  count_answers(group, forecasts);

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

void AnswerTable::count_answers(Group group, Forecasts forecasts) {
  constexpr std::size_t least_for_lanes = 16;
  work_ += 100 + 30 * forecasts.size() + group.size() * (8 + columns_ / 5);
  if (group.size() < least_for_lanes) {
    for (const std::uint32_t layout : group) {
      const std::uint8_t* answers = row(layout);
      for (Forecast& forecast : forecasts) ++forecast.counts[answers[forecast.column]];
    }
    return;
  }
  constexpr std::size_t most_in_a_lane = 255;
  std::array<std::array<ByteRow, answer_kinds>, Cells::capacity / lane_count> counts;
  for (std::size_t begin = 0; begin < group.size(); begin += most_in_a_lane) {
    const Group batch = group.subspan(begin, std::min(most_in_a_lane, group.size() - begin));
    for (std::size_t column = 0; column < columns_; column += lane_count) {
      std::array<ByteRow, answer_kinds> sums{};
      for (const std::uint32_t layout : batch) {
        ByteRow answers;
        std::memcpy(&answers, row(layout) + column, lane_count);
        // A true comparison gives -1.
        for (std::uint8_t answer = 0; answer < answer_kinds; ++answer) {
          sums[answer] -= std::bit_cast<ByteRow>(answers == answer);
        }
      }
      counts[column / lane_count] = sums;
    }
    for (Forecast& forecast : forecasts) {
      const auto& sums = counts[forecast.column / lane_count];
      for (int answer = 0; answer < answer_kinds; ++answer) {
        forecast.counts[answer] += sums[answer][forecast.column % lane_count];
      }
    }
  }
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
  for (const int last : cells_beyond(cell, hits_)) mark_if_last(group, last, answer);
}

void AnswerTable::mark_if_last(Group group, int cell, std::uint8_t answer) {
  if (!targets_.contains(cell)) return;
  const int column = column_of_cell_.at(cell);
  boost::container::static_vector<int, 4> beyond;
  for (const int next : cells_beyond(cell, hits_) & targets_)
    beyond.push_back(column_of_cell_.at(next));
  for (const std::uint32_t layout : group) {
    std::uint8_t* const answers = row(layout);
    std::uint8_t further = 0;
    for (const int next : beyond) further = std::max(further, answers[next]);
    // A mask, as a branch here is too hard to predict.
    const int is_last = -static_cast<int>((answers[column] >= hit_answer) & (further < hit_answer));
    answers[column] ^= (answers[column] ^ answer) & is_last;
  }
}

}  // namespace games::detail::battleship
