#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/paratrooper/position.hpp"

namespace games::detail::paratrooper_search {

/// The image of `cell` under the translation of the torus that takes cell 0 to `origin`.
template <int Words>
int translated(const BasicParatrooper<Words>& game, int cell, int origin) {
  const int width = game.options().width;
  return (cell / width + origin / width) % game.options().height * width + (cell + origin) % width;
}

/// A translation, rotation or reflection of the torus.
template <int Words>
struct Symmetry {
  std::array<std::uint8_t, Bits<Words>::capacity> image{};

  Bits<Words> operator()(const Bits<Words>& cells) const {
    Bits<Words> moved;
    for (const int cell : cells) moved.insert(image[cell]);
    return moved;
  }

  bool preserves(const Position<Words>& position) const {
    return (*this)(position.open) == position.open && (*this)(position.closed) == position.closed;
  }
};

/// Up to `max_count` symmetries that preserve the position, other than the identity.
template <int Words>
std::vector<Symmetry<Words>> symmetries_of(const BasicParatrooper<Words>& game,
                                           const Position<Words>& position, std::size_t max_count) {
  const int width = game.options().width;
  const int height = game.options().height;
  const int cells = width * height;
  const auto preserves_open_cells = [&](const auto& image) {
    for (const int cell : position.open) {
      if (!position.open.contains(image(cell))) return false;
    }
    return true;
  };
  std::vector<Symmetry<Words>> found;
  for (int flips = 0; flips < (width == height ? 8 : 4); ++flips) {
    for (int shift = flips == 0 ? 1 : 0; shift < cells && found.size() < max_count; ++shift) {
      const auto image = [&](int cell) {
        int file = cell % width;
        int rank = cell / width;
        if (flips & 1) file = width - 1 - file;
        if (flips & 2) rank = height - 1 - rank;
        if (flips & 4) std::swap(file, rank);
        return translated(game, rank * width + file, shift);
      };
      if (!preserves_open_cells(image)) continue;
      Symmetry<Words> symmetry;
      for (int cell = 0; cell < cells; ++cell) {
        symmetry.image[cell] = static_cast<std::uint8_t>(image(cell));
      }
      if (symmetry.preserves(position)) found.push_back(symmetry);
    }
  }
  return found;
}

}  // namespace games::detail::paratrooper_search
