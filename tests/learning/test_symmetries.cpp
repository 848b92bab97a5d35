#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include <doctest/doctest.h>

#include <games/learning/symmetries.hpp>

namespace {

int same_cell(int action, std::span<const int> map) { return map[action]; }

games::Shapes one_action_a_cell(int rows, int columns) {
  return {.planes = 2, .rows = rows, .columns = columns, .actions = rows * columns};
}

std::size_t count_distinct(const std::vector<games::Symmetry>& symmetries) {
  std::set<std::vector<int>> distinct;
  for (const games::Symmetry& symmetry : symmetries) distinct.insert(symmetry.observation);
  return distinct.size();
}

}  // namespace

TEST_CASE("a grid has the symmetries of its shape, and a torus has the translations too") {
  CHECK(games::grid_symmetries(one_action_a_cell(3, 3), same_cell).size() == 8);
  CHECK(games::grid_symmetries(one_action_a_cell(2, 3), same_cell).size() == 4);
  CHECK(games::grid_symmetries(one_action_a_cell(1, 3), same_cell).size() == 2);
  CHECK(count_distinct(games::torus_symmetries(one_action_a_cell(3, 3), same_cell)) == 8 * 9);
  CHECK(count_distinct(games::torus_symmetries(one_action_a_cell(3, 4), same_cell)) == 4 * 12);
}

TEST_CASE("a symmetry is left out if an action has no image under it") {
  const auto keeps_the_rows = [](int action, std::span<const int> map) {
    return map[action] / 3 == action / 3 ? map[action] : games::no_action;
  };
  const auto symmetries = games::grid_symmetries(one_action_a_cell(2, 3), keeps_the_rows);
  REQUIRE(symmetries.size() == 2);
  CHECK(std::ranges::is_sorted(symmetries[0].observation));
  CHECK(symmetries[1].actions == std::vector{2, 1, 0, 5, 4, 3});
  CHECK(symmetries[1].observation == std::vector{2, 1, 0, 5, 4, 3, 8, 7, 6, 11, 10, 9});
}
