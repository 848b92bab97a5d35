#pragma once

// An expert is what is known about one game, in a copyable object that searches and engines
// consult. Every member is optional. `Evaluator` and `Oracle` are two; the others are the concepts
// below, and docs/hooks.md says what each must do.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include <games/core/history.hpp>
#include <games/core/hooks.hpp>
#include <games/core/knowledge.hpp>
#include <games/search/analysis.hpp>
#include <games/search/job_search.hpp>
#include <games/search/pruning.hpp>
#include <games/search/solution.hpp>

namespace games {

/// The level at which an engine plays at full strength.
inline constexpr int max_level = 5;

/// The greatest magnitude that an expert's `move_priority` may have.
inline constexpr int max_move_priority = 10'000;

/// What an engine asks of `advise`. The game is not over.
struct Consultation {
  int level = max_level;
  std::uint64_t seed = 0;  ///< The engine's seed: the same at every move.
  /// The limits that the user set; at the top level, a second if there are none. `limits.stop` also
  /// fires when the time is up. Advice must still come, or be declined, promptly after that.
  Limits limits{};
  std::size_t memory = std::size_t{1} << 30;  ///< The limit, in bytes.
  int threads = 1;
  bool all_moves = false;  ///< Whether the advice should fill in `scores`.
  /// How many `lines` are wanted. Where advice has none, the engine makes them from its `scores`.
  int lines = 0;
};

/// What a level means to a search. If the user sets a depth or nodes, neither `depth` nor `nodes`
/// here applies.
struct Handicap {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<std::uint64_t> simulations{};  ///< For tree search.
  std::optional<int> quiescence_depth{};
  Score noise = 0;  ///< Root noise: each move gets a random bonus of up to this.
};

namespace detail {

/// What the mover knows: a history, or in a game with secrets a view.
template <class G>
using KnownToMover = std::conditional_t<HiddenGame<G>, typename KnownPosition<G>::Type, History<G>>;

template <class Key, class G>
concept KeyFor = (HashedGame<G> && std::same_as<Key, typename G::State>) ||
                 (SmallValue<Key> && std::has_unique_object_representations_v<Key>);

}  // namespace detail

namespace hooks {

/// `move_priority` helps to order the moves, highest first. It orders the captures among
/// themselves, and is added to the history score of the other moves. It stays within
/// `max_move_priority`.
template <class E, class G>
concept MovePriority = requires(const E& expert, const G& game, const typename G::State& state,
                                typename G::Move move) {
  { expert.move_priority(game, state, move) } -> std::convertible_to<int>;
};

/// `for_each_candidate` lists the moves, one at least, that a selective search tries below the
/// root. Captures are tried in any case. A proof is then only as sound as that choice.
template <class E, class G, class Visit = detail::AnyVisitor>
concept ForEachCandidate =
    requires(const E& expert, const G& game, const typename G::State& state, Visit& visit) {
      expert.for_each_candidate(game, state, visit);
    };

/// `value_bounds` gives what is certain of an unfinished position's value. It is asked at every
/// node, so it must be quick.
template <class E, class G>
concept ValueBoundsFor = requires(const E& expert, const G& game, const typename G::State& state) {
  { expert.value_bounds(game, state) } -> std::convertible_to<ValueBounds>;
};

/// `for_each_undominated` lists the moves that the solver must try. One of them must be a best
/// move, in value and in distance.
template <class E, class G, class Visit = detail::AnyVisitor>
concept ForEachUndominated =
    requires(const E& expert, const G& game, const typename G::State& state, Visit& visit) {
      expert.for_each_undominated(game, state, visit);
    };

/// `exact_key` gives a position's key in the solver's table: a state, or any other small value that
/// has no padding. Positions with equal keys must have the same value and distance for their
/// movers.
template <class E, class G>
concept ExactKey = requires(const E& expert, const G& game, const typename G::State& state) {
  { expert.exact_key(game, state) } -> detail::KeyFor<G>;
};

/// `search_pruning` sets the parameters of a selective search.
template <class E, class G>
concept SearchPruning = requires(const E& expert, const G& game) {
  { expert.search_pruning(game) } -> std::convertible_to<Pruning>;
};

/// `has_evaluation_for` says whether `evaluate` means anything for this game's options.
template <class E, class G>
concept HasEvaluationFor = requires(const E& expert, const G& game) {
  { expert.has_evaluation_for(game) } -> std::convertible_to<bool>;
};

/// `chance_models` says how scores become chances, as `calibrate` has fitted it.
template <class E, class G>
concept ChanceModelsFor = requires(const E& expert, const G& game) {
  { expert.chance_models(game) } -> std::convertible_to<ChanceModels>;
};

/// `adjust_handicap` changes what levels 1 to 4 mean. It is handed the usual values before each
/// search, and may also change the expert, to evaluate less well.
template <class E>
concept AdjustHandicap = requires(E& expert, int level, Handicap& handicap) {
  expert.adjust_handicap(level, handicap);
} && !requires(E& expert, int level) {
  expert.adjust_handicap(level, Handicap{});  // It would change only a copy.
};

/// `is_slow` makes the search look at the clock at every node.
template <class E>
concept IsSlow = requires(const E& expert) {
  { expert.is_slow() } -> std::convertible_to<bool>;
};

/// `is_worth_probing` says whether `probe` has anything to look up at all.
template <class E>
concept IsWorthProbing = requires(const E& expert) {
  { expert.is_worth_probing() } -> std::convertible_to<bool>;
};

/// `use` takes the endgame tables that an engine or a solver was given, or raises an error.
template <class E>
concept Use =
    requires(E& expert, const std::shared_ptr<const EndgameTables>& tables) { expert.use(tables); };

/// `advise` picks the move itself, or returns nothing to leave it to the search. It is given a
/// `History` or, in a game with secrets, the mover's view.
template <class E, class G>
concept Advise = requires(E& expert, const G& game, const detail::KnownToMover<G>& known,
                          Consultation& consultation) {
  {
    expert.advise(game, known, consultation)
  } -> std::convertible_to<std::optional<BasicAnalysis<typename G::Move>>>;
};

/// `solve` solves the position, or returns nothing to leave it to the generic solvers. See also
/// `always_solves`.
template <class E, class G>
concept Solve = requires(const E& expert, const G& game, const typename G::State& state,
                         const SolveSettings& settings) {
  { *expert.solve(game, state, settings) } -> std::convertible_to<BasicSolution<typename G::Move>>;
};

/// `job_search` gives a long proof the game's own search. The game outlives what it returns. A
/// search that is made with a `memory` of 0 is only asked for its branches.
template <class E, class G>
concept JobSearchFor = requires(const E& expert, const G& game, std::size_t memory) {
  { expert.job_search(game, memory) } -> std::convertible_to<std::unique_ptr<JobSearch<G>>>;
};

}  // namespace hooks

namespace detail {

// Each of these asks a hook, or gives its default.

template <class E, class G>
inline constexpr bool has_candidates = hooks::ForEachCandidate<E, G>;

template <class E, Game G>
int priority_of([[maybe_unused]] const E& expert, [[maybe_unused]] const G& game,
                [[maybe_unused]] const typename G::State& state,
                [[maybe_unused]] typename G::Move move) {
  if constexpr (hooks::MovePriority<E, G>) return expert.move_priority(game, state, move);
  return 0;
}

/// It is inlined, so that the compiler can drop the work on a bound that the caller does not use.
template <class E, Game G>
[[gnu::always_inline]] inline ValueBounds bounds_of(
    [[maybe_unused]] const E& expert, [[maybe_unused]] const G& game,
    [[maybe_unused]] const typename G::State& state) {
  if constexpr (hooks::ValueBoundsFor<E, G>) return expert.value_bounds(game, state);
  return {};
}

template <class E, Game G, class Visit>
void for_each_undominated([[maybe_unused]] const E& expert, const G& game,
                          const typename G::State& state, Visit&& visit) {
  if constexpr (hooks::ForEachUndominated<E, G>) {
    expert.for_each_undominated(game, state, visit);
  } else {
    game.for_each_move(state, visit);
  }
}

template <class E>
bool is_slow([[maybe_unused]] const E& expert) {
  if constexpr (hooks::IsSlow<E>) return expert.is_slow();
  return false;
}

template <class E, Game G>
Pruning pruning_of([[maybe_unused]] const E& expert, [[maybe_unused]] const G& game) {
  if constexpr (hooks::SearchPruning<E, G>) return expert.search_pruning(game);
  return {};
}

template <class E, Game G>
bool evaluates([[maybe_unused]] const E& expert, [[maybe_unused]] const G& game) {
  if constexpr (hooks::HasEvaluationFor<E, G>) return expert.has_evaluation_for(game);
  return Evaluator<E, G>;
}

template <class E, Game G>
ChanceModels chance_models_of([[maybe_unused]] const E& expert, [[maybe_unused]] const G& game) {
  if constexpr (hooks::ChanceModelsFor<E, G>) return expert.chance_models(game);
  return {};
}

template <class E>
bool worth_probing([[maybe_unused]] const E& expert) {
  if constexpr (hooks::IsWorthProbing<E>) return expert.is_worth_probing();
  return true;
}

namespace hook_names {
GAMES_DETAIL_HOOK_NAME(evaluate, "Score evaluate(game, state)");
GAMES_DETAIL_HOOK_NAME(probe, "std::optional<Exact> probe(game, state) const");
GAMES_DETAIL_HOOK_NAME(value_bounds, "ValueBounds value_bounds(game, state) const");
GAMES_DETAIL_HOOK_NAME(move_priority, "int move_priority(game, state, move) const");
GAMES_DETAIL_HOOK_NAME(for_each_candidate, "void for_each_candidate(game, state, visit) const");
GAMES_DETAIL_HOOK_NAME(for_each_undominated, "void for_each_undominated(game, state, visit) const");
GAMES_DETAIL_HOOK_NAME(exact_key, "Key exact_key(game, state) const, for a Key with no padding");
GAMES_DETAIL_HOOK_NAME(search_pruning, "Pruning search_pruning(game) const");
GAMES_DETAIL_HOOK_NAME(adjust_handicap, "void adjust_handicap(int level, Handicap&)");
GAMES_DETAIL_HOOK_NAME(has_evaluation_for, "bool has_evaluation_for(game) const");
GAMES_DETAIL_HOOK_NAME(chance_models, "ChanceModels chance_models(game) const");
GAMES_DETAIL_HOOK_NAME(is_slow, "bool is_slow() const");
GAMES_DETAIL_HOOK_NAME(is_worth_probing, "bool is_worth_probing() const");
GAMES_DETAIL_HOOK_NAME(use, "void use(const std::shared_ptr<const EndgameTables>&)");
GAMES_DETAIL_HOOK_NAME(
    advise, "std::optional<BasicAnalysis<Move>> advise(game, history or view, consultation)");
GAMES_DETAIL_HOOK_NAME(solve,
                       "std::optional<BasicSolution<Move>> solve(game, state, settings) const");
GAMES_DETAIL_HOOK_NAME(job_search, "std::unique_ptr<JobSearch<G>> job_search(game, memory) const");
}  // namespace hook_names

/// The first of an expert's members that is ignored, as a message; or null.
template <class E, Game G>
constexpr const char* expert_hook_fault() {
  namespace name = hook_names;
  return first_fault({
      any_fault<name::evaluate, E, Evaluator<E, G>>,
      any_fault<name::probe, E, Oracle<E, G>>,
      any_fault<name::value_bounds, E, hooks::ValueBoundsFor<E, G>>,
      any_fault<name::move_priority, E, hooks::MovePriority<E, G>>,
      any_fault<name::for_each_candidate, E, hooks::ForEachCandidate<E, G>>,
      any_fault<name::for_each_undominated, E, hooks::ForEachUndominated<E, G>>,
      any_fault<name::exact_key, E, hooks::ExactKey<E, G>>,
      any_fault<name::search_pruning, E, hooks::SearchPruning<E, G>>,
      any_fault<name::adjust_handicap, E, hooks::AdjustHandicap<E>>,
      any_fault<name::has_evaluation_for, E, hooks::HasEvaluationFor<E, G>>,
      any_fault<name::chance_models, E, hooks::ChanceModelsFor<E, G>>,
      any_fault<name::is_slow, E, hooks::IsSlow<E>>,
      any_fault<name::is_worth_probing, E, hooks::IsWorthProbing<E>>,
      any_fault<name::use, E, hooks::Use<E>>,
      any_fault<name::advise, E, hooks::Advise<E, G>>,
      any_fault<name::solve, E, hooks::Solve<E, G>>,
      any_fault<name::job_search, E, hooks::JobSearchFor<E, G>>,
  });
}

/// Naming this in a template makes the compiler warn of the expert's ignored members.
template <class E, Game G>
inline constexpr bool expert_hooks_checked = (expert_hook_fault<E, G>(), true);

}  // namespace detail

}  // namespace games
