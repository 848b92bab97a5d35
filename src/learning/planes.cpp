#include <utility>

#include <games/learning/planes.hpp>

namespace games::detail {

namespace {

std::vector<CellMap> rotations_and_reflections(int rows, int columns) {
  std::vector<CellMap> transforms;
  for (int flips = 0; flips < (rows == columns ? 8 : 4); ++flips) {
    CellMap map;
    for (int cell = 0; cell < rows * columns; ++cell) {
      int row = cell / columns;
      int column = cell % columns;
      if ((flips & 1) != 0) column = columns - 1 - column;
      if ((flips & 2) != 0) row = rows - 1 - row;
      if ((flips & 4) != 0) std::swap(row, column);
      map.push_back(row * columns + column);
    }
    // On a board of one row or column, some transforms are identical.
    if (std::ranges::find(transforms, map) == transforms.end())
      transforms.push_back(std::move(map));
  }
  return transforms;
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
  const std::vector<CellMap> transforms = rotations_and_reflections(shapes.rows, shapes.columns);
  std::vector<Symmetry> symmetries;
  for (int shift = 0; shift < (edges == Edges::wrapped ? cells : 1); ++shift) {
    for (const CellMap& transform : transforms) {
      const CellMap map = shifted(transform, shift, shapes.rows, shapes.columns);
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
