#pragma once

// The one list of the built-in games.

#include <games/engines/battleship.hpp>
#include <games/engines/focus.hpp>
#include <games/engines/paratrooper.hpp>
#include <games/engines/sixteen_soldiers.hpp>
#include <games/engines/tac_tickle.hpp>
#include <games/engines/wythoff.hpp>

namespace games::detail {

/// A game's expert, and each type that its matches can have.
template <class Expert, Game... Types>
struct BuiltinGame {};

template <class Visit>
constexpr void for_each_builtin_game(const Visit& visit) {
  visit(BuiltinGame<BattleshipExpert, Battleship>{});
  visit(BuiltinGame<FocusExpert, Focus>{});
  visit(BuiltinGame<ParatrooperExpert, Paratrooper, LargeParatrooper>{});
  visit(BuiltinGame<SixteenSoldiersExpert, SixteenSoldiers>{});
  visit(BuiltinGame<TacTickleExpert, TacTickle>{});
  visit(BuiltinGame<WythoffExpert, Wythoff>{});
}

}  // namespace games::detail
