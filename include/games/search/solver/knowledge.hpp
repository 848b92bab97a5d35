#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

#include <games/core/moves.hpp>
#include <games/search/expert.hpp>
#include <games/search/solver/scores.hpp>

namespace games::detail::solver {

/// What the rules and an expert say of a position, with no search. Each thread has its own,
/// with its own expert.
template <Game G, class Expert>
class Knowledge {
 public:
  using State = typename G::State;

  /// Without keys there is no transposition table.
  static constexpr bool has_keys = hooks::ExactKey<Expert, G> || HashedGame<G>;

  Knowledge(const G& game, const Expert& expert) : game_(game), expert_(expert) {}

  const G& game() const { return game_; }
  const Expert& expert() const { return expert_; }

  /// Whether a win of unknown length has been scored as if the game ended there.
  bool has_lost_distances() const { return has_lost_distances_; }

  auto table_key([[maybe_unused]] const State& state) const {
    if constexpr (hooks::ExactKey<Expert, G>) {
      return expert_.exact_key(game_, state);
    } else if constexpr (HashedGame<G>) {
      return state;
    } else {
      return std::monostate{};
    }
  }

  template <class Key>
  std::uint64_t hash_of_key([[maybe_unused]] const Key& key) const {
    if constexpr (hooks::ExactKey<Expert, G> && std::has_unique_object_representations_v<Key>) {
      return hash_of_bytes(key);
    } else if constexpr (has_keys) {
      return folded_product(game_.hash(key), golden_gamma);
    } else {
      return 0;
    }
  }

  std::optional<Exact> probe([[maybe_unused]] const State& state) const {
    if constexpr (Oracle<Expert, G>) return expert_.probe(game_, state);
    return std::nullopt;
  }

  Range range_of(const State& state) {
    if (is_over(game_, state)) return as_if_over(final_value(game_, state, game_.to_move(state)));
    const auto [least, most] = bounds_of_unfinished(state);
    if (least.value > 0 || most.value < 0) {
      const Exact& result = least.value > 0 ? least : most;
      if (!result.distance || *result.distance > longest_distance) {
        has_lost_distances_ = true;
        return as_if_over(result.value);
      }
    }
    return {score_of(least.value, least.distance.value_or(1)),
            score_of(most.value, most.distance.value_or(1))};
  }

  /// The same, in a game that `player` wins on reaching a position that they cannot lose.
  Range safety_range_of(const State& state, Player player) const {
    const Player mover = game_.to_move(state);
    const int needed = mover == player ? 0 : 1;
    if (is_over(game_, state))
      return as_if_over(final_value(game_, state, mover) >= needed ? 1 : -1);
    const auto [least, most] = bounds_of_unfinished(state);
    if (least.value >= needed) return as_if_over(1);
    return most.value < needed ? as_if_over(-1) : Range{};
  }

 private:
  /// A longer win counts as one of unknown length. Iterative deepening would not see it until the
  /// horizon reached its end.
  static constexpr int longest_distance = LoopingGame<G> ? 4 : max_proof_depth;

  static Range as_if_over(int value) { return Range::exactly(score_of(value, 0)); }

  ValueBounds bounds_of_unfinished(const State& state) const {
    std::optional<Exact> exact = probe(state);
    if (!exact) return bounds_of(expert_, game_, state);
    if (LoopingGame<G>) exact->distance.reset();  // A table then ends a line as soon as it can.
    return {*exact, *exact};
  }

  const G& game_;
  const Expert& expert_;
  bool has_lost_distances_ = false;
};

template <Game G, class Expert>
using KeyOf =
    decltype(std::declval<Knowledge<G, Expert>>().table_key(std::declval<typename G::State>()));

}  // namespace games::detail::solver
