#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include <games/search/searcher.hpp>

namespace games::detail {

/// A state that fits the view; nothing if the stop came first.
template <HiddenGame G>
std::optional<typename G::State> imagine_until(const G& game, const typename G::View& view,
                                               Random& random, [[maybe_unused]] const Stop& stop) {
  if constexpr (StoppableHiddenGame<G>) {
    try {
      return game.imagine(view, random, stop);
    } catch (const Stopped&) {
      return std::nullopt;
    }
  } else {
    return game.imagine(view, random);
  }
}

/// A win in one imagined state is no proof, so it scores 1.
template <class Move>
BasicAnalysis<Move> without_proofs(BasicAnalysis<Move> found) {
  const auto capped = [](double score) {
    return std::abs(score) > win_score / 2 ? std::copysign(1.0, score) : score;
  };
  found.score = capped(found.score);
  for (auto& scored : found.scores) scored.second = capped(scored.second);
  for (auto& line : found.lines) {
    line.score = capped(line.score);
    line.proved.reset();
  }
  found.proved.reset();
  return found;
}

/// Determinization: searches one state that fits the view, as if the game had no secrets. Gives
/// nothing if the time ran out before there was such a state.
template <HiddenGame G, Searcher<G> S>
std::optional<BasicAnalysis<typename G::Move>> search_imagined_state(
    const G& game, S& searcher, const typename G::View& view, const Limits& limits,
    const BasicAnalysisRequest<typename G::Move>& request, Random& random) {
  const auto state = imagine_until(game, view, random, limits.stop);
  if (!state) return std::nullopt;
  BasicAnalysisRequest<typename G::Move> inner{.all_moves = request.all_moves,
                                               .lines = request.lines};
  if (request.on_progress) {
    inner.on_progress = [&](const auto& found) { request.on_progress(without_proofs(found)); };
  }
  return without_proofs(searcher.analyze(History<G>(game, *state), limits, inner, random.next()));
}

}  // namespace games::detail
