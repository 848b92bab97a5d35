#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

/// Answers 0 to 6 are misses: ships that do not touch cover at most six cells round another.
inline constexpr int hit_answer = 7;
inline constexpr int sunk_answer = 8;
inline constexpr int answer_kinds = 9;

/// The index of the answer that left this mark.
constexpr int answer_index(Mark mark) {
  if (mark == Mark::hit) return hit_answer;
  return mark == Mark::sunk ? sunk_answer : number_of(mark).value_or(0);
}

/// How a group of layouts would answer a shot.
struct Forecast {
  int cell = 0;
  int column = 0;                                    ///< The cell's column in the `AnswerTable`.
  std::array<std::uint32_t, answer_kinds> counts{};  ///< Layouts, by answer.
  std::uint32_t misses = 0;
  float information = 0;  ///< The answer's entropy in bits, times the number of layouts.

  /// The greedy order: by information gain per expected miss.
  bool is_better_than(const Forecast& other) const {
    const double mine = static_cast<double>(information) * other.misses;
    const double theirs = static_cast<double>(other.information) * misses;
    if (mine != theirs) return mine > theirs;
    return misses != other.misses ? misses < other.misses : cell < other.cell;
  }
};

/// A row for each layout and a column for each cell, holding the answer to a shot there. A shot
/// partitions a group of layouts by their answers.
class AnswerTable {
 public:
  /// Indices of layouts. Partitioning a group reorders it.
  using Group = std::span<std::uint32_t>;
  /// Only for the shots that may hit or give information.
  using Forecasts = std::span<Forecast>;

  AnswerTable(const Clues& clues, const std::vector<Cells>& layouts);

  Group everything() { return rows_; }

  /// The forecasts for all the layouts, best first.
  Forecasts forecasts() { return first_forecasts_; }

  /// A deterministic measure of time: about one unit for each nanosecond of search.
  std::uint64_t work() const { return work_; }

  /// Takes a shot, and then every sure hit that follows. Calls `visit(group, forecasts)` for each
  /// outcome. A group smaller than `least` is visited at once, with no forecasts.
  template <class Visit>
  void for_each_outcome(Group group, Forecasts forecasts, const Forecast& shot, std::size_t least,
                        const Visit& visit) {
    shoot(group, forecasts, {&shot, 1}, least, visit);
  }

 private:
  using Ends = std::array<std::uint32_t, answer_kinds>;

  template <class Visit>
  void shoot(Group group, Forecasts earlier, std::span<const Forecast> shots, std::size_t least,
             const Visit& visit) {
    if (group.size() < least) return visit(group, Forecasts{});
    if (shots.empty()) {
      const Forecasts forecasts = forecast(group, earlier);
      const std::size_t sure = put_sure_hits_first(forecasts);
      ++depth_;
      if (sure == 0) {
        visit(group, forecasts);
      } else {
        shoot(group, forecasts.subspan(sure), forecasts.first(sure), least, visit);
      }
      --depth_;
      return;
    }
    const int cell = shots.front().cell;
    const Ends ends = sort_by_answer(group, shots.front().column);
    for (std::uint32_t answer = 0, begin = 0; answer < answer_kinds; begin = ends[answer++]) {
      const Group part = group.subspan(begin, ends[answer] - begin);
      if (part.empty()) continue;
      if (answer >= hit_answer) hits_.insert(cell);
      const bool wounds = answer == hit_answer && part.size() >= least;
      if (wounds) mark_last_cells(part, cell, sunk_answer);
      shoot(part, earlier, shots.subspan(1), least, visit);
      if (wounds) mark_last_cells(part, cell, hit_answer);
    }
    hits_.erase(cell);
  }

  std::uint8_t* row(std::uint32_t layout) { return &answers_[layout * columns_]; }

  /// Valid until the next call at the same depth.
  Forecasts forecast(Group group, Forecasts earlier);
  void count_answers(Group group, Forecasts forecasts);
  static std::size_t put_sure_hits_first(Forecasts forecasts);
  Ends sort_by_answer(Group group, int column);

  /// In the layouts where the ship on `cell` has one unshot cell left, sets that cell's answer.
  void mark_last_cells(Group group, int cell, std::uint8_t answer);
  void mark_if_last(Group group, int cell, std::uint8_t answer);

  Cells hits_;
  Cells targets_;  ///< The cells that have a column.
  std::array<int, Cells::capacity> column_of_cell_{};
  std::size_t columns_ = 0;
  std::vector<std::uint8_t> answers_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> spare_rows_;
  std::vector<float> count_log_count_;
  std::vector<Forecast> first_forecasts_;
  std::vector<std::vector<Forecast>> forecasts_by_depth_;
  std::size_t depth_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace games::detail::battleship
