#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>

#include <games/play/settings.hpp>
#include <games/search/alpha_beta.hpp>
#include <games/search/mcts.hpp>
#include <games/search/minimax.hpp>

namespace games::detail {

/// An expert as a search sees it, perhaps with a user's function in place of its evaluation. One
/// type serves both, so each search is compiled once for a game.
template <Game G, class Expert>
struct EngineEvaluator : Expert {
  using State = typename G::State;

  std::function<double(const State&)> custom{};
  bool probes = true;

  bool is_slow() const {
    if constexpr (hooks::IsSlow<Expert>) return custom || Expert::is_slow();
    return static_cast<bool>(custom);
  }

  Score evaluate(const G& game, const State& state) {
    if (custom) [[unlikely]] {
      return custom_score(state);
    }
    if constexpr (Evaluator<Expert, G>) return Expert::evaluate(game, state);
    return 0;
  }

  bool is_worth_probing() const { return probes && worth_probing<Expert>(*this); }

 private:
  [[gnu::noinline]] Score custom_score(const State& state) const {
    const double score = custom(state);
    if (std::isnan(score)) throw InvalidOption("evaluate must return a number, not NaN");
    constexpr double most = max_evaluation - piece_score;
    return static_cast<Score>(std::lround(std::clamp(score * piece_score, -most, most)));
  }
};

/// Turns an engine's settings into a search, and keeps that search's memory between moves.
template <Game G, class Expert>
class Thinker {
 public:
  using Move = typename G::Move;
  using Result = BasicAnalysis<Move>;
  using Request = BasicAnalysisRequest<Move>;

  static_assert(
      Evaluator<Expert, G> || !requires { &Expert::evaluate; },
      "an expert's evaluate must take (game, state), and return a Score");
  static_assert(expert_hooks_checked<Expert, G>);

  /// The settings must be `checked`.
  Thinker(G game, Expert expert, EngineSettings settings,
          std::function<double(const typename G::State&)> custom = {})
      : game_(std::move(game)),
        evaluator_{{std::move(expert)}, std::move(custom)},
        settings_(std::move(settings)) {
    evaluator_.probes = uses_knowledge() || settings_.tables;
    if constexpr (hooks::Use<Expert>) {
      if (settings_.tables) evaluator_.use(settings_.tables);
    }
  }

  const G& game() const { return game_; }

  /// `known` is a `History`, or in a game with secrets a `View`. `call` numbers the engine's moves.
  template <class Known>
  Result think(const Known& known, const Request& request, const Stop& stop, std::uint64_t call) {
    check_turn(known);
    Limits limits{settings_.depth, settings_.nodes, settings_.seconds};
    if (settings_.level == max_level && !limits.depth && !limits.nodes && !limits.seconds) {
      limits.seconds = 1;
    }
    limits.stop = stop.after(limits.seconds);
    if (auto advice = consult(known, limits, request.all_moves)) {
      if (advice->line.empty()) advice->line = {advice->best_move};
      if (request.on_progress) request.on_progress(*advice);
      return *std::move(advice);
    }

    Random random(hash_of(*settings_.seed, call));
    if (settings_.algorithm == Algorithm::random) return pick_at_random(known, request, random);
    if constexpr (HiddenGame<G>) {
      const auto state = imagine(known, random, limits.stop);
      if (!state) return pick_at_random(known, request, random);
      const History<G> imagined(game_, *state);
      Request inner{request.all_moves};
      if (request.on_progress)
        inner.on_progress = [&](const Result& found) { request.on_progress(unproved(found)); };
      return unproved(search(imagined, limits, inner, random.next()));
    } else {
      return search(known, limits, request, random.next());
    }
  }

  /// The only move there is, which needs no thought.
  template <class Known>
  std::optional<Move> forced_move(const Known& known) const {
    check_turn(known);
    if (count_moves(game_, position_of(known)) != 1) return std::nullopt;
    return legal_moves(game_, position_of(known)).front();
  }

 private:
  using Evaluation = EngineEvaluator<G, Expert>;

  template <class Known>
  static const auto& position_of(const Known& known) {
    if constexpr (HiddenGame<G>) {
      return known;
    } else {
      return known.state();
    }
  }

  template <class Known>
  void check_turn(const Known& known) const {
    bool over = is_over(game_, position_of(known));
    if constexpr (!HiddenGame<G>) over = over || known.is_over(game_);
    if (over) throw IllegalMove("the game is over, so there is no move to choose");
    if constexpr (requires { known.player; }) {
      if (known.player != game_.to_move(known)) {
        throw IllegalMove(
            concat("this is player ", known.player, "'s view, but the other is to move"));
      }
    }
  }

  /// Nothing if the time ran out first.
  template <class View>
  std::optional<typename G::State> imagine(const View& view, Random& random,
                                           [[maybe_unused]] const Stop& stop) const {
    if constexpr (StoppableHiddenGame<G>) {
      try {
        return game_.imagine(view, random, stop);
      } catch (const Stopped&) {
        return std::nullopt;
      }
    } else {
      return game_.imagine(view, random);
    }
  }

  /// What holds in one imagined state is no proof.
  static Result unproved(Result found) {
    const auto doubted = [](double score) {
      return std::abs(score) > win_score / 2 ? std::copysign(1.0, score) : score;
    };
    found.score = doubted(found.score);
    for (auto& scored : found.scores) scored.second = doubted(scored.second);
    return found;
  }

  bool uses_knowledge() const {
    return settings_.algorithm == Algorithm::automatic && !evaluator_.custom;
  }

  template <class Known>
  std::optional<Result> consult([[maybe_unused]] const Known& known, const Limits& limits,
                                bool all_moves) {
    Consultation question{.level = settings_.level,
                          .seed = *settings_.seed,
                          .limits = limits,
                          .threads = settings_.threads,
                          .all_moves = all_moves};
    question.memory = settings_.memory.value_or(question.memory);
    if constexpr (hooks::Advise<Expert, G>) {
      if (uses_knowledge()) return evaluator_.advise(game_, known, question);
    }
    return std::nullopt;
  }

  template <class Known>
  Result pick_at_random(const Known& known, const Request& request, Random& random) const {
    const Move move = *random_move(game_, position_of(known), random);
    Result result{.best_move = move, .line = {move}};
    if (request.all_moves) {
      for (const Move other : legal_moves(game_, position_of(known)))
        result.scores.emplace_back(other, 0);
    }
    return result;
  }

  Result search(const History<G>& history, Limits limits, const Request& request,
                std::uint64_t seed) {
    const bool can_evaluate = Evaluator<Expert, G> || evaluator_.custom;
    const bool grows_tree =
        settings_.algorithm == Algorithm::mcts ||
        (settings_.algorithm == Algorithm::automatic && !can_evaluate && !limits.depth);
    Handicap handicap = handicap_of(settings_.level);
    if constexpr (hooks::AdjustHandicap<Expert>) {
      if (settings_.level < max_level && !evaluator_.custom) {
        evaluator_.adjust_handicap(settings_.level, handicap);
      }
    }
    if (grows_tree) {
      if (!limits.nodes) limits.nodes = handicap.simulations;
      if (!limits.nodes && !limits.seconds) limits.seconds = 1;
      return tree_search().analyze(history, limits, request, seed);
    }
    if (!limits.depth && !limits.nodes) {
      limits.depth = handicap.depth;
      limits.nodes = handicap.nodes;
    }
    // A user's function at a user's depth scores those very positions, as in a textbook.
    const auto captures = evaluator_.custom && settings_.depth ? 0 : handicap.quiescence_depth;
    if (settings_.algorithm == Algorithm::minimax) {
      return minimax(game_, history, evaluator_, limits, request,
                     captures.value_or(default_capture_depth));
    }
    Result found = alpha_beta(handicap.noise, captures).analyze(history, limits, request, seed);
    // With a user's function each search starts afresh, so its memory need not be held meanwhile.
    if (evaluator_.custom) alpha_beta_.reset();
    return found;
  }

  AlphaBeta<G, Evaluation>& alpha_beta(Score noise, std::optional<int> capture_depth) {
    if (!alpha_beta_) {
      // The margins of a selective search are in pieces, and a user's function need not be.
      const bool full_width =
          evaluator_.custom || (settings_.algorithm == Algorithm::alphabeta && settings_.depth);
      AlphaBetaSettings chosen{!full_width, capture_depth,
                               full_width && settings_.level == max_level ? 0 : noise,
                               settings_.threads};
      chosen.memory = settings_.memory.value_or(chosen.memory);
      alpha_beta_.emplace(game_, evaluator_, chosen);
    }
    return *alpha_beta_;
  }

  Mcts<G, Evaluation>& tree_search() {
    if (!tree_search_) {
      MctsSettings chosen{.threads = settings_.threads};
      chosen.memory = settings_.memory.value_or(chosen.memory);
      // Where pieces can shuffle for ever, a long random playout says less than the evaluation.
      if (LoopingGame<G> && Evaluator<Expert, G>) chosen.rollout_moves = 4;
      if (evaluator_.custom) chosen.rollout_moves = 0;
      tree_search_.emplace(game_, evaluator_, chosen);
    }
    return *tree_search_;
  }

  G game_;
  Evaluation evaluator_;
  EngineSettings settings_;
  std::optional<AlphaBeta<G, Evaluation>> alpha_beta_;
  std::optional<Mcts<G, Evaluation>> tree_search_;
};

}  // namespace games::detail
