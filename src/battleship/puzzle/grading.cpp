#include "battleship/puzzle/grading.hpp"

#include <algorithm>

#include "battleship/puzzle/proofs.hpp"
#include "battleship/puzzle/solution_path.hpp"

namespace games::detail::battleship {

Grade grade_of(const Clues& clues, const Stop& stop) {
  const Chain path = solution_path(Deducer(clues), stop);
  return {difficulty_of(path), std::max(effort_of(path), 1) / 10.0};
}

}  // namespace games::detail::battleship
