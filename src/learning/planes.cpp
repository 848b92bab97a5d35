#include <utility>

#include <games/learning/planes.hpp>

namespace games::detail {

namespace {

std::vector<CellMap> turns_of(int rows, int columns) {
  std::vector<CellMap> turns;
  for (int way = 0; way < (rows == columns ? 8 : 4); ++way) {
    CellMap map;
    for (int cell = 0; cell < rows * columns; ++cell) {
      int row = cell / columns;
      int column = cell % columns;
      if ((way & 1) != 0) column = columns - 1 - column;
      if ((way & 2) != 0) row = rows - 1 - row;
      if ((way & 4) != 0) std::swap(row, column);
      map.push_back(row * columns + column);
    }
    // On a board of one row or column, some ways coincide.
    if (std::ranges::find(turns, map) == turns.end()) turns.push_back(std::move(map));
  }
  return turns;
}

CellMap shifted(CellMap map, int shift, int rows, int columns) {
  for (int& cell : map) {
    cell = (cell / columns + shift / columns) % rows * columns + (cell + shift) % columns;
  }
  return map;
}

}  // namespace

std::vector<Symmetry> grid_symmetries(const Shapes& shapes, Edges edges,
                                      const std::function<int(int, const CellMap&)>& image) {
  const int cells = shapes.rows * shapes.columns;
  const std::vector<CellMap> turns = turns_of(shapes.rows, shapes.columns);
  std::vector<Symmetry> symmetries;
  for (int shift = 0; shift < (edges == Edges::wrapped ? cells : 1); ++shift) {
    for (const CellMap& turn : turns) {
      const CellMap map = shifted(turn, shift, shapes.rows, shapes.columns);
      Symmetry symmetry;
      for (int action = 0; action < shapes.actions; ++action) {
        symmetry.actions.push_back(image(action, map));
      }
      if (std::ranges::count(symmetry.actions, no_action) > 0) continue;
      for (int plane = 0; plane < shapes.planes; ++plane) {
        for (const int cell : map) symmetry.observation.push_back(plane * cells + cell);
      }
      symmetries.push_back(std::move(symmetry));
    }
  }
  return symmetries;
}

}  // namespace games::detail
