#include "battleship/puzzle/explaining.hpp"

#include "battleship/puzzle/proofs.hpp"
#include "battleship/puzzle/solution_path.hpp"
#include "battleship/puzzle/wording.hpp"

namespace games::detail::battleship {

std::vector<Step> explain(const Clues& clues, const Stop& stop) {
  const Deducer deducer(clues);
  Chain path = solution_path(deducer, stop);
  for (Deduction& deduction : path) simplify_cases(deducer, deduction, stop);
  std::vector<Step> steps;
  for (Deductions rest = path; !rest.empty();) {
    const auto step = take_step(deducer, rest);
    const Settled settled = settled_by(step);
    steps.push_back({cell_names(settled.cells()), cell_names(settled.ships),
                     difficulty_of(step.front().rule()), describe(deducer, step, Phrasing())});
  }
  return steps;
}

bool is_solved_by_case_splits(const Deducer& deducer, const Cells& layout, const Stop& stop) {
  Board board = deducer.givens().start;
  deducer.run(board, hardest_medium_rule);
  for (Cells before; board.open != before;) {
    before = board.open;
    for (const int cell : before) {
      stop.check();
      if (!board.open.contains(cell)) continue;
      const Settled truth{Cells::of(cell) & layout, Cells::of(cell) - layout};
      Board opposite = board_with(board, {truth.water, truth.ships});
      if (deducer.run(opposite, hardest_medium_rule)) continue;
      board.settle(truth);
      deducer.run(board, hardest_medium_rule);
    }
  }
  return board.open.empty();
}

}  // namespace games::detail::battleship
