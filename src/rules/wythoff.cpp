#include <games/core/error.hpp>
#include <games/rules/wythoff.hpp>

#include "rules/notation.hpp"

namespace games {

namespace {

using namespace detail;

constexpr std::string_view separators = " \t\r\n,;()[]";

std::optional<std::uint64_t> parse_stones(std::string_view text) {
  const auto number = parse_integer(text);
  if (!number || *number < 0 || static_cast<std::uint64_t>(*number) > wythoff::max_pile) {
    return std::nullopt;
  }
  return *number;
}

}  // namespace

Wythoff::Wythoff(Options options) : options_(options) {
  for (const std::uint64_t pile : options.piles) {
    if (pile > wythoff::max_pile) {
      throw InvalidOption(concat("piles hold at most 2^62 stones each, not ", pile));
    }
  }
}

std::string Wythoff::format_move(Move move) const { return concat(move.a, ',', move.b); }

Wythoff::Move Wythoff::parse_move(std::string_view text) const {
  const std::string folded = text.size() < 1000 ? fold(text) : "";
  if (const auto ambiguity = thousands_ambiguity(folded)) throw IllegalMove(*ambiguity);
  const auto words = split(folded, separators);
  if (words.size() != 2 || !parse_stones(words[0]) || !parse_stones(words[1])) {
    throw IllegalMove(concat(quote(text), " is not a move: write the stones to take from each",
                             " pile, like 3,0 or 0,2 or 4,4"));
  }
  return {*parse_stones(words[0]), *parse_stones(words[1])};
}

std::string Wythoff::format_state(const State& state) const {
  return concat(state.a, ' ', state.b, state.mover == 1 ? " 1" : "");
}

Wythoff::State Wythoff::parse_state(std::string_view text) const {
  if (const auto ambiguity = thousands_ambiguity(fold(text.substr(0, 1000))))
    throw ParseError(*ambiguity);
  const std::string spaced = join(split(text.substr(0, 1 << 16), separators), " ");
  const auto words = position_words(spaced, 2, 3, "13 21");
  for (const auto& pile : {words[0], words[1]}) {
    if (!parse_stones(pile)) {
      throw ParseError(concat("a pile holds from 0 to 2^62 stones, not ", quote(pile)));
    }
  }
  return {*parse_stones(words[0]), *parse_stones(words[1]),
          words.size() == 3 ? parse_mover(words[2], "01") : 0};
}

std::string Wythoff::diagram(const State& state) const {
  const std::size_t digits = concat(std::max(state.a, state.b)).size();
  const auto pile = [digits](std::string_view name, std::uint64_t stones) {
    constexpr std::uint64_t max_stones_shown = 50;
    std::string line = concat(name, std::string(digits - concat(stones).size(), ' '), stones);
    for (std::uint64_t stone = 0; stone < std::min(stones, max_stones_shown); ++stone) {
      line += stone % 5 == 0 ? " o" : "o";
    }
    return stones > max_stones_shown ? line + " ..." : line;
  };
  return concat(pile("First pile:  ", state.a), '\n', pile("Second pile: ", state.b));
}

std::string Wythoff::why_illegal(const State& state, Move move) const {
  if (move.a > state.a) return concat("the first pile has only ", state.a);
  if (move.b > state.b) return concat("the second pile has only ", state.b);
  if (move == Move{0, 0}) return "take at least one stone";
  return "take from one pile, or the same number from both";
}

std::string Wythoff::why_over(const State& state) const {
  return concat("player ", opponent(state.mover), " took the last stone");
}

}  // namespace games
