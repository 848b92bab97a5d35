// Prints src/battleship/shooter/book.inc: the shots for the likeliest openings, each chosen with
// more effort than a game allows. Usage: battleship_book [POSITIONS]

#include <cstdio>
#include <functional>
#include <map>

#include "battleship/answer.hpp"
#include "battleship/layouts/backtracking.hpp"
#include "battleship/shooter/book.hpp"
#include "battleship/shooter/top_level.hpp"

using namespace games;
using namespace games::detail::battleship;

namespace {

/// What a shot may lead to, with rough chances.
std::vector<std::pair<double, Clues>> outcomes(const Clues& clues, int cell, Random& random) {
  constexpr int tries = 1000;
  const PartialLayout partial = *PartialLayout::of(clues);
  std::map<decltype(Clues::marks), double> weights;
  double total = 0;
  for (int i = 0; i < tries; ++i) {
    const auto layout = importance_sample(partial, random);
    if (!layout) continue;
    Clues next = clues;
    answer_shot(next, layout->cells, cell);
    weights[next.marks] += layout->weight;
    total += layout->weight;
  }
  std::vector<std::pair<double, Clues>> result;
  for (const auto& [marks, weight] : weights)
    result.emplace_back(weight / total, clues).second.marks = marks;
  return result;
}

}  // namespace

int main(int argc, char** argv) {
  const std::size_t positions = argc > 1 ? std::stoul(argv[1]) : 400;
  Random random(1);
  std::multimap<double, Clues, std::greater<>> by_chance = {{1.0, Clues{}}};
  std::map<std::string, RatedShot> book;
  while (book.size() < positions) {
    const auto [chance, clues] = *by_chance.begin();
    by_chance.erase(by_chance.begin());
    // The first few shots are played in most games, and deserve more.
    const Effort effort = Effort{}.scaled(chance > 0.05 ? 8 : 2);
    const RatedShot shot =
        rate_by_sampling(clues, *PartialLayout::of(clues), effort, random, {})->shots.front();
    book[book_key(clues)] = shot;
    for (const auto& [share, next] : outcomes(clues, shot.cell, random))
      by_chance.emplace(chance * share, next);
  }
  std::puts(
      "// Made by tuning/battleship_book.cpp: the answers so far, the shot, the misses to come.");
  for (const auto& [key, shot] : book) {
    std::printf("{\"%s\", \"%s\", %.2f},\n", key.c_str(), cell_name(shot.cell).c_str(),
                -shot.score);
  }
}
