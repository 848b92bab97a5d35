#pragma once

#include <games/learning/batch.hpp>
#include <games/learning/guided.hpp>
#include <games/learning/samples.hpp>

namespace games {

struct detail::SelfPlayer {
  template <EncodedGame G>
  static void plant(GameForest<G>& forest, const BasicBatch<G>& batch, std::size_t index) {
    const auto& state = batch.state(index);
    if constexpr (HiddenGame<G>) {
      forest.plant(batch.game().view(state, batch.game().to_move(state)),
                   batch.repetition_history(index));
    } else {
      forest.plant(state, batch.repetition_history(index));
    }
  }
};

/// Plays a copy of each unfinished match to its end, with the guided search on both sides. The
/// batch must not reset itself. Raises `Stopped` if it is stopped.
template <EncodedGame G>
Samples self_play(BasicBatch<G> batch, const Network& network,
                  const SelfPlaySettings& settings = {}, const Stop& stop = {}) {
  detail::GameForest<G> forest(batch.game(), network, settings.search);
  const auto plant = [&](std::size_t index) { detail::SelfPlayer::plant(forest, batch, index); };
  return detail::play_out(batch, forest, plant, settings, stop);
}

}  // namespace games
