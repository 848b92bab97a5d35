#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <games/core/history.hpp>
#include <games/play/any_searcher.hpp>
#include <games/play/engine_evaluator.hpp>
#include <games/play/levels.hpp>
#include <games/play/match.hpp>
#include <games/search/alpha_beta.hpp>
#include <games/search/mcts.hpp>
#include <games/search/minimax.hpp>

namespace games {

/// A player of one game. It asks its `Expert` (see <games/search/expert.hpp>) for advice, and
/// otherwise runs the search that its settings call for. `Engine` wraps it for games by name.
template <Game G, class Expert = NoExpert>
class BasicEngine {
 public:
  using Move = typename G::Move;

  /// Takes the place of the expert's evaluation and advice. It must be safe to call from as many
  /// threads as the engine has.
  using Evaluate = typename EngineEvaluator<G, Expert>::Evaluate;

  explicit BasicEngine(const G& game = {}, EngineSettings settings = {}, Expert expert = {},
                       Evaluate evaluate = {})
      : game_(game),
        settings_(detail::checked(std::move(settings))),
        expert_(std::move(expert)),
        evaluate_(std::move(evaluate)),
        evaluator_(expert_, evaluate_, takes_advice() || settings_.tables) {
    detail::refuse_unbound_network(settings_);
    if constexpr (hooks::Use<Expert>) {
      if (settings_.tables) evaluator_.expert().use(settings_.tables);
    }
    // This raises now, and not at the first search, if the algorithm lacks this game.
    if (settings_.custom_algorithm) settings_.custom_algorithm->template maker<G, Expert>();
  }

  const G& game() const { return game_; }

  /// With the seed filled in.
  const EngineSettings& settings() const { return settings_; }

  /// Evaluates with a `NetworkEvaluator`, in place of the expert. The `automatic` algorithm does so
  /// only if the network `is_stronger`.
  template <Evaluator<G> E>
  void use_network(const E& evaluator) {
    use_network(detail::BoundNetwork<G>::of(evaluator));
  }

  void use_network(detail::BoundNetwork<G> network) {
    if (evaluate_) detail::refuse_two_evaluations();
    evaluator_.use_network(network.is_stronger || !takes_advice() ? std::move(network)
                                                                  : detail::BoundNetwork<G>{});
    searcher_.reset();
  }

  /// A new engine with the same settings, and nothing remembered.
  BasicEngine reseeded(std::uint64_t seed) const {
    EngineSettings settings = settings_;
    settings.seed = seed;
    BasicEngine engine(game_, std::move(settings), expert_, evaluate_);
    engine.evaluator_.use_network(evaluator_.network());
    return engine;
  }

  /// How many searches it has made. Each search's random choices follow from this and the seed.
  std::uint64_t search_count() const { return search_count_; }
  void set_search_count(std::uint64_t count) { search_count_ = count; }

  /// Takes a match of the engine's game, or a view of one. A stopped search still gives a move.
  template <class MatchOrView>
  Move choose(const MatchOrView& match, const Stop& stop = {}) {
    return choose_on_clock(match, std::nullopt, stop);
  }

  /// Given the `time` on its clock, the engine manages it, within its other limits.
  template <class MatchOrView>
  Move choose_on_clock(const MatchOrView& match, const std::optional<TimeLeft>& time,
                       const Stop& stop = {}) {
    const Known& known = known_of(match);
    check_turn(known);
    const auto& position = position_of(known);
    if (count_moves(game_, position) == 1) return legal_moves(game_, position).front();
    return think(known, {}, stop, time).best_move;
  }

  template <class MatchOrView>
  BasicAnalysis<Move> analyze(const MatchOrView& match,
                              const BasicAnalysisRequest<Move>& request = {}, const Stop& stop = {},
                              const std::optional<TimeLeft>& time = std::nullopt) {
    const Known& known = known_of(match);
    check_turn(known);
    return think(known, request, stop, time);
  }

 private:
  using Known = detail::KnownToMover<G>;
  using Result = BasicAnalysis<Move>;
  using Request = BasicAnalysisRequest<Move>;

  template <class MatchOrView>
  static decltype(auto) known_of(const MatchOrView& match) {
    if constexpr (!HiddenGame<G>) {
      return match.history();
    } else if constexpr (std::same_as<MatchOrView, BasicMatch<G>>) {
      return match.view();
    } else {
      return match;
    }
  }

  static const auto& position_of(const Known& known) {
    if constexpr (HiddenGame<G>) {
      return known;
    } else {
      return known.state();
    }
  }

  void check_turn(const Known& known) const {
    if constexpr (HiddenGame<G>) {
      detail::check_unfinished(is_over(game_, known));
      if constexpr (requires { known.player; }) {
        detail::check_viewer_is_mover(known.player, game_.to_move(known));
      }
    } else {
      detail::check_unfinished(known.is_over(game_));
    }
  }

  bool takes_advice() const {
    return settings_.algorithm == Algorithm::automatic && !settings_.custom_algorithm && !evaluate_;
  }

  Result think(const Known& known, const Request& request, const Stop& stop,
               const std::optional<TimeLeft>& time) {
    std::optional<detail::TimeBudget> budget;
    if (time) budget = detail::budget_for(*time, detail::moves_to_go(game_, position_of(known)));
    const Limits limits = detail::limits_for(settings_, budget, stop);
    Consultation consultation = detail::consultation_for(settings_, limits, request.all_moves);
    Random random(hash_of(*settings_.seed, search_count_));
    std::optional<Result> found = advice(known, consultation, request);
    if (!found && settings_.algorithm != Algorithm::random) {
      found = search(known, limits, request, random);
    }
    if (!found) found = pick_at_random(known, request, random);
    ++search_count_;
    return *std::move(found);
  }

  std::optional<Result> advice([[maybe_unused]] const Known& known,
                               [[maybe_unused]] Consultation& consultation,
                               [[maybe_unused]] const Request& request) {
    std::optional<Result> found;
    if constexpr (hooks::Advise<Expert, G>) {
      if (takes_advice()) found = evaluator_.expert().advise(game_, known, consultation);
      if (found && found->line.empty()) found->line = {found->best_move};
      if (found && request.on_progress) request.on_progress(*found);
    }
    return found;
  }

  std::optional<Result> search(const Known& known, const Limits& limits, const Request& request,
                               Random& random) {
    const detail::SearchPlan plan =
        detail::plan_search(settings_, handicap(), limits, evaluation_source(), LoopingGame<G>);
    if (!searcher_) searcher_ = make_searcher(plan);
    auto found = searcher_->analyze(game_, known, plan.limits, request, random);
    // With a user's function each alpha-beta search starts afresh, so its table need not be kept.
    if (evaluate_ && plan.kind == detail::SearchPlan::Kind::alpha_beta) searcher_.reset();
    if (found && settings_.custom_algorithm) {
      if (!is_legal(game_, position_of(known), found->best_move)) {
        detail::refuse_illegal_choice(*settings_.custom_algorithm);
      }
      if (found->line.empty()) found->line = {found->best_move};
      detail::sort_best_first(found->scores);
    }
    return found;
  }

  Result pick_at_random(const Known& known, const Request& request, Random& random) const {
    const Move move = *random_move(game_, position_of(known), random);
    Result result{.best_move = move, .line = {move}};
    if (request.all_moves) {
      for (const Move other : legal_moves(game_, position_of(known))) {
        result.scores.emplace_back(other, 0);
      }
    }
    return result;
  }

  Handicap handicap() {
    Handicap handicap = detail::handicap_of(settings_.level);
    if constexpr (hooks::AdjustHandicap<Expert>) {
      if (settings_.level < max_level && !evaluate_) {
        evaluator_.expert().adjust_handicap(settings_.level, handicap);
      }
    }
    return handicap;
  }

  detail::EvaluationSource evaluation_source() const {
    using enum detail::EvaluationSource;
    if (evaluate_) return user;
    if (evaluator_.network().evaluate) return network;
    return Evaluator<Expert, G> ? expert : none;
  }

  std::unique_ptr<detail::AnySearcher<G>> make_searcher(const detail::SearchPlan& plan) const {
    using detail::erase_searcher;
    const SearcherSettings& chosen = plan.settings;
    switch (plan.kind) {
      case detail::SearchPlan::Kind::alpha_beta:
        return erase_searcher<G>(AlphaBeta(game_, evaluator_, chosen.alpha_beta));
      case detail::SearchPlan::Kind::minimax:
        return erase_searcher<G>(
            Minimax(game_, evaluator_,
                    chosen.alpha_beta.capture_depth.value_or(detail::default_capture_depth)));
      case detail::SearchPlan::Kind::mcts:
        return erase_searcher<G>(Mcts(game_, evaluator_, chosen.mcts));
      case detail::SearchPlan::Kind::custom:
        break;
    }
    return settings_.custom_algorithm->template maker<G, Expert>()(game_, evaluator_, chosen);
  }

  G game_;
  EngineSettings settings_;
  Expert expert_;  ///< As it was given, for `reseeded`.
  Evaluate evaluate_;
  EngineEvaluator<G, Expert> evaluator_;
  std::unique_ptr<detail::AnySearcher<G>> searcher_;  ///< Made for the first search, and kept.
  std::uint64_t search_count_ = 0;
};

}  // namespace games
