#include "battleship/puzzle/explaining.hpp"

#include <algorithm>

#include <games/core/text.hpp>

#include "battleship/puzzle/solving.hpp"
#include "battleship/puzzle/wording.hpp"

namespace games::detail::battleship {

namespace {

/// A proof by contradiction: the opposite of `settled` leads, by the chain, to a contradiction.
struct CaseSplit {
  Settled settled;
  Chain chain;
};

Settled only(const Settled& settled, int cell) {
  return {settled.ships & Cells::of(cell), settled.water & Cells::of(cell)};
}

Settled opposite(const Settled& settled) { return {settled.water, settled.ships}; }

Board with(Board board, const Settled& settled) {
  board.settle(settled);
  return board;
}

bool is_refuted(const Deducer& deducer, Board board) {
  return !deducer.run(board, hardest_medium_rule);
}

/// The same finding on a board that knows less, if it still holds.
std::optional<Finding> recheck(const Deducer& deducer, const Board& board, const Finding& finding) {
  if (finding.reason.rule != Rule::split) return deducer.apply(board, finding.reason);
  const bool holds = board.open.contains(finding.reason.subject) &&
                     is_refuted(deducer, with(board, opposite(finding.settled)));
  return holds ? std::optional(finding) : std::nullopt;
}

/// Replays the chain without one link; nothing if it then finds no contradiction.
std::optional<Chain> replay(const Deducer& deducer, Board board, const Chain& chain,
                            std::size_t left_out) {
  Chain shorter;
  for (std::size_t link = 0; link < chain.size(); ++link) {
    auto finding = deducer.cross_off_ships(board);
    if (!finding && link != left_out) finding = recheck(deducer, board, chain[link].second);
    if (!finding) continue;
    shorter.emplace_back(board, *finding);
    if (finding->contradiction) return shorter;
    board.settle(finding->settled);
  }
  return std::nullopt;
}

/// Drops the links that the contradiction does not rest on.
CaseSplit pruned(const Deducer& deducer, const Board& board, CaseSplit split) {
  const Board supposed = with(board, opposite(split.settled));
  for (std::size_t link = split.chain.size() - 1; link-- > 0;) {
    if (auto shorter = replay(deducer, supposed, split.chain, link))
      split.chain = *std::move(shorter);
  }
  return split;
}

std::optional<CaseSplit> prove(const Deducer& deducer, const Board& board, const Settled& claim,
                               int most_steps = Cells::capacity) {
  Board trial = with(board, opposite(claim));
  CaseSplit split{claim, {}};
  if (deducer.run(trial, hardest_medium_rule, &split.chain, most_steps)) return std::nullopt;
  return pruned(deducer, board, std::move(split));
}

std::optional<CaseSplit> shortest_split(const Deducer& deducer, const Board& board,
                                        const Settled& truth, const Stop& stop) {
  std::optional<CaseSplit> best;
  for (const int most_steps : {8, Cells::capacity}) {
    for (const int cell : truth.cells() & board.open) {
      stop.check();
      auto split = prove(deducer, board, only(truth, cell), most_steps);
      if (split && (!best || split->chain.size() < best->chain.size())) best = std::move(split);
    }
    if (best) break;
  }
  return best;
}

/// How many cells the rules leave open; -1 if they find a contradiction.
int left_open(const Deducer& deducer, Board board) {
  return deducer.run(board, hardest_medium_rule) ? board.open.size() : -1;
}

/// Failed-literal probing: of the cells with one value refuted, the one whose other value lets the
/// rules settle most.
std::optional<Finding> best_inner_split(const Deducer& deducer, const Board& board,
                                        const Stop& stop) {
  std::optional<Finding> best;
  int fewest_open = Cells::capacity;
  for (const int cell : board.open) {
    stop.check();
    const Settled ship{Cells::of(cell), {}};
    const int as_ship = left_open(deducer, with(board, ship));
    const int as_water = left_open(deducer, with(board, opposite(ship)));
    if (std::min(as_ship, as_water) >= 0 || std::max(as_ship, as_water) >= fewest_open) continue;
    fewest_open = std::max(as_ship, as_water);
    best = Finding{{Rule::split, cell}, as_ship < 0 ? opposite(ship) : ship};
    if (fewest_open < 0) break;
  }
  return best;
}

/// Refutes a supposition by a few further splits inside it. Only the suppositions that settle most
/// cells are tried.
std::optional<CaseSplit> nested_split(const Deducer& deducer, const Board& board,
                                      const Settled& truth, const Stop& stop) {
  constexpr std::size_t most_suppositions = 6;
  constexpr int most_inner_splits = 3;
  std::vector<std::pair<int, int>> by_cells_left;
  for (const int cell : truth.cells() & board.open) {
    stop.check();
    by_cells_left.emplace_back(left_open(deducer, with(board, opposite(only(truth, cell)))), cell);
  }
  std::ranges::sort(by_cells_left);
  by_cells_left.resize(std::min(by_cells_left.size(), most_suppositions));
  for (const auto& [cells_left, cell] : by_cells_left) {
    CaseSplit split{only(truth, cell), {}};
    Board trial = with(board, opposite(split.settled));
    for (int inner = 0;; ++inner) {
      if (!deducer.run(trial, hardest_medium_rule, &split.chain)) {
        return pruned(deducer, board, std::move(split));
      }
      const auto finding =
          inner < most_inner_splits ? best_inner_split(deducer, trial, stop) : std::nullopt;
      if (!finding) break;
      split.chain.emplace_back(trial, *finding);
      trial.settle(finding->settled);
    }
  }
  return std::nullopt;
}

/// The cell that lets the rules settle most, so that few steps go without an argument.
Settled most_informative(const Deducer& deducer, const Board& board, const Settled& truth,
                         const Stop& stop) {
  Settled best;
  int fewest_open = Cells::capacity;
  for (const int cell : truth.cells() & board.open) {
    stop.check();
    if (const int open = left_open(deducer, with(board, only(truth, cell))); open < fewest_open) {
      fewest_open = open;
      best = only(truth, cell);
    }
  }
  return best;
}

std::string sentence(std::string text) {
  // Capitalise the first word, unless it is a cell's name.
  if (text[1] < '0' || text[1] > '9') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text + '.';
}

std::string describe_split(const Deducer& deducer, const CaseSplit& split) {
  std::string text = concat("Suppose that ", describe(opposite(split.settled)), '.');
  if (split.chain.empty()) {
    text += " No short argument refutes that, but a search of all cases finds no layout.";
  }
  for (const auto& [board, finding] : split.chain) {
    if (finding.reason.rule == Rule::split) {
      text += concat(" (", describe_split(deducer, prove(deducer, board, finding.settled).value()),
                     ')');
      continue;
    }
    const std::string link = describe(deducer, board, finding);
    text += finding.contradiction ? concat(" But then ", link, '.') : ' ' + sentence(link);
  }
  return concat(text, " So ", describe(split.settled), '.');
}

}  // namespace

std::vector<Step> explain(const Clues& clues, const Stop& stop) {
  const Settled truth = agreed_cells(clues, stop);
  const Deducer deducer(clues);
  Board board = deducer.givens().start;
  std::vector<Step> steps;
  const auto take = [&](const Settled& settled, Difficulty difficulty, std::string text) {
    steps.push_back(
        {cell_names(settled.cells()), cell_names(settled.ships), difficulty, std::move(text)});
    board.settle(settled);
  };
  while (truth.cells().intersects(board.open)) {
    stop.check();
    if (const auto finding = deducer.next(board, hardest_medium_rule)) {
      take(finding->settled,
           finding->reason.rule <= hardest_easy_rule ? Difficulty::easy : Difficulty::medium,
           sentence(describe(deducer, board, *finding)));
    } else {
      auto split = shortest_split(deducer, board, truth, stop);
      if (!split) split = nested_split(deducer, board, truth, stop);
      if (!split) split = {most_informative(deducer, board, truth, stop), {}};
      take(split->settled, Difficulty::hard, describe_split(deducer, *split));
    }
  }
  return steps;
}

bool is_solved_by_case_splits(const Deducer& deducer, const Cells& layout, const Stop& stop) {
  Board board = deducer.givens().start;
  const Settled truth{layout, board.open - layout};
  deducer.run(board, hardest_medium_rule);
  for (Cells before; board.open != before;) {
    before = board.open;
    for (const int cell : before) {
      stop.check();
      if (!board.open.contains(cell)) continue;
      if (!is_refuted(deducer, with(board, opposite(only(truth, cell))))) continue;
      board.settle(only(truth, cell));
      deducer.run(board, hardest_medium_rule);
    }
  }
  return board.open.empty();
}

}  // namespace games::detail::battleship
