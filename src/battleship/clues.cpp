#include <games/core/text.hpp>
#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

std::string answer_text(Mark mark) {
  if (mark == Mark::hit) return "hit";
  if (mark == Mark::sunk) return "sunk";
  const auto number = number_of(mark);
  return number ? concat("miss ", *number) : "miss";
}

}  // namespace games::detail::battleship
