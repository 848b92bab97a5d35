#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <games/play/searcher_settings.hpp>
#include <games/search/searcher.hpp>

/// Plays random games after each move in turn, and picks the move with the best mean result.
template <games::Game G>
class FlatMonteCarlo {
 public:
  using Move = typename G::Move;

  explicit FlatMonteCarlo(G game) : game_(std::move(game)) {}

  games::BasicAnalysis<Move> analyze(const games::History<G>& history, games::Limits limits,
                                     const games::BasicAnalysisRequest<Move>& request,
                                     std::uint64_t seed) {
    if (!limits.nodes && !limits.seconds) limits.seconds = 1;  // A depth would not end it.
    games::NodeCounter counter(limits);
    games::Random random(seed);

    std::vector<std::pair<Move, double>> means;
    for (const Move move : games::legal_moves(game_, history.state())) means.emplace_back(move, 0);
    for (std::uint64_t playout = 0; counter.tick(); ++playout) {
      auto& [move, mean] = means[playout % means.size()];
      const std::uint64_t tries = playout / means.size() + 1;
      mean += (play_out(history, move, random) - mean) / static_cast<double>(tries);
    }

    const auto best = *std::ranges::max_element(means, {}, &std::pair<Move, double>::second);
    games::BasicAnalysis<Move> result{
        .best_move = best.first, .score = best.second, .depth = 1, .nodes = counter.nodes()};
    if (request.all_moves) result.scores = means;
    return result;
  }

 private:
  /// 1, 0 or -1, for the player who makes the move.
  int play_out(games::History<G> history, Move move, games::Random& random) const {
    const games::Player player = game_.to_move(history.state());
    history.push(game_, move);
    while (!history.is_over(game_)) {
      history.push(game_, *games::random_move(game_, history.state(), random));
    }
    const auto winner = history.winner(game_);
    if (!winner) return 0;
    return *winner == player ? 1 : -1;
  }

  G game_;
};

inline const auto make_flat = [](const auto& game, const auto& /*evaluator*/,
                                 const games::SearcherSettings& /*settings*/) {
  return FlatMonteCarlo(game);
};
