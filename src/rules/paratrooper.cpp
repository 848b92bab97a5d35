#include <cstdlib>

#include <games/core/error.hpp>
#include <games/rules/paratrooper.hpp>

#include "rules/notation.hpp"

namespace games {

namespace {

using namespace detail;
using paratrooper::Growth;

void check_options(const paratrooper::Options& options, int capacity) {
  for (const auto& [name, length] :
       {std::pair{"width", options.width}, std::pair{"height", options.height}}) {
    if (length < 3 || length > 16) {
      throw InvalidOption(concat(name, " must be from 3 to 16, not ", length));
    }
  }
  if (options.width * options.height > capacity) {
    throw InvalidOption(concat("a board of more than ", capacity, " cells needs LargeParatrooper"));
  }
  if (options.neighbours != 8 && options.neighbours != 4) {
    throw InvalidOption(concat("neighbours must be 8 or 4, not ", options.neighbours));
  }
  if (options.turns.value_or(1) < 1) {
    throw InvalidOption(concat("turns must be at least 1, not ", *options.turns));
  }
}

template <class State>
CellText letters_of(const State& state, int width) {
  return [&state, width](Coordinate at) -> std::string {
    const int cell = width * at.rank + at.file;
    if (state.empty.contains(cell)) return ".";
    return state.crosses.contains(cell) ? "x" : "o";
  };
}

template <int Words>
bool is_connected(const BasicParatrooper<Words>& game, const Bits<Words>& cells) {
  auto reached = Bits<Words>::of(cells.first());
  for (int round = cells.size(); round > 0; --round) reached |= next_to(game, reached) & cells;
  return reached == cells;
}

template <class Move>
std::vector<Move> parse_marks(const paratrooper::Options& options, std::string_view text,
                              std::size_t most, std::string_view example) {
  const auto on_board = [&](Coordinate cell) {
    return cell.file < options.width && cell.rank < options.height;
  };
  std::vector<Move> moves;
  for (const Coordinate cell : move_cells(text, 1, most, example, on_board)) {
    moves.push_back({static_cast<std::uint8_t>(options.width * cell.rank + cell.file)});
  }
  return moves;
}

}  // namespace

template <int Words>
BasicParatrooper<Words>::BasicParatrooper(Options options) : options_(options) {
  check_options(options, Cells::capacity);
  const int width = options.width;
  const int height = options.height;
  options_.turns = options.turns.value_or((width * height + 3) / 4);
  for (int cell = 0; cell < width * height; ++cell) {
    cells_.insert(cell);
    for (const int up : {-1, 0, 1}) {
      for (const int across : {-1, 0, 1}) {
        const int steps = std::abs(up) + std::abs(across);
        if (steps == 0 || (steps == 2 && options.neighbours == 4)) continue;
        neighbours_[cell].insert((cell / width + up + height) % height * width +
                                 (cell % width + across + width) % width);
      }
    }
  }
}

template <int Words>
std::string BasicParatrooper<Words>::format_move(Move move) const {
  return cell_name(move.cell % options_.width, move.cell / options_.width);
}

template <int Words>
auto BasicParatrooper<Words>::parse_move(std::string_view text) const -> Move {
  return parse_marks<Move>(options_, text, 1, "b2").front();
}

template <int Words>
auto BasicParatrooper<Words>::parse_turn_moves(std::string_view text) const -> std::vector<Move> {
  return parse_marks<Move>(options_, text, 2, "b2, or both noughts like b2 c3");
}

template <int Words>
std::string BasicParatrooper<Words>::format_state(const State& state) const {
  const bool names_last = options_.growth == Growth::last && state.drawn > 0;
  return concat(
      format_board(options_.width, options_.height, "", letters_of(state, options_.width)), ' ',
      "xo"[to_move(state)], names_last ? " " + format_move({state.last}) : "");
}

template <int Words>
auto BasicParatrooper<Words>::parse_state(std::string_view text) const -> State {
  const auto words = position_words(text, 2, 3, format_state(start()));
  const auto ranks =
      board_ranks(words[0], options_.height, "; the options width and height set its size");
  State state;
  for (int rank = 0; rank < options_.height; ++rank) {
    check_rank(ranks[rank], rank, options_.width, "xo.");
    for (int file = 0; file < options_.width; ++file) {
      if (ranks[rank][file] == 'x') state.crosses.insert(options_.width * rank + file);
      if (ranks[rank][file] == '.') state.empty.insert(options_.width * rank + file);
    }
  }

  const int crosses = state.crosses.size();
  const int noughts = cells_.size() - state.empty.size() - crosses;
  const int noughts_left = 2 * crosses - noughts;
  if (noughts_left < 0 || noughts_left > 2) {
    throw ParseError(concat("there are ", crosses, " crosses and ", noughts,
                            " noughts, but the guards draw two noughts after each cross"));
  }
  state.drawn = static_cast<std::uint8_t>(crosses);
  state.noughts_left = static_cast<std::uint8_t>(noughts_left);
  if (parse_mover(words[1], "xo") != to_move(state)) {
    throw ParseError(concat("after ", crosses, " crosses and ", noughts,
                            " noughts the side to move is ", "xo"[to_move(state)]));
  }
  if (crosses > *options_.turns || (has_escaped(state) && noughts_left != 2)) {
    throw ParseError(concat("the game ended with cross number ", *options_.turns));
  }
  if (crosses > 0 && !is_connected(*this, state.crosses)) {
    throw ParseError("the crosses are not all joined");
  }

  Cells growing = state.crosses;
  if (options_.growth == Growth::last && crosses > 0) {
    growing = {};
    for (const int cell : state.crosses) {
      if (words.back() != format_move({static_cast<std::uint8_t>(cell)})) continue;
      state.last = static_cast<std::uint8_t>(cell);
      growing.insert(cell);
    }
    if (growing.empty()) throw ParseError("the position must end with the cell of the last cross");
  } else if (words.size() == 3) {
    throw ParseError(concat("the position names a last cross, ", quote(words[2]),
                            ", but the next cross does not grow from one"));
  }
  state.open = crosses == 0 ? cells_ : next_to(*this, growing) & state.empty;
  return state;
}

template <int Words>
std::string BasicParatrooper<Words>::diagram(const State& state) const {
  const CellText letter = letters_of(state, options_.width);
  const std::string board = draw_board(options_.width, options_.height, 1, [&](Coordinate at) {
    const bool grows = options_.growth == Growth::last && state.drawn > 0 &&
                       options_.width * at.rank + at.file == state.last;
    return grows ? "X" : letter(at);
  });
  constexpr std::array due = {"", " One more nought to draw.", " Two noughts to draw."};
  return concat(board, "\nThe edges join. Crosses: ", state.drawn, " of ", *options_.turns, '.',
                is_over(state) ? "" : due.at(state.noughts_left));
}

template <int Words>
std::vector<Stack> BasicParatrooper<Words>::pieces(const State& state) const {
  std::vector<Stack> stacks;
  for (const int cell : cells_ - state.empty) {
    stacks.push_back(
        {format_move({static_cast<std::uint8_t>(cell)}), {state.crosses.contains(cell) ? 0 : 1}});
  }
  return stacks;
}

template <int Words>
std::string BasicParatrooper<Words>::why_illegal(const State& state, Move move) const {
  if (!state.empty.contains(move.cell)) return concat(format_move(move), " is not empty");
  if (options_.growth == Growth::any) return concat(format_move(move), " is not next to a cross");
  return concat(format_move(move), " is not next to the last cross, on ",
                format_move({state.last}));
}

template <int Words>
std::string BasicParatrooper<Words>::why_over(const State& state) const {
  if (has_escaped(state)) return concat("the paratrooper has drawn cross number ", state.drawn);
  return state.empty.empty() ? "the board is full" : "the paratrooper is encircled";
}

template class BasicParatrooper<1>;
template class BasicParatrooper<4>;

}  // namespace games
