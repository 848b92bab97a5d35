#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/paratrooper/front.hpp"

namespace games::detail::paratrooper_search {

/// Where `cell` goes when the torus is shifted so that cell 0 goes to `origin`.
template <int Words>
int shifted(const BasicParatrooper<Words>& game, int cell, int origin) {
  const int width = game.options().width;
  return (cell / width + origin / width) % game.options().height * width + (cell + origin) % width;
}

/// A shift, turn or reflection of the torus.
template <int Words>
struct Symmetry {
  std::array<std::uint8_t, Bits<Words>::capacity> image{};

  Bits<Words> operator()(const Bits<Words>& cells) const {
    Bits<Words> moved;
    for (const int cell : cells) moved.insert(image[cell]);
    return moved;
  }

  bool keeps(const Front<Words>& front) const {
    return (*this)(front.open) == front.open && (*this)(front.dark) == front.dark;
  }
};

/// Up to `most` symmetries that keep the front as it is, the identity aside.
template <int Words>
std::vector<Symmetry<Words>> symmetries_of(const BasicParatrooper<Words>& game,
                                           const Front<Words>& front, std::size_t most) {
  const int width = game.options().width;
  const int height = game.options().height;
  const int cells = width * height;
  const auto keeps_open_cells = [&](const auto& image) {
    for (const int cell : front.open) {
      if (!front.open.contains(image(cell))) return false;
    }
    return true;
  };
  std::vector<Symmetry<Words>> found;
  for (int flips = 0; flips < (width == height ? 8 : 4); ++flips) {
    for (int shift = flips == 0 ? 1 : 0; shift < cells && found.size() < most; ++shift) {
      const auto image = [&](int cell) {
        int file = cell % width;
        int rank = cell / width;
        if (flips & 1) file = width - 1 - file;
        if (flips & 2) rank = height - 1 - rank;
        if (flips & 4) std::swap(file, rank);
        return shifted(game, rank * width + file, shift);
      };
      if (!keeps_open_cells(image)) continue;
      Symmetry<Words> symmetry;
      for (int cell = 0; cell < cells; ++cell) {
        symmetry.image[cell] = static_cast<std::uint8_t>(image(cell));
      }
      if (symmetry.keeps(front)) found.push_back(symmetry);
    }
  }
  return found;
}

}  // namespace games::detail::paratrooper_search
