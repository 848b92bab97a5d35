#pragma once

#include <string>
#include <vector>

#include <games/display/display_model.hpp>
#include <games/testing/random_positions.hpp>

namespace games {

namespace detail {

template <DisplayedGame G>
class DisplayChecks : RandomPositions<G> {
 public:
  using RandomPositions<G>::RandomPositions;

  void run() {
    this->raise_if_fault(display_hook_fault<G>());
    this->for_each_position([this](const History<G>& history, const auto& moves) {
      const G& game = this->game_;
      std::vector<std::string> legal;
      legal.reserve(moves.size());
      for (const typename G::Move move : moves) legal.push_back(game.format_move(move));
      const DisplayModel<G> shown(game, history, game.to_move(history.state()));
      if (const auto fault = display_fault(shown, legal)) this->require(false, *fault);
    });
  }
};

}  // namespace detail

/// Plays seeded random games, and checks that each board can be drawn, and that every legal move
/// can be clicked, and no other. Raises `Error`, naming the first fault and its position.
template <DisplayedGame G>
void check_display(const G& game, const ConformanceSettings& settings = {}) {
  detail::DisplayChecks<G>(game, settings).run();
}

}  // namespace games
