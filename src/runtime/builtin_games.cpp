#include <games/runtime/builtin_games.hpp>

#include "runtime/games/entry.hpp"

namespace games {

const Registry& Registry::builtin() {
  static const Registry six = [] {
    Registry registry;
    detail::for_each_builtin_game(
        [&]<class Expert, class... Types>(detail::BuiltinGame<Expert, Types...>) {
          registry.add(detail::builtin_entry<Expert>());
        });
    return registry;
  }();
  return six;
}

std::vector<std::string> names() { return Registry::builtin().names(); }

}  // namespace games
