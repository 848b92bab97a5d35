#include <algorithm>
#include <utility>

#include <games/learning/symmetries.hpp>

namespace games {

namespace {

/// A permutation of a plane's cells.
using CellMap = std::vector<int>;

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

std::vector<Symmetry> symmetries_with_shifts(const Shapes& shapes, int shifts,
                                             const ActionImage& image) {
  const int cells = shapes.rows * shapes.columns;
  const std::vector<CellMap> transforms = rotations_and_reflections(shapes.rows, shapes.columns);
  std::vector<Symmetry> symmetries;
  for (int shift = 0; shift < shifts; ++shift) {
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

}  // namespace

std::vector<Symmetry> grid_symmetries(const Shapes& shapes, const ActionImage& image) {
  return symmetries_with_shifts(shapes, 1, image);
}

std::vector<Symmetry> torus_symmetries(const Shapes& shapes, const ActionImage& image) {
  return symmetries_with_shifts(shapes, shapes.rows * shapes.columns, image);
}

}  // namespace games
