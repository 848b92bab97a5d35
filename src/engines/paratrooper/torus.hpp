#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include <games/rules/paratrooper.hpp>

namespace games::detail::paratrooper_search {

/// Translates, rotates and reflects sets of cells.
template <int Words>
class Torus {
 public:
  using Cells = Bits<Words>;

  explicit Torus(const BasicParatrooper<Words>& game)
      : width_(game.options().width), height_(game.options().height), cells_(game.cells()) {
    for (const int cell : cells_) {
      files_[cell] = static_cast<std::uint8_t>(cell % width_);
      for (int file = cell % width_ + 1; file <= width_; ++file) left_of_[file].insert(cell);
      for (int turn = 0; turn < orientations(); ++turn) {
        int file = cell % width_;
        int rank = cell / width_;
        if (turn & 1) file = (width_ - file) % width_;
        if (turn & 2) rank = (height_ - rank) % height_;
        if (turn & 4) std::swap(file, rank);
        images_[turn][cell] = static_cast<std::uint8_t>(rank * width_ + file);
      }
    }
  }

  /// The number of rotations and reflections about cell 0. The first is the identity.
  int orientations() const { return width_ == height_ ? 8 : 4; }

  Cells oriented(const Cells& cells, int orientation) const {
    Cells image;
    for (const int cell : cells) image.insert(images_[orientation][cell]);
    return image;
  }

  /// The image under the translation that takes cell 0 to `origin`.
  Cells translated(const Cells& cells, int origin) const {
    const int files = files_[origin];
    const Cells unwrapped = cells & left_of_[width_ - files];
    const Cells moved = up(unwrapped, files) | down(cells - unwrapped, width_ - files);
    return (up(moved, origin - files) | down(moved, width_ * height_ - origin + files)) & cells_;
  }

  /// The inverse of `translated`.
  Cells seen_from(const Cells& cells, int origin) const {
    return translated(cells, images_[3][origin]);
  }

 private:
  static Cells up(Cells cells, int by) {
    for (; by > 63; by -= 63) cells = cells << 63;
    return by == 0 ? cells : cells << by;
  }
  static Cells down(Cells cells, int by) {
    for (; by > 63; by -= 63) cells = cells >> 63;
    return by == 0 ? cells : cells >> by;
  }

  int width_;
  int height_;
  Cells cells_;
  std::array<Cells, 17> left_of_{};  ///< The cells of the files before each one.
  std::array<std::uint8_t, Cells::capacity> files_{};
  std::array<std::array<std::uint8_t, Cells::capacity>, 8> images_{};
};

}  // namespace games::detail::paratrooper_search
