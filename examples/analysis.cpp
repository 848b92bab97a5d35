#include <iostream>

#include <games/games.hpp>

int main() {
  games::Match match("tac_tickle");
  games::Engine engine;
  for (const games::AnalysisLine& line : engine.analyze(match, {.lines = 3}).lines) {
    std::cout << line.moves.front() << ' ' << line.chances->expected() << '\n';
  }

  const games::MatchState next = match.state().after("c1-c2");
  const games::SearchTree tree = games::trace(next.to_match(), {.depth = 2});
  std::cout << tree.summary() << '\n' << tree.svg() << '\n';

  match.play("c1-c2");
  const games::ReviewReport report(match, games::review(match, engine));
  std::cout << report.text() << '\n';
  return report.summary(0).blunders == 1 ? 0 : 1;
}
