#include "battleship/puzzle/grading.hpp"

#include <algorithm>

#include "battleship/puzzle/explaining.hpp"

namespace games::detail::battleship {

Grade grade_of(const Clues& clues, const Stop& stop) {
  Difficulty hardest = Difficulty::easy;
  int tenths = 1;
  for (const Step& step : explain(clues, stop)) {
    hardest = std::max(hardest, step.difficulty);
    tenths += step.difficulty == Difficulty::easy     ? 1
              : step.difficulty == Difficulty::medium ? 5
                                                      : 20;
  }
  return {hardest, tenths / 10.0};
}

}  // namespace games::detail::battleship
