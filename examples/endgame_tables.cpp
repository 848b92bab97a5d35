#include <games/engines/sixteen_soldiers/tables.hpp>

int main() {
  const auto tables = games::sixteen_soldiers::Tables::build("endings", {.pieces = 4});
  const games::SixteenSoldiers game;
  const auto state = game.parse_state("b../.../...../...../...../w..../...../.../w.. w");
  return tables->probe(game, state) == games::Exact{.value = 1, .distance = 31} ? 0 : 1;
}
