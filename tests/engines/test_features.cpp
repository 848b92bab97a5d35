// Each game's features for its value network, against plain versions that ask only the rules.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include <games/core/moves.hpp>
#include <games/rules/focus/encoding.hpp>
#include <games/rules/paratrooper/encoding.hpp>
#include <games/rules/sixteen_soldiers/encoding.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// What a feature stands for: a letter for its group, and then some numbers.
using Meaning = std::vector<int>;

/// `meanings(state)` lists what the features stand for, in their order. Each feature must always
/// have the same meaning, and each meaning the same feature.
template <class G, class Meanings>
void check_features(const G& game, const Meanings& meanings) {
  const Encoding<G> encoding(game);
  std::map<int, Meaning> meaning_of;
  std::map<Meaning, int> feature_of;
  Random random(1);
  for (int round = 0; round < 8; ++round) {
    auto state = game.after(game.start(), *random_move(game, game.start(), random));
    for (int left = 250; left > 0 && !is_over(game, state); --left) {
      std::vector<int> features;
      encoding.for_each_feature(state, [&](int feature) { features.push_back(feature); });
      const std::vector<Meaning> expected = meanings(state);
      REQUIRE(features.size() == expected.size());
      for (std::size_t i = 0; i < features.size(); ++i) {
        REQUIRE((meaning_of.try_emplace(features[i], expected[i]).first->second == expected[i]));
        REQUIRE(feature_of.try_emplace(expected[i], features[i]).first->second == features[i]);
      }
      state = game.after(state, *random_move(game, state, random));
    }
  }
  CHECK(meaning_of.begin()->first >= 0);
  CHECK(meaning_of.rbegin()->first < encoding.features().count);
}

template <class Test>
std::vector<int> cells_where(int count, const Test& test) {
  std::vector<int> cells;
  for (int cell = 0; cell < count; ++cell) {
    if (test(cell)) cells.push_back(cell);
  }
  return cells;
}

int size_up_to(int most, const std::vector<int>& cells) {
  return std::min(most, static_cast<int>(cells.size()));
}

std::vector<Meaning> focus_meanings(const Focus::State& state) {
  // The sides of a stack's pieces, from the top down.
  const auto pieces = [&](int cell) {
    std::vector<int> sides;
    for (int stack = state.stacks[cell]; stack > 1; stack /= 2) {
      sides.push_back(stack % 2 ^ state.mover);
    }
    return sides;
  };
  const auto height = [&](int cell) { return static_cast<int>(pieces(cell).size()); };
  const auto stacks_of = [&](int side) {
    return cells_where(64, [&](int cell) { return height(cell) > 0 && pieces(cell)[0] == side; });
  };
  const auto distance = [](int a, int b) {
    return std::abs(a % 8 - b % 8) + std::abs(a / 8 - b / 8);
  };
  const auto reaches = [&](int from, int to) {
    return from != to && (from % 8 == to % 8 || from / 8 == to / 8) &&
           distance(from, to) <= height(from) && (detail::focus::cells >> to & 1) != 0;
  };
  const std::array stacks = {stacks_of(0), stacks_of(1)};
  const auto reachers = [&](int side, int cell) {
    return static_cast<int>(
        std::ranges::count_if(stacks[side], [&](int from) { return reaches(from, cell); }));
  };

  std::vector<Meaning> meanings;
  for (const int side : {0, 1}) {
    for (const int cell : stacks[side]) {
      const std::vector<int> own = pieces(cell);
      meanings.push_back({'c', std::min(reachers(0, cell), 2), std::min(reachers(1, cell), 2)});
      meanings.back().insert(meanings.back().end(), own.begin(), own.end());
      const int file = std::min(cell % 8, 7 - cell % 8);
      const int rank = std::min(cell / 8, 7 - cell / 8);
      meanings.push_back({'p', side, height(cell), std::min(file, rank), std::max(file, rank)});
      for (const int to :
           cells_where(64, [&](int at) { return reaches(cell, at) && height(at) > 0; })) {
        const int lifted = distance(cell, to);
        meanings.push_back({'l', side, height(cell), lifted,
                            lifted < height(cell) ? own[lifted] : -1, pieces(to)[0], height(to),
                            reachers(1 - side, to) > 0});
      }
    }
    const auto reached = cells_where(64, [&](int cell) { return reachers(side, cell) > 0; });
    meanings.push_back({'r', side, std::min<int>(state.reserve[side ^ state.mover], 15)});
    meanings.push_back({'t', side, std::min<int>(state.captured[side ^ state.mover], 15)});
    meanings.push_back({'s', side, size_up_to(15, stacks[side])});
    meanings.push_back({'m', side, size_up_to(64, reached) / 4});
  }
  return meanings;
}

std::vector<Meaning> soldiers_meanings(const SixteenSoldiers::State& state) {
  using detail::soldiers::links;
  const auto has = [](std::uint64_t set, int point) { return (set >> point & 1) != 0; };
  const auto points_where = [](const auto& test) { return cells_where(45, test); };
  const std::array soldiers = {state.own, state.enemy};
  const std::uint64_t empty = ~(state.own | state.enemy);
  const auto could_jump = [&](std::uint64_t jumpers, int over) {
    return !points_where([&](int from) {
              return has(jumpers, from) && has(links[from].jumpable, over) &&
                     has(empty, 2 * over - from);
            }).empty();
  };

  std::vector<Meaning> meanings;
  for (const int side : {0, 1}) {
    const std::uint64_t own = soldiers[side];
    const std::uint64_t enemy = soldiers[1 - side];
    const auto steps = [&](bool are_safe) {
      return points_where([&](int to) {
        return has(empty, to) && (links[to].neighbours & own) != 0 &&
               could_jump(enemy, to) != are_safe;
      });
    };
    const auto army = points_where([&](int point) { return has(own, point); });
    for (const int point : army) meanings.push_back({'p', side, point, could_jump(empty, point)});
    int total = 0;
    for (const std::vector<int>& points :
         {army, points_where([&](int at) { return has(enemy, at) && could_jump(own, at); }),
          points_where([&](int at) { return has(own, at) && could_jump(empty, at); }), steps(true),
          steps(false)}) {
      meanings.push_back({'t', side, total++, size_up_to(15, points)});
    }
  }
  return meanings;
}

template <class G>
std::vector<Meaning> paratrooper_meanings(const G& game, const typename G::State& state) {
  const int cells = game.cells().size();
  constexpr int filled = -1;
  constexpr int far = 4;
  std::vector<int> rings(cells, filled);
  for (const int cell : state.empty) rings[cell] = state.open.contains(cell) ? 0 : far;
  const auto in_ring = [&](int ring) {
    return cells_where(cells, [&](int cell) { return rings[cell] == ring; });
  };
  const auto around = [&](int cell, int ring) {
    int count = 0;
    for (const int next : game.neighbours(cell)) count += rings[next] == ring;
    return count;
  };
  for (int ring = 1; ring < far; ++ring) {
    for (const int cell : in_ring(far)) rings[cell] = around(cell, ring - 1) > 0 ? ring : far;
  }

  std::vector<Meaning> meanings;
  for (const int cell : in_ring(1)) {
    meanings.push_back({'1', std::min(around(cell, 0), 4), std::min(around(cell, 1), 4),
                        std::min(around(cell, 2), 5)});
  }
  int useful = 0;
  for (const int cell : in_ring(0)) {
    if (around(cell, 1) == 0) continue;
    ++useful;
    const auto in_two_steps = cells_where(cells, [&](int to) {
      return rings[to] == 2 &&
             !((game.neighbours(cell) & game.neighbours(to) & state.empty) - state.open).empty();
    });
    meanings.push_back({'0', around(cell, 1), size_up_to(15, in_two_steps)});
  }
  for (const int cell : in_ring(2)) {
    meanings.push_back(
        {'2', std::min(around(cell, 1), 4), around(cell, 1) + around(cell, 2) + around(cell, 3)});
  }
  const auto size = [&](int ring) { return size_up_to(cells, in_ring(ring)); };
  const int reachable = size(1) + size(2) + (size(3) > 0 ? size(3) + size(far) : 0);
  const int crosses_left = static_cast<int>(*game.options().turns) - state.drawn;
  const int to_be_opened = state.noughts_left + 3 * crosses_left - 2 - size(0);
  int place = 0;
  for (const int total : {int{state.noughts_left}, to_be_opened, reachable - to_be_opened + 8,
                          reachable, useful, size(1), size(2), size(3)}) {
    meanings.push_back({'t', place++, std::clamp(total, 0, 55)});
  }
  return meanings;
}

}  // namespace

TEST_CASE("Focus's features mean what they should") { check_features(Focus(), focus_meanings); }

TEST_CASE("the soldiers' features mean what they should") {
  check_features(SixteenSoldiers(), soldiers_meanings);
}

TEST_CASE("the paratrooper's features mean what they should") {
  for (const paratrooper::Options& options : {paratrooper::Options{},
                                              {.width = 12, .height = 9, .neighbours = 4},
                                              {.width = 3, .height = 5},
                                              {.growth = paratrooper::Growth::last}}) {
    const LargeParatrooper game(options);
    check_features(game, [&](const auto& state) { return paratrooper_meanings(game, state); });
  }
}
