#include <games/core/error.hpp>
#include <games/rules/tac_tickle.hpp>

#include "rules/notation.hpp"

namespace games {

namespace {

using namespace detail;
using namespace detail::tac_tickle;

std::uint8_t cell_at(Coordinate cell) {
  return static_cast<std::uint8_t>(stride * cell.rank + cell.file);
}

std::string name_of(int cell) { return cell_name(cell % stride, cell / stride); }

std::optional<Player> owner_at(const TacTickle::State& state, int cell) {
  if ((state.own & bit(cell)) != 0) return state.mover;
  if ((state.enemy & bit(cell)) != 0) return opponent(state.mover);
  return std::nullopt;
}

std::uint32_t cells_in_lines(std::uint32_t pieces) {
  std::uint32_t found = 0;
  for (const int step : line_steps) {
    const std::uint32_t starts = pieces & pieces >> step & pieces >> 2 * step;
    found |= starts | starts << step | starts << 2 * step;
  }
  return found;
}

CellText letters_of(const TacTickle::State& state) {
  return [state](Coordinate cell) {
    return concat("wb."[owner_at(state, cell_at(cell)).value_or(2)]);
  };
}

}  // namespace

TacTickle::TacTickle(Options options) {
  if (options.height != 4 && options.height != 5) {
    throw InvalidOption(concat("height must be 4 or 5, not ", options.height));
  }
  options_ = options;
  cells_ = cells(options.height);
}

std::string TacTickle::format_move(Move move) const {
  return concat(name_of(move.from), '-', name_of(move.to));
}

TacTickle::Move TacTickle::parse_move(std::string_view text) const {
  const auto ends = move_cells(text, 2, 2, "a1-a2", [this](Coordinate cell) {
    return cell.file < width && cell.rank < options_.height;
  });
  return {cell_at(ends[0]), cell_at(ends[1])};
}

std::string TacTickle::format_state(const State& state) const {
  return concat(format_board(width, options_.height, "", letters_of(state)), ' ',
                "wb"[state.mover]);
}

TacTickle::State TacTickle::parse_state(std::string_view text) const {
  const auto words = position_words(text, 2, 2, format_state(start()));
  const auto ranks = board_ranks(words[0], options_.height, "; the option height sets that");
  std::array<std::uint32_t, 2> sides{};
  for (int rank = 0; rank < options_.height; ++rank) {
    check_rank(ranks[rank], rank, width, "wb.");
    for (int file = 0; file < width; ++file) {
      const char letter = ranks[rank][file];
      if (letter != '.') sides[letter == 'b'] |= 1U << cell_at({file, rank});
    }
  }
  for (const Player player : {0, 1}) {
    if (const int count = std::popcount(sides[player]); count != pieces_each) {
      throw ParseError(concat(player_name(player), " has ", count, " pieces, but needs 4"));
    }
  }
  const Player mover = parse_mover(words[1], "wb");
  if (has_line(sides[mover])) {
    throw ParseError(concat(player_name(mover), " is to move, but already has three in a line"));
  }
  return {sides[mover], sides[opponent(mover)], mover};
}

std::string TacTickle::diagram(const State& state) const { return diagram_from(state, 0); }

std::string TacTickle::diagram_from(const State& state, Player viewer) const {
  const std::uint32_t line = cells_in_lines(state.enemy);
  const auto text_of = [&](Coordinate cell) {
    return (line & bit(cell_at(cell))) != 0 ? concat("BW"[state.mover]) : letters_of(state)(cell);
  };
  return draw_board(width, options_.height, 1, text_of, viewer);
}

std::vector<Stack> TacTickle::pieces(const State& state) const {
  std::vector<Stack> stacks;
  for (std::uint64_t left = state.own | state.enemy; left != 0;) {
    const int cell = pop_lowest(left);
    stacks.push_back({name_of(cell), {*owner_at(state, cell)}});
  }
  return stacks;
}

std::string TacTickle::why_illegal(const State& state, Move move) const {
  if (owner_at(state, move.from) != state.mover) {
    return concat(player_name(state.mover), " has no piece on ", name_of(move.from));
  }
  if (owner_at(state, move.to)) return concat(name_of(move.to), " is not empty");
  return "a piece slides one cell up, down, left or right";
}

std::string TacTickle::why_over(const State& state) const {
  if (has_line(state.enemy))
    return concat(player_name(opponent(state.mover)), " has three in a line");
  return concat(player_name(state.mover), " cannot move");
}

}  // namespace games
