#pragma once

#include <numeric>

#include <games/learning/planes.hpp>
#include <games/learning/symmetries.hpp>
#include <games/rules/sixteen_soldiers.hpp>
#include <games/rules/sixteen_soldiers/features.hpp>

namespace games {

namespace detail::soldiers {

inline constexpr auto action_table = [] {
  ActionTable<SixteenSoldiers::Move, 64> all;
  all_directions(
      [&](auto direction) { return all.add_all(direction.may_step, direction.shift), true; });
  all_directions(
      [&](auto direction) { return all.add_all(direction.may_jump, 2 * direction.shift), true; });
  all.add(SixteenSoldiers::stop.from, SixteenSoldiers::stop.to);
  return all;
}();

}  // namespace detail::soldiers

/// Planes: the player's soldiers, the enemy's, the soldier in the middle of a chain, and the points
/// of the board. Actions: the steps by direction, the jumps likewise, and `stop`.
template <>
class Encoding<SixteenSoldiers> {
 public:
  using Move = SixteenSoldiers::Move;

  explicit Encoding(const SixteenSoldiers& game) : game_(game) {}

  Shapes shapes() const {
    return {4, detail::soldiers::ranks, detail::soldiers::files,
            detail::soldiers::action_table.size()};
  }
  int action_of(Move move) const { return detail::soldiers::action_table.action_of(move); }
  Move move_of(int action) const { return detail::soldiers::action_table.move_of(action); }

  [[gnu::flatten]] void mark_legal(const SixteenSoldiers::State& state,
                                   std::span<std::uint64_t> words) const {
    const auto insert = [&](Move move) {
      return detail::insert_action(words, action_of(move)), true;
    };
    if (!game_.is_forcing(state)) {
      std::ranges::copy(steps(state).words, words.begin());
    } else if (game_.is_legal(state, SixteenSoldiers::stop)) {
      insert(SixteenSoldiers::stop);
    }
    game_.for_each_capture(state, insert);
  }

  bool is_irreversible(const SixteenSoldiers::State& state, Move move) const {
    return game_.taken(state, move) > 0;
  }

  void observe(const SixteenSoldiers::State& state, Player player,
               std::span<std::int8_t> planes) const {
    constexpr int cells = detail::soldiers::ranks * detail::soldiers::files;
    const std::uint64_t own = player == state.mover ? state.own : state.enemy;
    const std::uint64_t enemy = own ^ state.own ^ state.enemy;
    if (state.jumper != SixteenSoldiers::no_point) planes[2 * cells + state.jumper] = 1;
    detail::spread_bits<cells>(own, planes.data());
    detail::spread_bits<cells>(enemy, &planes[cells]);
    detail::spread_bits<cells>(detail::soldiers::points, &planes[3 * cells]);
  }

  std::vector<Symmetry> symmetries() const {
    const auto image = [this](int action, std::span<const int> map) {
      const Move move = move_of(action);
      if (move == SixteenSoldiers::stop) return action;
      return action_of(
          {static_cast<std::uint8_t>(map[move.from]), static_cast<std::uint8_t>(map[move.to])});
    };
    return grid_symmetries(shapes(), image);
  }

  FeatureSet features() const {
    namespace numbers = detail::soldiers_features;
    FeatureSet set{.count = numbers::count,
                   .with_planes = false,
                   .hidden_units = 64,
                   .same_for_both_movers = true};
    for (const Symmetry& symmetry : symmetries()) {
      // The soldiers' features are laid out as the four planes are, and the totals stay in place.
      std::vector<int>& images = set.symmetries.emplace_back(symmetry.observation);
      images.resize(numbers::count);
      std::iota(images.begin() + numbers::totals, images.end(), numbers::totals);
    }
    return set;
  }

  template <class Visit>
  void for_each_feature(const SixteenSoldiers::State& state, Visit&& visit) const {
    detail::soldiers_features::list(state, visit);
  }

  Score material_lead(const SixteenSoldiers::State& state) const {
    return piece_score * (std::popcount(state.own) - std::popcount(state.enemy));
  }

 private:
  /// Steps are most of the moves, so they are numbered a direction at a time. Opposite directions
  /// run along the same edges, and so are packed together.
  static Bits<3> steps(const SixteenSoldiers::State& state) {
    using detail::soldiers::action_table;
    const std::uint64_t empty = ~(state.own | state.enemy);
    Bits<3> actions;
    detail::soldiers::all_directions([&]<class Dir>(Dir direction) {
      if constexpr (Dir::shift > 0) {
        constexpr std::uint8_t low = std::countr_zero(Dir::may_step);
        constexpr std::uint8_t high = low + Dir::shift;
        constexpr int first_up = action_table.action_of({low, high});
        constexpr int first_down = action_table.action_of({high, low});
        const auto packed = detail::pack_bits<Dir::may_step, detail::TwoWords>(detail::TwoWords{
            direction.steppers(state.own, empty), direction.steppers(empty, state.own)});
        detail::insert_actions(actions.words, first_up, packed[0]);
        detail::insert_actions(actions.words, first_down, packed[1]);
      }
      return true;
    });
    return actions;
  }

  SixteenSoldiers game_;
};

}  // namespace games
