#pragma once

#include <algorithm>
#include <bit>

#include <games/core/knowledge.hpp>

#include "connect_four.hpp"

struct ConnectFourExpert {
  // The cells that would complete a four.
  static std::uint64_t threats(const ConnectFour& game, std::uint64_t discs) {
    std::uint64_t cells = discs << 1 & discs << 2 & discs << 3;
    for (const int step : {game.height(), game.height() + 1, game.height() + 2}) {
      cells |= discs << step & discs << 2 * step & (discs << 3 * step | discs >> step);
      cells |= discs >> step & discs >> 2 * step & (discs >> 3 * step | discs << step);
    }
    return cells & game.cells();
  }

  // A disc must block the opponent's threat, and must not land just below one.
  games::ValueBounds value_bounds(const ConnectFour& game, ConnectFour::State state) const {
    const std::uint64_t playable = game.playable(state);
    if ((playable & threats(game, state.all ^ state.last)) != 0) return {{1, 1}, {1, 1}};
    const std::uint64_t danger = threats(game, state.last);
    const std::uint64_t forced = playable & danger;
    const std::uint64_t safe = (forced != 0 ? forced : playable) & ~(danger >> 1);
    if (safe == 0 || std::popcount(forced) > 1) return {{-1, 2}, {-1, 2}};
    return {.at_least = {-1, 4}, .at_most = {1, 3}};
  }

  // Moves that make threats come first, and then those near the middle.
  int move_priority(const ConnectFour& game, ConnectFour::State state, int column) const {
    const auto next = game.after(state, static_cast<ConnectFour::Move>(column));
    const int count = std::min(std::popcount(threats(game, next.last) & ~next.all), 9);
    return 1000 * count - 100 * std::abs(2 * column + 1 - game.width());
  }

  // Mirror images share a key, in the opening, where a search meets both.
  std::uint64_t exact_key(const ConnectFour& game, ConnectFour::State state) const {
    const std::uint64_t key = state.last + state.all;
    if (std::popcount(state.all) > 11) return key;
    const int stride = game.height() + 1;
    std::uint64_t image = 0;
    for (int column = 0; column < game.width(); ++column) {
      image = image << stride | (key >> column * stride & (game.cell(0, stride) - 1));
    }
    return std::min(key, image);
  }
};
