#pragma once

#include <games/learning/planes.hpp>
#include <games/learning/symmetries.hpp>
#include <games/rules/tac_tickle.hpp>

namespace games {

namespace detail::tac_tickle {

using Actions = ActionTable<TacTickle::Move, 5 * stride>;

/// The cells from which a step stays on the board.
constexpr std::uint32_t sources(int height, int step) {
  return cells(height) & std::rotr(cells(height), step);
}

template <int Height>
inline constexpr Actions action_table = [] {
  Actions all;
  for (const int step : steps) all.add_all(sources(Height, step), step);
  return all;
}();

/// A bit for each legal action with this step or a later one.
template <int Height, std::size_t Step = 0>
constexpr std::uint64_t slides(std::uint32_t own, std::uint32_t targets) {
  if constexpr (Step == steps.size()) {
    return 0;
  } else {
    constexpr std::uint32_t mask = sources(Height, steps[Step]);
    return pack_bits<mask>(own & std::rotr(targets & cells(Height), steps[Step])) |
           slides<Height, Step + 1>(own, targets) << std::popcount(mask);
  }
}

}  // namespace detail::tac_tickle

/// Planes: the player's pieces, and the enemy's. Actions: the moves up, right, down and left.
template <>
class Encoding<TacTickle> {
 public:
  using Move = TacTickle::Move;

  explicit Encoding(const TacTickle& game)
      : height_(game.options().height),
        action_table_(height_ == 4 ? &detail::tac_tickle::action_table<4>
                                   : &detail::tac_tickle::action_table<5>) {}

  Shapes shapes() const { return {2, height_, width, action_table_->size()}; }
  int action_of(Move move) const { return action_table_->action_of(move); }
  Move move_of(int action) const { return action_table_->move_of(action); }

  void mark_legal(const TacTickle::State& state, std::span<std::uint64_t> words) const {
    using namespace detail::tac_tickle;
    const std::uint32_t targets = has_line(state.enemy) ? 0 : ~(state.own | state.enemy);
    words[0] = height_ == 4 ? slides<4>(state.own, targets) : slides<5>(state.own, targets);
  }

  void observe(const TacTickle::State& state, Player player, std::span<std::int8_t> planes) const {
    const std::uint32_t own = player == state.mover ? state.own : state.enemy;
    const std::uint32_t enemy = own ^ state.own ^ state.enemy;
    for (int rank = 0, height = height_; rank < height; ++rank) {
      detail::spread_bits<width>(own >> stride * rank, &planes[width * rank]);
      detail::spread_bits<width>(enemy >> stride * rank, &planes[width * (height + rank)]);
    }
  }

  std::vector<Symmetry> symmetries() const {
    const auto image = [this](int action, std::span<const int> map) {
      const auto mapped = [&](int index) {
        const int cell = map[index / stride * width + index % stride];
        return static_cast<std::uint8_t>(cell / width * stride + cell % width);
      };
      return action_of({mapped(move_of(action).from), mapped(move_of(action).to)});
    };
    return grid_symmetries(shapes(), image);
  }

 private:
  static constexpr int width = detail::tac_tickle::width;
  static constexpr int stride = detail::tac_tickle::stride;

  int height_;
  const detail::tac_tickle::Actions* action_table_;
};

}  // namespace games
