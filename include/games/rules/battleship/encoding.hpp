#pragma once

#include <games/learning/encoding.hpp>
#include <games/rules/battleship.hpp>

namespace games {

/// Encodes a view, so it cannot reveal the enemy's fleet. Five planes show the enemy's sea: cells
/// not yet shot at, misses, their numbers, hits, and sunk ships. Two show the player's own: the
/// ships, and the enemy's shots. Land is 0 in all of them. An action is `row * width + column`.
template <>
class Encoding<Battleship> {
 public:
  using Move = Battleship::Move;

  explicit Encoding(const Battleship& game);

  Shapes shapes() const { return {plane_count, height_, width_, height_ * width_, 8}; }

  int action_of(Move move) const {
    const int row = battleship::row_of(move.cell);
    const int column = battleship::column_of(move.cell);
    return row < height_ && column < width_ ? row * width_ + column : no_action;
  }

  Move move_of(int action) const {
    return {static_cast<std::uint8_t>(battleship::cell_at(action / width_, action % width_))};
  }

  void mark_legal(const Battleship::State& state, std::span<std::uint64_t> words) const;
  void observe(const Battleship::View& view, std::span<std::int8_t> planes) const;
  void observe_from_state(const Battleship::State& state, Player player,
                          std::span<std::int8_t> planes) const;

  /// The rotations and reflections that leave the land where it is.
  std::vector<Symmetry> symmetries() const;

 private:
  static constexpr int plane_count = 7;

  template <class ShotsInRow>
  void write_planes(const battleship::Mark* enemys_sea, const battleship::Cells& fleet,
                    ShotsInRow enemys_shots, std::span<std::int8_t> planes) const;

  Battleship game_;
  int width_;
  int height_;
  std::array<std::uint8_t, battleship::Cells::capacity> is_water_{};  ///< By action.
};

}  // namespace games
