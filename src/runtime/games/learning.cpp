#include "runtime/games/learning.hpp"

#include <games/rules/battleship/encoding.hpp>
#include <games/rules/focus/encoding.hpp>
#include <games/rules/paratrooper/encoding.hpp>
#include <games/rules/sixteen_soldiers/encoding.hpp>
#include <games/rules/tac_tickle/encoding.hpp>
#include <games/rules/wythoff/encoding.hpp>
#include <games/runtime/learning_models.hpp>

namespace games::detail {

namespace {

/// Keeps the fleets that were given.
class BattleshipLearning final : public LearningModel<Battleship> {
  Dealer dealer(const Match& match, const Options& given, const Stop& stop) const override {
    auto fleets = OptionReader(given).texts("fleets");
    fleets.resize(2);
    const Battleship::State first = typed(match).state();
    if (fleets[0] && fleets[1]) return [first](Random&) { return first; };
    Random any(0);
    game(match).deal(any, {}, stop);  // The first deal is the slow one, and must hear the stop.
    return [=, rules = game(match)](Random& random) {
      Battleship::State state = rules.deal(random);
      for (const Player player : {0, 1}) {
        if (fleets[player]) state.ships[player] = first.ships[player];
      }
      return state;
    };
  }
};

}  // namespace

std::shared_ptr<const AnyLearning> builtin_learning(std::string_view name) {
  if (name == "battleship") return std::make_shared<BattleshipLearning>();
  if (name == "focus") return describe_learning<Focus>();
  if (name == "paratrooper") return describe_learning<Paratrooper, LargeParatrooper>();
  if (name == "sixteen_soldiers") return describe_learning<SixteenSoldiers>();
  if (name == "tac_tickle") return describe_learning<TacTickle>();
  if (name == "wythoff") return describe_learning<Wythoff>();
  return nullptr;
}

}  // namespace games::detail
