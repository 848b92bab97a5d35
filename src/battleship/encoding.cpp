#include <games/learning/planes.hpp>
#include <games/learning/symmetries.hpp>
#include <games/rules/battleship/encoding.hpp>

#include "battleship/answer.hpp"
#include "battleship/byte_rows.hpp"
#include "battleship/constraints.hpp"

namespace games {

using battleship::Mark;

Encoding<Battleship>::Encoding(const Battleship& game)
    : game_(game), width_(*game.options().width), height_(*game.options().height) {
  using namespace detail::battleship;
  for (const int cell : marked(empty_sea(game.options()), Mark::unknown)) {
    is_water_[action_of({static_cast<std::uint8_t>(cell)})] = 1;
  }
}

void Encoding<Battleship>::mark_legal(const Battleship::State& state,
                                      std::span<std::uint64_t> words) const {
  const battleship::Cells targets = game_.targets(state);
  constexpr int rows_per_word = 64 / battleship::max_side;
  for (int first = 0; first < height_; first += rows_per_word) {
    std::uint64_t packed = 0;
#pragma GCC unroll 4
    for (int i = 0; i < rows_per_word; ++i) {
      packed |= std::uint64_t{detail::battleship::row_bits(targets, first + i)} << i * width_;
    }
    detail::insert_actions(words, first * width_, packed);
  }
}

/// `enemys_shots(row)` gives an odd byte for each cell of the player's own sea that has been shot.
template <class ShotsInRow>
[[gnu::flatten]] void Encoding<Battleship>::write_planes(const Mark* enemys_sea,
                                                         const battleship::Cells& fleet,
                                                         ShotsInRow enemys_shots,
                                                         std::span<std::int8_t> planes) const {
  using namespace detail::battleship;
  const int width = width_;
  const int area = width * height_;
  // The rows are first put end to end, as in a plane. Each overwrites the excess of the last.
  std::array<std::uint8_t, Cells::capacity> enemys_marks;
  std::array<std::uint8_t, Cells::capacity> own_cells_shot;
  std::array<std::uint8_t, Cells::capacity> own_ships;
  for (int row = 0, at = 0; at < area; ++row, at += width) {
    store_row(&enemys_marks[at], load_row(&enemys_sea[cell_at(row, 0)]));
    store_row(&own_cells_shot[at], enemys_shots(row));
    store_row(&own_ships[at], byte_row(fleet, row));
  }

  const auto entries_at = [&](int at) {
    const auto is = [](ByteRow marks, Mark mark) { return ByteRow(marks == filled_row(mark)); };
    const ByteRow marks = load_row(&enemys_marks[at]);
    const ByteRow numbers = marks - filled_row(battleship::numbered_miss(0));
    const auto is_number = ByteRow(numbers <= 8);
    const ByteRow is_water = load_row(&is_water_[at]);
    return std::array{is(marks, Mark::unknown) & is_water,
                      (is_number | is(marks, Mark::water)) & is_water,
                      is_number & numbers,
                      is(marks, Mark::hit) & 1,
                      is(marks, Mark::sunk) & 1,
                      load_row(&own_ships[at]),
                      load_row(&own_cells_shot[at]) & is_water};
  };
  const auto write = [&](int at, std::size_t count) {
    const std::array<ByteRow, plane_count> entries = entries_at(at);
#pragma GCC unroll 7
    for (int plane = 0; plane < plane_count; ++plane) {
      const ByteRow entry = entries[plane];
      std::memcpy(&planes[plane * area + at], &entry, count);
    }
  };
  if (area < max_side) return write(0, area);
  for (int at = 0; at < area; at += max_side) write(std::min(at, area - max_side), max_side);
}

void Encoding<Battleship>::observe(const Battleship::View& view,
                                   std::span<std::int8_t> planes) const {
  using namespace detail::battleship;
  const auto enemys_shots = [&](int row) {
    return ByteRow(load_row(&view.marks[view.player][cell_at(row, 0)]) !=
                   filled_row(Mark::unknown));
  };
  write_planes(view.marks[opponent(view.player)].data(), view.fleet.cells, enemys_shots, planes);
}

// A view also has the answers to the enemy's shots, which the planes do not need.
void Encoding<Battleship>::observe_from_state(const Battleship::State& state, Player player,
                                              std::span<std::int8_t> planes) const {
  using namespace detail::battleship;
  const Player enemy = opponent(player);
  MarkGrid enemys_sea;
  enemys_sea.fill(Mark::unknown);
  mark_shots(enemys_sea, state.ships[enemy], state.shots[enemy], game_.options().numbers);
  const auto enemys_shots = [&](int row) { return byte_row(state.shots[player], row); };
  write_planes(enemys_sea.data(), state.ships[player], enemys_shots, planes);
}

std::vector<Symmetry> Encoding<Battleship>::symmetries() const {
  return grid_symmetries(shapes(), [&](int action, std::span<const int> map) {
    return is_water_[action] == is_water_[map[action]] ? map[action] : no_action;
  });
}

}  // namespace games
