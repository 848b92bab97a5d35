#include <utility>

#include "runtime/games/learning.hpp"
#include "runtime/games/list.hpp"

namespace games {

const Registry& Registry::builtin() {
  static const Registry six = [] {
    using namespace detail;
    Registry registry;
    for (const auto entry : {battleship_entry, focus_entry, paratrooper_entry,
                             sixteen_soldiers_entry, tac_tickle_entry, wythoff_entry}) {
      GameEntry game = entry();
      game.learning = builtin_learning(game.name);
      registry.add(std::move(game));
    }
    return registry;
  }();
  return six;
}

std::vector<std::string> names() { return Registry::builtin().names(); }

}  // namespace games
