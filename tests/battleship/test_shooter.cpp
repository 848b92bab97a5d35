#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/moves.hpp>
#include <games/engines/battleship.hpp>

#include "battleship/answer.hpp"
#include "battleship/layouts/counting.hpp"
#include "battleship/layouts/hard_fleet.hpp"
#include "battleship/layouts/sampling.hpp"
#include "battleship/shooter/book.hpp"
#include "battleship/shooter/evaluation.hpp"
#include "battleship/shooter/layout_sample.hpp"
#include "battleship/shooter/shooter.hpp"
#include "support.hpp"

using namespace games;
using namespace games::detail::battleship;

namespace {

int misses_to_sink(Clues clues, const Consultation& consultation, const Cells& ships) {
  int misses = 0;
  while (!is_sunk(clues, ships)) {
    const int cell = rate_shots(clues, consultation).shots.front().cell;
    REQUIRE(clues.marks[cell] == Mark::unknown);
    misses += answer_shot(clues, ships, cell);
  }
  return misses;
}

int misses_to_sink(const Clues& clues, const Consultation& consultation, std::uint64_t seed) {
  Random random(seed);
  return misses_to_sink(clues, consultation, FleetSampler(clues).draw(random).cells);
}

double mean_misses(const Clues& sea, const Consultation& consultation, int fleets) {
  double total = 0;
  for (int seed = 0; seed < fleets; ++seed) total += misses_to_sink(sea, consultation, seed);
  return total / fleets;
}

using Marks = decltype(Clues::marks);

/// The fewest misses, summed over the layouts, by trying every shot at every turn.
int fewest_misses(const Clues& clues, const std::vector<Cells>& layouts,
                  std::map<Marks, int>& known) {
  if (layouts.size() == 1) return 0;
  if (known.contains(clues.marks)) return known[clues.marks];
  int fewest = 1 << 30;
  for (const int cell : unshot_cells(clues)) {
    std::map<Marks, std::vector<Cells>> outcomes;
    int misses = 0;
    for (const Cells& layout : layouts) {
      Clues next = clues;
      misses += answer_shot(next, layout, cell);
      outcomes[next.marks].push_back(layout);
    }
    if (outcomes.size() == 1 && misses > 0) continue;
    for (const auto& [marks, alike] : outcomes) {
      Clues next = clues;
      next.marks = marks;
      misses += fewest_misses(next, alike, known);
    }
    fewest = std::min(fewest, misses);
  }
  return known[clues.marks] = fewest;
}

}  // namespace

TEST_CASE("battleship shooter: each level misses less than the one below") {
  const Clues sea;
  const double beginner = mean_misses(sea, {.level = 1}, 20);
  const double careful = mean_misses(sea, {.level = 2}, 20);
  const double deducing = mean_misses(sea, {.level = 3}, 20);
  CHECK(beginner < 75);
  CHECK(careful < beginner - 10);
  CHECK(deducing < careful - 5);
  CHECK(mean_misses(sea, {.level = 4}, 20) < deducing - 1);
}

TEST_CASE("battleship shooter: small endings are played perfectly") {
  for (const Options& options :
       {Options{.width = 4, .height = 3, .ships = {2, 1}},
        Options{.width = 5, .height = 2, .ships = {3, 1}},
        Options{.width = 8, .height = 1, .ships = {3, 2}},
        Options{.width = 3, .height = 3, .ships = {2, 1}, .numbers = false}}) {
    const Clues sea = empty_sea(options);
    Random random(1);
    const auto layouts =
        sweep_layouts(*PartialLayout::of(sea), 1 << 20, {})->stratified_sample(1000, random, {});
    std::map<Marks, int> known;
    const double expected = 1.0 * fewest_misses(sea, layouts, known) / layouts.size();
    CHECK(rate_shots(sea, {}).shots.front().score == doctest::Approx(-expected));
  }
}

TEST_CASE("battleship shooter: looking ahead splits layouts as real shots would") {
  Clues clues = empty_sea({.width = 16, .height = 5, .ships = {4, 3, 2, 1}});
  clues.marks[cell_at(2, 14)] = Mark::hit;
  clues.marks[cell_at(1, 3)] = numbered_miss(3);
  Random random(1);
  const auto layouts =
      sweep_layouts(*PartialLayout::of(clues), 1 << 28, {})->stratified_sample(600, random, {});
  AnswerTable table(clues, layouts);
  const auto check = [&](const Clues& known, AnswerTable::Group group,
                         AnswerTable::Forecasts forecasts) {
    for (const Forecast& forecast : forecasts) {
      decltype(forecast.counts) expected{};
      for (const std::uint32_t layout : group) {
        Clues next = known;
        answer_shot(next, layouts[layout], forecast.cell);
        ++expected[answer_index(next.marks[forecast.cell])];
      }
      CHECK(forecast.counts == expected);
    }
  };
  for (const Forecast& shot : table.forecasts().first(2)) {
    table.for_each_outcome(table.everything(), table.forecasts(), shot, 2,
                           [&](auto group, auto next) {
                             Clues known = clues;
                             Cells sure = unshot_cells(clues);
                             for (const std::uint32_t layout : group) sure &= layouts[layout];
                             for (const int cell : sure | Cells::of(shot.cell))
                               answer_shot(known, layouts[group[0]], cell);
                             check(known, group, next);
                           });
  }
  check(clues, table.everything(), table.forecasts());
}

TEST_CASE("battleship shooter: the book opens the standard game only") {
  Clues clues;
  const Cells ships = Fleet::parse("a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-b6 d6 f6 h6 j6").cells;
  for (int shots = 0; shots < 2; ++shots) {
    REQUIRE(book_shot(clues));
    CHECK(best_shot(clues) == book_shot(clues)->cell);
    answer_shot(clues, ships, book_shot(clues)->cell);
  }
  const double estimate = rate_shots(clues, {}).shots.front().score;
  const double bits = std::log2(static_cast<double>(count_layouts(clues)));
  CHECK(-estimate == doctest::Approx(misses_per_bit * bits).epsilon(0.1));
  CHECK(!book_shot(empty_sea({.numbers = false})));
  CHECK(!book_shot(empty_sea({.width = 11})));
}

TEST_CASE("battleship shooter: tallies count") {
  Clues clues;
  clues.row_tallies = {1, 3, 2, 2, 1, 2, 3, 2, 4, 0};
  clues.column_tallies = {5, 0, 7, 0, 2, 2, 1, 1, 2, 0};
  clues.marks[cell_at(0, 0)] = clues.marks[cell_at(5, 2)] = Mark::top_end;
  clues.marks[cell_at(3, 2)] = Mark::bottom_end;
  clues.marks[cell_at(1, 5)] = Mark::single;
  const ShotRatings ratings = rate_shots(clues, {});
  CHECK(ratings.layouts == 91);
  CHECK(count_by_cell(clues).chance(ratings.shots.front().cell) == 1);
  clues.row_tallies[9] = 1;
  CHECK_RAISES(best_shot(clues), Contradiction, "no layout");
}

TEST_CASE("battleship shooter: sure shots come first") {
  Clues clues;
  for (int column = 0; column < 10; ++column) {
    clues.marks[column] = static_cast<Mark>("..3####..."[column]);
  }
  const std::string shot = cell_name(best_shot(clues));
  CHECK((shot == "b1" || shot == "b2"));
}

TEST_CASE("battleship shooter: every level keeps to its seed") {
  Clues clues = empty_sea({.width = 6, .height = 6, .ships = {3, 2, 1}});
  clues.marks[cell_at(1, 1)] = numbered_miss(1);
  const auto shot = [&](int level, std::uint64_t seed) {
    return rate_shots(clues, {.level = level, .seed = seed}).shots.front().cell;
  };
  CHECK(shot(5, 0) == best_shot(clues));
  for (int level = 1; level <= 5; ++level) CHECK(shot(level, 7) == shot(level, 7));
  CHECK(!(shot(1, 1) == shot(1, 2) && shot(1, 2) == shot(1, 3) && shot(1, 3) == shot(1, 4)));
}

TEST_CASE("battleship shooter: the seed turns the book") {
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Clues clues;
    std::string opening;
    for (const int number : {2, 3}) {
      const int cell = rate_shots(clues, {.seed = seed}).shots.front().cell;
      opening += cell_name(cell);
      clues.marks[cell] = numbered_miss(number);
    }
    openings.insert(opening);
  }
  CHECK(openings ==
        std::set<std::string>{"c4b3", "c7b8", "h4i3", "h7i8", "d3c2", "g3h2", "d8c9", "g8h9"});
}

TEST_CASE("battleship shooter: hard fleets cost more misses than uniform ones") {
  const Clues sea;
  const FleetSampler sampler(sea);
  const Consultation consultation{.level = 4};
  constexpr int fleets = 150;
  Random random(1);
  double misses = 0;
  for (int fleet = 0; fleet < fleets; ++fleet) {
    misses += misses_to_sink(sea, consultation, hardened(sampler.draw(random), sea, random).cells);
  }
  CHECK(misses / fleets > mean_misses(sea, consultation, fleets) + 0.5);
}

TEST_CASE("battleship answers: the marks of many shots are those of each one") {
  Random random(1);
  for (const int side : {7, 10, 16}) {
    const Clues sea = empty_sea({.width = side, .height = side});
    const FleetSampler sampler(sea);
    for (int round = 0; round < 50; ++round) {
      const Cells ships = sampler.draw(random).cells;
      Cells shots;
      for (const int cell : sea_cells(sea)) {
        if (std::cmp_less(random.below(49), round)) shots.insert(cell);
      }
      const bool numbers = round % 4 != 0;
      MarkGrid expected = sea.marks;
      for (const int cell : shots) {
        if (ships.contains(cell)) {
          expected[cell] = (ship_at(ships, cell) - shots).empty() ? Mark::sunk : Mark::hit;
        } else {
          const int around = (with_neighbours(Cells::of(cell)) & ships).size();
          expected[cell] = numbers ? numbered_miss(around) : Mark::water;
        }
      }
      MarkGrid marks = sea.marks;
      mark_shots(marks, ships, shots, numbers);
      CHECK(marks == expected);
    }
  }
}

TEST_CASE("battleship shooter: any sea, under any limits") {
  const Consultation brief = {.limits = {.nodes = 50}};
  CHECK(misses_to_sink(empty_sea({.width = 16, .height = 16}), brief, 1) < 45);
  CHECK(misses_to_sink(empty_sea({.numbers = false}), brief, 1) < 55);
  CHECK(misses_to_sink(empty_sea({.ships = {2, 1}, .mask = "..~../.~~../....."}), {}, 1) < 6);
  CHECK(misses_to_sink(Clues{}, {.memory = 1}, 1) < 30);
  CHECK(rate_shots(Clues{}, brief).layouts <= 50);

  const Stop stop;
  stop.request();
  CHECK(misses_to_sink(Clues{}, {.limits = {.stop = stop}}, 1) < 30);
  CHECK_THROWS_AS(best_shot(Clues{}, stop), Stopped);
}

TEST_CASE("battleship shooter: nothing to shoot at") {
  Clues clues = empty_sea({.width = 3, .height = 3, .ships = {1}});
  clues.marks[0] = Mark::sunk;
  CHECK_RAISES(best_shot(clues), IllegalMove, "every ship is sunk");
  clues.marks[2] = Mark::sunk;
  CHECK_RAISES(best_shot(clues), Contradiction, "no layout");
}

TEST_CASE("battleship expert: scores every legal shot, best first") {
  const Battleship game({.width = 6, .height = 6, .ships = {3, 2, 1}});
  Random random(1);
  for (int level = 1; level <= max_level; ++level) {
    const Consultation consultation = {.level = level, .limits = {.nodes = 300}, .all_moves = true};
    for (auto state = game.deal(random); !game.is_over(state);) {
      const auto advice =
          *BattleshipExpert{}.advise(game, game.view(state, state.mover), consultation);
      REQUIRE(game.is_legal(state, advice.best_move));
      CHECK(advice.scores.size() == game.count_moves(state));
      CHECK(advice.scores.front() == std::pair(advice.best_move, advice.score));
      CHECK(std::ranges::is_sorted(advice.scores, std::greater{}, [](auto s) { return s.second; }));
      state = game.after(state, advice.best_move);
    }
  }
}
