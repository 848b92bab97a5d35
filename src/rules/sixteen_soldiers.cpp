#include <algorithm>
#include <cstdlib>

#include <games/core/error.hpp>
#include <games/rules/sixteen_soldiers.hpp>

#include "rules/notation.hpp"

namespace games {

namespace {

using namespace detail;
using namespace detail::soldiers;
using State = SixteenSoldiers::State;

int point_at(Coordinate cell) { return files * cell.rank + cell.file; }
std::string name_of(int point) { return cell_name(point % files, point / files); }

bool on_board(Coordinate cell) {
  return cell.file < files && cell.rank < ranks && (points & bit(point_at(cell))) != 0;
}

std::optional<Player> owner_at(const State& state, int point) {
  if ((state.own & bit(point)) != 0) return state.mover;
  if ((state.enemy & bit(point)) != 0) return opponent(state.mover);
  return std::nullopt;
}

char letter_at(const State& state, int point) { return "wb."[owner_at(state, point).value_or(2)]; }

std::array<std::uint64_t, 2> parse_armies(std::string_view board) {
  std::array<std::uint64_t, 2> armies{};
  const auto texts = board_ranks(board, ranks);
  for (int rank = 0; rank < ranks; ++rank) {
    std::uint64_t left = points & (bit(files) - 1) << (files * rank);
    check_rank(texts[rank], rank, std::popcount(left), "wb.");
    for (const char letter : texts[rank]) {
      const int point = pop_lowest(left);
      if (letter != '.') armies[letter == 'b'] |= bit(point);
    }
  }
  return armies;
}

bool is_stop(std::string_view text) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  return text.size() < 100 && std::ranges::none_of(text, is_digit) && name_key(text) == "stop";
}

/// A move from each point to the next. In `c3xc5 c5xe5` the middle point stands twice.
std::vector<SixteenSoldiers::Move> moves_along(const std::vector<Coordinate>& cells) {
  std::vector<SixteenSoldiers::Move> moves;
  for (std::size_t to = 1; to < cells.size(); ++to) {
    const bool is_inner = to > 1 && to + 1 < cells.size();
    if (is_inner && point_at(cells[to - 1]) == point_at(cells[to])) continue;
    moves.push_back({static_cast<std::uint8_t>(point_at(cells[to - 1])),
                     static_cast<std::uint8_t>(point_at(cells[to]))});
  }
  return moves;
}

}  // namespace

std::string SixteenSoldiers::format_move(Move move) const {
  if (move == stop) return "stop";
  return concat(name_of(move.from), is_jump(move) ? 'x' : '-', name_of(move.to));
}

SixteenSoldiers::Move SixteenSoldiers::parse_move(std::string_view text) const {
  if (is_stop(text)) return stop;
  return moves_along(move_cells(text, 2, 2, "c4-c5, c6xc4 or stop", on_board)).front();
}

auto SixteenSoldiers::parse_turn_moves(std::string_view text) const -> std::vector<Move> {
  if (is_stop(text)) return {stop};
  text = trim(text);
  const std::size_t last_word = text.find_last_of(" \t,;") + 1;
  const bool stops = last_word > 0 && is_stop(text.substr(last_word));
  auto moves = moves_along(move_cells(stops ? text.substr(0, last_word) : text, 2, 2 * army_size,
                                      "c4-c5, c6xc4, c3xc5xe5 or stop", on_board));
  if (stops) moves.push_back(stop);
  return moves;
}

std::string SixteenSoldiers::format_state(const State& state) const {
  const std::string board = format_board(files, ranks, "", [&](Coordinate cell) {
    return on_board(cell) ? concat(letter_at(state, point_at(cell))) : "";
  });
  return concat(board, ' ', "wb"[state.mover], in_chain(state) ? " " + name_of(state.jumper) : "");
}

State SixteenSoldiers::parse_state(std::string_view text) const {
  const auto words = position_words(text, 2, 3, format_state(start()));
  const auto armies = parse_armies(words[0]);
  const Player mover = parse_mover(words[1], "wb");
  for (const Player player : {0, 1}) {
    if (const int size = std::popcount(armies[player]); size > army_size) {
      throw ParseError(concat(player_name(player), " has ", size, " soldiers; the most is 16"));
    }
  }
  State state{armies[mover], armies[opponent(mover)], static_cast<std::uint8_t>(mover)};
  if (state.enemy == 0) {
    throw ParseError(concat(player_name(opponent(mover)), " has no soldiers, so ",
                            player_name(mover), " cannot be the side to move"));
  }
  if (words.size() == 3) {
    const auto cells = parse_cells(words[2]);
    if (!cells || cells->size() != 1 || !on_board(cells->front()) ||
        owner_at(state, point_at(cells->front())) != mover) {
      throw ParseError(
          concat("the jumper ", quote(words[2]), " is no soldier of the side to move"));
    }
    state.jumper = static_cast<std::uint8_t>(point_at(cells->front()));
    if (!any(jumps_of(state))) throw ParseError(concat("the jumper on ", words[2], " has no jump"));
  }
  return state;
}

std::string SixteenSoldiers::diagram(const State& state) const { return diagram_from(state, 0); }

std::string SixteenSoldiers::diagram_from(const State& state, Player viewer) const {
  // Points stand four columns and two lines apart, with a stroke between each linked pair.
  const auto seen = [viewer](int point) { return viewer == 0 ? point : files * ranks - 1 - point; };
  const auto column = [&](int point) { return 3 + 4 * (seen(point) % files); };
  const auto row = [&](int point) { return 2 * (ranks - 1 - seen(point) / files); };
  std::vector<std::string> canvas(2 * ranks - 1, std::string(4 * files, ' '));
  for (std::uint64_t left = points; left != 0;) {
    const int from = pop_lowest(left);
    canvas[row(from)][0] = static_cast<char>('1' + from / files);
    const char letter = letter_at(state, from);
    canvas[row(from)][column(from)] = from == state.jumper ? "WB"[state.mover] : letter;
    for (std::uint64_t later = links[from].neighbours & left; later != 0;) {
      const int to = pop_lowest(later);
      const int across = column(to) - column(from);
      const int up = row(from) - row(to);
      if (up == 0) {
        const int length = std::abs(across) - 1;
        canvas[row(from)].replace(std::min(column(from), column(to)) + 1, length, length, '-');
      } else {
        canvas[row(from) - up / 2][column(from) + across / 2] = "\\|/"[across * up / 8 + 1];
      }
    }
  }
  for (std::string& line : canvas) line.erase(line.find_last_not_of(' ') + 1);
  return concat(join(canvas, "\n"),
                viewer == 0 ? "\n   a   b   c   d   e" : "\n   e   d   c   b   a");
}

std::vector<Stack> SixteenSoldiers::pieces(const State& state) const {
  std::vector<Stack> stacks;
  for (std::uint64_t left = state.own | state.enemy; left != 0;) {
    const int point = pop_lowest(left);
    stacks.push_back({name_of(point), {*owner_at(state, point)}});
  }
  return stacks;
}

std::string SixteenSoldiers::why_illegal(const State& state, Move move) const {
  if (move == stop) {
    return in_chain(state) ? "captures are compulsory, so the chain must be finished"
                           : "there is no chain of jumps to stop";
  }
  const std::string from = name_of(move.from);
  const std::string to = name_of(move.to);
  if (in_chain(state) && (move.from != state.jumper || !is_jump(move))) {
    return concat("the soldier on ", name_of(state.jumper), " must jump again",
                  may_stop(state) ? ", or stop" : "");
  }
  if (owner_at(state, move.from) != state.mover) {
    return concat(player_name(state.mover), " has no soldier on ", from);
  }
  if (owner_at(state, move.to)) return concat(to, " is not empty");
  if (is_jump(move)) {
    return concat("there is no enemy on ", name_of((move.from + move.to) / 2), " to jump");
  }
  if ((links[move.from].neighbours & bit(move.to)) == 0) {
    return concat("no step or jump along a line leads from ", from, " to ", to);
  }
  return "captures are compulsory, and there is a jump";
}

std::string SixteenSoldiers::why_over(const State& state) const {
  return concat(player_name(state.mover),
                state.own == 0 ? " has no soldiers left" : " cannot move");
}

}  // namespace games
