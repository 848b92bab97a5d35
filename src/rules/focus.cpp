#include <games/core/error.hpp>
#include <games/rules/focus.hpp>

#include "rules/notation.hpp"

namespace games {

namespace {

using namespace detail;
using namespace detail::focus;

int cell_at(Coordinate cell) { return side * cell.rank + cell.file; }
std::string name_of(int cell) { return cell_name(cell % side, cell / side); }

bool on_board(Coordinate cell) {
  return cell.file < side && cell.rank < side && (cells & bit(cell_at(cell))) != 0;
}

/// Bottom first.
std::vector<Player> owners_in(unsigned stack) {
  std::vector<Player> owners;
  for (int depth = height_of(stack) - 1; depth >= 0; --depth) {
    owners.push_back(owner_of(stack >> depth));
  }
  return owners;
}

std::string stack_text(unsigned stack) {
  std::string text;
  for (const Player owner : owners_in(stack)) text += "rg"[owner];
  return text.empty() ? "." : text;
}

unsigned parse_stack(std::string_view text, int cell) {
  if (text == ".") return empty_stack;
  if (text.find_first_not_of("rg") != std::string_view::npos || text.size() > max_height) {
    throw ParseError(concat("the stack on ", name_of(cell), " is ", quote(text),
                            ": write up to five of r and g, bottom first, or a dot"));
  }
  unsigned stack = empty_stack;
  for (const char letter : text) stack = stack << 1 | (letter == 'g');
  return stack;
}

}  // namespace

Focus::Focus(Options options)
    : options_(options), captures_to_win_(options.captures_to_win.value_or(pieces_each)) {
  if (captures_to_win_ < 1 || captures_to_win_ > pieces_each) {
    throw InvalidOption(concat("captures_to_win must be from 1 to 18, not ", captures_to_win_));
  }
}

Focus::State Focus::start() const {
  State state{.mover = static_cast<std::uint8_t>(options_.starter)};
  state.stacks.fill(empty_stack);
  for (int rank = 1; rank < side - 1; ++rank) {
    for (int file = 1; file < side - 1; ++file) {
      put(state, cell_at({file, rank}), empty_stack << 1 | ((rank + (file - 1) / 2) & 1));
    }
  }
  return state;
}

std::string Focus::format_move(Move move) const {
  return concat(move.from == from_reserve ? "@" : name_of(move.from) + "-", name_of(move.to));
}

Focus::Move Focus::parse_move(std::string_view text) const {
  constexpr std::string_view example = "b7-b6, or @d4 from the reserve";
  if (const std::string folded = text.size() < 100 ? fold(text) : ""; folded.starts_with('@')) {
    return make_move(from_reserve,
                     cell_at(move_cells(folded.substr(1), 1, 1, example, on_board)[0]));
  }
  const auto ends = move_cells(text, 2, 2, example, on_board);
  return make_move(cell_at(ends[0]), cell_at(ends[1]));
}

std::string Focus::format_state(const State& state) const {
  const std::string board = format_board(side, side, ",", [&](Coordinate cell) {
    return on_board(cell) ? stack_text(state.stacks[cell_at(cell)]) : "";
  });
  return concat(board, ' ', "rg"[state.mover], ' ', state.reserve[0], ' ', state.reserve[1]);
}

Focus::State Focus::parse_state(std::string_view text) const {
  const auto words = position_words(text, 4, 4, format_state(start()));
  State state{.mover = static_cast<std::uint8_t>(parse_mover(words[1], "rg"))};
  state.stacks.fill(empty_stack);
  std::array<std::int64_t, 2> in_play{};
  const auto ranks = board_ranks(words[0], side);
  for (int rank = 0; rank < side; ++rank) {
    std::uint64_t left = cells & (bit(side) - 1) << (side * rank);
    const auto stacks = split(ranks[rank], ",");
    if (std::ssize(stacks) != std::popcount(left)) {
      throw ParseError(concat("rank ", rank + 1, " has ", stacks.size(), " cells, but needs ",
                              std::popcount(left), ", with commas between them"));
    }
    for (const auto stack : stacks) {
      const int cell = pop_lowest(left);
      put(state, cell, parse_stack(stack, cell));
      for (const Player owner : owners_in(state.stacks[cell])) ++in_play[owner];
    }
  }
  for (const Player player : {0, 1}) {
    const auto reserve = parse_integer(words[2 + player]);
    if (!reserve || *reserve < 0 || *reserve > pieces_each) {
      throw ParseError(concat("a reserve is from 0 to 18 pieces, not ", quote(words[2 + player])));
    }
    in_play[player] += *reserve;
    if (in_play[player] > pieces_each) {
      throw ParseError(
          concat(player_name(player), " has ", in_play[player], " pieces; the most is 18"));
    }
    state.reserve[player] = static_cast<std::uint8_t>(*reserve);
    state.captured[opponent(player)] = static_cast<std::uint8_t>(pieces_each - in_play[player]);
  }
  State passed = state;
  passed.mover = opponent(state.mover);
  if (is_over(passed)) {
    throw ParseError(
        concat(why_over(passed), ", so ", player_name(state.mover), " cannot be the side to move"));
  }
  return state;
}

std::string Focus::diagram(const State& state) const { return diagram_from(state, 0); }

std::string Focus::diagram_from(const State& state, Player viewer) const {
  std::size_t tallest = 1;
  for (const unsigned stack : state.stacks)
    tallest = std::max<std::size_t>(tallest, height_of(stack));
  const auto text_of = [&](Coordinate cell) {
    if (!on_board(cell)) return std::string();
    const unsigned stack = state.stacks[cell_at(cell)];
    std::string text = stack_text(stack);
    if (stack != empty_stack) text.back() = "RG"[owner_of(stack)];
    return text;
  };
  std::string picture = draw_board(side, side, tallest, text_of, viewer);
  picture += "\nStacks read bottom first; the capital is on top.";
  for (const Player player : {0, 1}) {
    picture += concat('\n', player_name(player), ": ", state.reserve[player], " in reserve, ",
                      state.captured[player], " captured");
  }
  return picture;
}

std::vector<Stack> Focus::pieces(const State& state) const {
  std::vector<Stack> stacks;
  for (std::uint64_t left = state.controlled[0] | state.controlled[1]; left != 0;) {
    const int cell = pop_lowest(left);
    stacks.push_back({name_of(cell), owners_in(state.stacks[cell])});
  }
  return stacks;
}

std::string Focus::why_illegal(const State& state, Move move) const {
  const std::string mover = player_name(state.mover);
  if (move.from == from_reserve) return concat(mover, " has no piece in reserve");
  const std::string from = name_of(move.from);
  if ((state.controlled[state.mover] & bit(move.from)) == 0) {
    return concat(mover, " has no stack on ", from);
  }
  if ((move.from / side == move.to / side) == (move.from % side == move.to % side)) {
    return "a stack moves to another cell of its rank or file";
  }
  return concat("the stack on ", from, " is ", height(state, move.from),
                " high, so it cannot move ", lifted(move), " cells");
}

std::string Focus::why_over(const State& state) const {
  const Player winner = opponent(state.mover);
  if (options_.captures_to_win && state.captured[winner] >= captures_to_win_) {
    return concat(player_name(winner), " has captured ", state.captured[winner], " of the ",
                  captures_to_win_, " needed");
  }
  return concat(player_name(state.mover), " has no stack and no reserve");
}

}  // namespace games
