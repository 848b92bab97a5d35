#include <bit>
#include <iostream>

#include <games/rules/sixteen_soldiers.hpp>
#include <games/search/alpha_beta.hpp>
#include <games/search/perft.hpp>

struct CountSoldiers {
  games::Score evaluate(const games::SixteenSoldiers&, const games::SixteenSoldiers::State& state) {
    return games::piece_score * (std::popcount(state.own) - std::popcount(state.enemy));
  }
};

int main() {
  const games::SixteenSoldiers game;
  std::cout << games::perft(game, game.start(), 6) << " sequences of six moves\n";

  games::AlphaBeta search(game, CountSoldiers{});
  const auto analysis = search.analyze(game.start(), {.depth = 8});
  for (const auto move : analysis.line) std::cout << game.format_move(move) << ' ';
  std::cout << "scores " << analysis.score << '\n';
}
