#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include <games/engines/wythoff.hpp>

#include "engines/wythoff/p_positions.hpp"

namespace games {

namespace {

using namespace detail::wythoff_piles;
using State = Wythoff::State;
using Move = Wythoff::Move;

struct Outcome {
  bool won;
  Wide distance;
  Wide pair;  ///< The index of the P-position that decides the game.
};

Outcome outcome_of(const Wythoff& game, const State& state) {
  const bool misere = game.options().misere;
  const auto target = nearest_p_position<Wide>(state.a, state.b, misere);
  if (!target) return {.won = true, .distance = 0, .pair = 0};
  const bool won = target->a != state.a || target->b != state.b;
  return {won, 2 * target->number + misere + won, target->number};
}

/// For the player who makes the move.
Outcome outcome_of(const Wythoff& game, const State& state, Move move) {
  const Outcome next = outcome_of(game, game.after(state, move));
  return {!next.won, next.distance + 1, next.pair};
}

Exact exact(const Outcome& outcome) {
  const bool fits = outcome.distance <= std::numeric_limits<int>::max();
  return {outcome.won ? 1 : -1,
          fits ? std::optional(static_cast<int>(outcome.distance)) : std::nullopt};
}

double score(Outcome outcome) {
  outcome.distance = std::min<Wide>(outcome.distance, detail::unknown_distance);
  return detail::reported_score(exact(outcome));
}

/// A position with no more moves than this has all of them examined.
constexpr std::uint64_t few_moves = 300;

/// The quickest wins or the longest defences: all of them if there are few moves, or else one.
std::vector<Move> best_moves(const Wythoff& game, const State& state) {
  const Outcome outcome = outcome_of(game, state);
  std::vector<Move> moves;
  if (game.count_moves(state) <= few_moves) {
    moves = legal_moves(game, state);
  } else if (outcome.won) {
    moves = {*wythoff::best_move(state.a, state.b, game.options().misere)};
  } else {
    moves = {state.a > state.b ? Move{1, 0} : Move{0, 1}};
  }
  std::erase_if(moves, [&](Move move) {
    const Outcome kept = outcome_of(game, state, move);
    return kept.won != outcome.won || kept.distance != outcome.distance;
  });
  return moves;
}

/// With large piles the longest defence takes a stone at a time, and would last far too long. The
/// best of a few random moves keeps the piles large, yet ends the game in a few hundred moves.
Move shortened_defence(const Wythoff& game, const State& state, Random& random) {
  std::array<Move, 4> tries{};
  for (Move& move : tries) move = *game.random_move(state, random);
  return std::ranges::max(tries, {},
                          [&](Move move) { return outcome_of(game, state, move).distance; });
}

Move perfect_move(const Wythoff& game, const State& state, Random& random) {
  if (game.count_moves(state) > few_moves && !outcome_of(game, state).won) {
    return shortened_defence(game, state, random);
  }
  return random.pick(best_moves(game, state));
}

struct Skill {
  int pairs_known;             ///< The index of the last P-position that it always recognises.
  double chance_to_calculate;  ///< The chance that it finds the move to a later one.
};

constexpr std::array<Skill, max_level - 1> skills = {{{0, 0.0}, {1, 0.15}, {2, 0.35}, {3, 0.6}}};

/// Plays the winning move if its skill finds it. Otherwise plays at random, avoiding only the
/// losses that it always recognises.
Move imperfect_move(const Wythoff& game, const State& state, Skill skill, Random& random) {
  const Outcome outcome = outcome_of(game, state);
  if (outcome.won &&
      (outcome.pair <= skill.pairs_known || random.unit() < skill.chance_to_calculate)) {
    return perfect_move(game, state, random);
  }
  constexpr int max_guesses = 30;
  Move guess{};
  for (int count = 0; count < max_guesses; ++count) {
    guess = *game.random_move(state, random);
    const Outcome guessed = outcome_of(game, state, guess);
    if (guessed.won || guessed.pair > skill.pairs_known) break;
  }
  return guess;
}

/// A time limit also bounds the length of the list. Scoring a move is fast, but the caller then
/// converts it to text, and perhaps to a Python key, without checking the clock.
std::uint64_t max_moves_to_list(std::optional<double> seconds) {
  constexpr double moves_per_second = 400'000;
  constexpr double always_listed = 20'000;
  if (!seconds) return max_listed_moves;
  return static_cast<std::uint64_t>(
      std::clamp<double>(*seconds * moves_per_second, always_listed, max_listed_moves));
}

/// Calls `visit(move, outcome)` for as many moves as the limits allow, and for `best` in any case.
template <class Visit>
void rate_moves(const Wythoff& game, const State& state, Move best, std::optional<double> seconds,
                const Stop& stop, Visit visit) {
  constexpr std::uint64_t moves_between_checks = 4096;
  detail::check_listable(game.count_moves(state));
  const std::uint64_t most = max_moves_to_list(seconds);
  std::uint64_t count = 0;
  bool has_best = false;
  game.for_each_move(state, [&](Move move) {
    visit(move, outcome_of(game, state, move));
    has_best = has_best || move == best;
    ++count;
    return count < most && (count % moves_between_checks != 0 || !stop.requested());
  });
  if (!has_best) visit(best, outcome_of(game, state, best));
}

}  // namespace

std::optional<BasicAnalysis<Move>> WythoffExpert::advise(const Wythoff& game,
                                                         const History<Wythoff>& history,
                                                         const Consultation& consultation) const {
  const State& state = history.state();
  Random random(hash_of(consultation.seed, state.a, state.b));
  const Move move = [&] {
    if (consultation.all_moves) return best_moves(game, state).front();  // As the scores will say.
    // A line's score is a proof, which must be true of the position at any level.
    if (consultation.level >= max_level || consultation.lines > 0)
      return perfect_move(game, state, random);
    return imperfect_move(game, state, skills.at(consultation.level - 1), random);
  }();
  BasicAnalysis<Move> analysis{.best_move = move,
                               .score = score(outcome_of(game, state, move)),
                               .depth = 1,
                               .nodes = 1,
                               .line = {move}};
  constexpr std::size_t max_line = 12;
  for (State next = game.after(state, move);
       !is_over(game, next) && analysis.line.size() < max_line;
       next = game.after(next, analysis.line.back())) {
    analysis.line.push_back(perfect_move(game, next, random));
  }
  if (consultation.all_moves) {
    analysis.scores = {{move, analysis.score}};
    const Limits& limits = consultation.limits;
    rate_moves(game, state, move, limits.seconds, limits.stop,
               [&](Move other, const Outcome& outcome) {
                 if (other != move) analysis.scores.emplace_back(other, score(outcome));
               });
    detail::sort_best_first(analysis.scores);
  }
  return analysis;
}

std::optional<BasicSolution<Move>> WythoffExpert::solve(const Wythoff& game, const State& state,
                                                        const SolveSettings& settings) const {
  const Exact result = exact(outcome_of(game, state));
  BasicSolution<Move> solution{result.value, result.distance, best_moves(game, state)};
  if (settings.all_moves && !is_over(game, state)) {
    rate_moves(game, state, solution.best_moves.front(), settings.seconds, settings.stop,
               [&](Move move, const Outcome& outcome) {
                 solution.values.emplace_back(move, exact(outcome));
               });
  }
  return solution;
}

}  // namespace games
