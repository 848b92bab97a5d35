#pragma once

#include <array>

#include <games/engines/sixteen_soldiers/endgames.hpp>
#include <games/engines/sixteen_soldiers/fortresses.hpp>
#include <games/engines/sixteen_soldiers/network.hpp>
#include <games/search/expert.hpp>
#include <games/search/pruning.hpp>

namespace games {

/// The expert for Sixteen Soldiers. It has a network for each capture rule, and knows fortresses.
/// It also has the hooks `use`, `is_worth_probing`, `probe`, `advise` and `solve`, which consult
/// endgame tablebases if it is given them.
class SixteenSoldiersExpert : public detail::soldiers::Endgames {
 public:
  SixteenSoldiersExpert() = default;
  /// For the library's own tuning programs.
  explicit SixteenSoldiersExpert(const detail::soldiers::QuantizedNetwork& for_optional_captures)
      : for_optional_captures_(for_optional_captures) {}

  Score evaluate(const SixteenSoldiers& game, const SixteenSoldiers::State& state) const {
    return game.options().capture == sixteen_soldiers::Capture::optional
               ? for_optional_captures_.evaluate(game, state)
               : evaluate_for_compulsory_captures(game, state);
  }

  /// A side in a fortress cannot lose. A compulsory capture could force a guard out of one.
  [[gnu::always_inline]] ValueBounds value_bounds(const SixteenSoldiers& game,
                                                  const SixteenSoldiers::State& state) const {
    using detail::soldiers::holds_fortress;
    if (game.options().capture != sixteen_soldiers::Capture::optional) return {};
    return {.at_least = {holds_fortress(state.own, state.enemy) ? 0 : -1},
            .at_most = {holds_fortress(state.enemy, state.own) ? 0 : 1}};
  }

  Pruning search_pruning(const SixteenSoldiers& game) const;
  ChanceModels chance_models(const SixteenSoldiers& game) const;

  /// Root noise of nearly a soldier, since even shallow searches would otherwise mostly draw.
  void adjust_handicap(int level, Handicap& handicap) const {
    handicap.noise = std::array{950, 950, 650, 350}.at(level - 1);
  }

 private:
  static Score evaluate_for_compulsory_captures(const SixteenSoldiers& game,
                                                const SixteenSoldiers::State& state);

  detail::soldiers::OptionalCapturesEvaluator for_optional_captures_;
};

}  // namespace games
