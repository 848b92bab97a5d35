#pragma once

// How minimax and alpha-beta score what they know for certain, and what both check first.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <games/core/history.hpp>
#include <games/core/knowledge.hpp>
#include <games/core/text.hpp>
#include <games/search/analysis.hpp>
#include <games/search/expert.hpp>
#include <games/search/searcher.hpp>

namespace games::detail {

inline constexpr int max_search_depth = 120;

/// How many moves past its depth a full-width search follows captures, unless told otherwise.
inline constexpr int default_capture_depth = 4;

inline constexpr std::uint64_t max_searched_moves = 30'000;

/// A win `ply` moves from the root scores `proved_win_score - ply`.
inline constexpr Score proved_win_score = 1'000'000'000;
inline constexpr Score infinite = proved_win_score + 1;

/// A win that holds with endless play, but that a match's draw rules may spoil, scores
/// `unproved_win_score - ply`. So it ranks below every proof and above every evaluation.
inline constexpr Score unproved_win_score = proved_win_score / 2;

constexpr Score proved_score(int value, int ply) { return value * (proved_win_score - ply); }
constexpr Score unproved_score(int value, int ply) { return value * (unproved_win_score - ply); }

/// Whether the score is a win or a loss, proved or not, and so counts moves and not pieces.
constexpr bool is_decisive(Score score) {
  return score > max_evaluation || score < -max_evaluation;
}
constexpr bool is_proved_loss(Score score) { return score < -unproved_win_score; }

/// Of a decisive score. One that is not proved is further off than any limit.
constexpr int proved_distance(Score score) {
  return proved_win_score - (score < 0 ? -score : score);
}

constexpr double reported_score(Score score) {
  if (!is_decisive(score)) return static_cast<double>(score) / piece_score;
  if (score < 0) return -reported_score(-score);
  if (score > unproved_win_score) return win_score - proved_distance(score);
  constexpr Score shown_as = 200 * piece_score;
  return reported_score(shown_as - (unproved_win_score - score));
}

/// Raises `IllegalMove` if the game is over.
void check_unfinished(bool is_over);

/// The moves at the root of a search. Raises if there are none, or too many.
template <Game G>
std::vector<typename G::Move> root_moves(const G& game, const History<G>& history) {
  check_unfinished(history.is_over(game));
  if (const auto count = count_moves(game, history.state()); count > max_searched_moves) {
    throw TooLarge(concat("this position has ", count, " moves, and a search takes at most ",
                          max_searched_moves));
  }
  return legal_moves(game, history.state());
}

/// Raises `InvalidOption` for a limit that no search could keep.
void check_limits(const Limits& limits);

/// One thread's part of a limit on nodes.
inline std::optional<std::uint64_t> share_of(std::optional<std::uint64_t> nodes, int thread,
                                             int threads) {
  if (!nodes) return std::nullopt;
  return *nodes / threads + std::cmp_less(thread, *nodes % threads);
}

/// How many nodes may pass between two readings of the clock.
template <class E>
std::uint64_t nodes_between_checks(const E& evaluator, std::size_t root_moves) {
  return is_slow(evaluator) ? 1 : std::clamp<std::uint64_t>((1 << 14) / root_moves, 1, 256);
}

}  // namespace games::detail
