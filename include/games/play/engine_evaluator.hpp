#pragma once

#include <functional>
#include <optional>
#include <utility>

#include <games/core/moves.hpp>
#include <games/search/bounded_scores.hpp>
#include <games/search/expert.hpp>

namespace games {

namespace detail {

/// From pieces. Raises `InvalidOption` for a NaN.
Score to_score(double pieces);

/// A `NetworkEvaluator` with its type erased, so that a search is not compiled again for it.
template <Game G>
struct BoundNetwork {
  std::function<Score(const G&, const typename G::State&)> evaluate{};
  Pruning pruning{};
  bool is_stronger = false;
  ChanceModel chance_model{};

  template <class E>
  static BoundNetwork of(const G& game, const E& evaluator) {
    return {[copy = evaluator](const G& searched, const typename G::State& state) mutable {
              return copy.evaluate(searched, state);
            },
            evaluator.search_pruning(game), evaluator.network().is_stronger(),
            evaluator.network().chance_model()};
  }
};

/// The network's pruning, with the expert's settings for captures and repetitions.
Pruning network_pruning(const Pruning& expert, Pruning network);

}  // namespace detail

/// What an engine gives its searcher: the game's expert, perhaps with a network or a user's
/// function in place of its evaluation. It has every hook that a search uses, with a neutral
/// default where the expert has none. Since one type serves all cases, each search is compiled once
/// for a game.
template <Game G, class Expert = NoExpert>
class EngineEvaluator {
 public:
  using State = typename G::State;

  /// A score for the state's mover, where 1 is about a piece.
  using Evaluate = std::function<double(const State&)>;

  static_assert(
      Evaluator<Expert, G> || !requires { &Expert::evaluate; },
      "an expert's evaluate must take (game, state), and return a Score");
  static_assert(detail::expert_hooks_checked<Expert, G>);

  explicit EngineEvaluator(Expert expert = {}, Evaluate evaluate = {}, bool may_probe = true,
                           bool uses_bounds = true)
      : expert_(std::move(expert)),
        evaluate_(std::move(evaluate)),
        may_probe_(may_probe),
        uses_bounds_(may_probe && uses_bounds) {}

  Expert& expert() { return expert_; }
  const Expert& expert() const { return expert_; }

  /// For the library's own use.
  const detail::BoundNetwork<G>& network() const { return network_; }
  /// For the library's own use.
  void use_network(detail::BoundNetwork<G> network) { network_ = std::move(network); }

  /// Whether there is an expert's evaluation, a network or a function. If not, `evaluate` is of no
  /// use.
  bool has_evaluation_for(const G& game) const {
    return evaluate_ || network_.evaluate || detail::evaluates(expert_, game);
  }

  Score evaluate(const G& game, const State& state) {
    if (network_.evaluate) return network_.evaluate(game, state);
    if (evaluate_) [[unlikely]] {
      return users_score(state);
    }
    if constexpr (Evaluator<Expert, G>) return expert_.evaluate(game, state);
    return 0;
  }

  bool is_slow() const { return evaluate_ || detail::is_slow(expert_); }

  bool is_worth_probing() const {
    return Oracle<Expert, G> && may_probe_ && detail::worth_probing(expert_);
  }

  std::optional<Exact> probe([[maybe_unused]] const G& game,
                             [[maybe_unused]] const State& state) const {
    if constexpr (Oracle<Expert, G>) {
      if (is_worth_probing()) return expert_.probe(game, state);
    }
    return std::nullopt;
  }

  [[gnu::always_inline]] ValueBounds value_bounds(const G& game, const State& state) const {
    return uses_bounds_ ? detail::bounds_of(expert_, game, state) : ValueBounds{};
  }

  int move_priority(const G& game, const State& state, typename G::Move move) const {
    return detail::priority_of(expert_, game, state, move);
  }

  template <class Visit>
  void for_each_candidate(const G& game, const State& state, Visit&& visit) const {
    if constexpr (hooks::ForEachCandidate<Expert, G>) {
      expert_.for_each_candidate(game, state, visit);
    } else {
      game.for_each_move(state, visit);
    }
  }

  Pruning search_pruning(const G& game) const {
    const Pruning pruning = detail::pruning_of(expert_, game);
    return network_.evaluate ? detail::network_pruning(pruning, network_.pruning) : pruning;
  }

 private:
  [[gnu::noinline]] Score users_score(const State& state) const {
    return detail::to_score(evaluate_(state));
  }

  Expert expert_;
  Evaluate evaluate_;
  detail::BoundNetwork<G> network_;
  bool may_probe_;
  bool uses_bounds_;
};

/// Where the candidates are all the moves, a search need not compile the move generator twice.
template <Game G, class Expert>
inline constexpr bool detail::has_candidates<EngineEvaluator<G, Expert>, G> =
    detail::has_candidates<Expert, G>;

template <Game G, class Expert>
inline constexpr bool detail::has_value_bounds<EngineEvaluator<G, Expert>, G> =
    detail::has_value_bounds<Expert, G>;

}  // namespace games
