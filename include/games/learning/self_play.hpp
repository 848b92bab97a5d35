#pragma once

#include <games/learning/batch.hpp>
#include <games/learning/guided.hpp>
#include <games/learning/samples.hpp>

namespace games {

/// Plays a copy of each unfinished match to its end, with the guided search on both sides. The
/// batch must not use `auto_reset`. Raises `Stopped` if it is stopped.
template <EncodedGame G>
Samples self_play(BasicBatch<G> batch, const Network& network,
                  const SelfPlaySettings& settings = {}, const Stop& stop = {}) {
  detail::GameForest<G> forest(batch.game(), network, settings.search);
  const auto add_root = [&](std::size_t index) {
    const auto& state = batch.state(index);
    if constexpr (HiddenGame<G>) {
      forest.add_root(batch.game().view(state, batch.game().to_move(state)),
                      detail::RepetitionHistory());
    } else {
      forest.add_root(state, batch.repetition_history(index));
    }
  };
  return detail::play_to_end(batch, forest, add_root, settings, stop);
}

}  // namespace games
