#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <games/learning/encoding.hpp>

namespace support {

/// A small game for networks. The players take turns to claim cells of a 3 x 4 board, and whoever
/// ends with more pairs of neighbours in a row wins. `Tag` selects an encoding.
template <class Tag>
struct Pairs {
  static constexpr int rows = 3;
  static constexpr int columns = 4;
  static constexpr int cells = rows * columns;

  struct State {
    std::array<unsigned, 2> claimed{};

    bool operator==(const State&) const = default;
  };
  using Move = std::uint8_t;

  bool fewer_wins = false;

  static int pairs(unsigned claimed) { return std::popcount(claimed & claimed >> 1 & 0x777); }

  State start() const { return {}; }
  games::Player to_move(const State& state) const {
    return std::popcount(state.claimed[0] | state.claimed[1]) % 2;
  }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    for (Move cell = 0; cell < cells; ++cell) {
      if (((state.claimed[0] | state.claimed[1]) >> cell & 1) == 0 && !visit(cell)) return;
    }
  }

  State after(State state, Move cell) const {
    state.claimed[to_move(state)] |= 1U << cell;
    return state;
  }

  std::optional<games::Player> winner(const State& state) const {
    const int lead = pairs(state.claimed[0]) - pairs(state.claimed[1]);
    if (lead == 0) return std::nullopt;
    return (lead > 0) == fewer_wins ? 1 : 0;
  }
};

struct PlanesOnly {};
struct WithFeatures {};
struct WithWrongFeature {};
struct WithWrongSymmetry {};
struct WithWrongUnits {};

template <class G>
struct PairsPlanes {
  explicit PairsPlanes(const G&) {}

  games::Shapes shapes() const { return {2, G::rows, G::columns, G::cells}; }
  int action_of(std::uint8_t cell) const { return cell; }
  std::uint8_t move_of(int action) const { return static_cast<std::uint8_t>(action); }

  void observe(const typename G::State& state, games::Player player,
               std::span<std::int8_t> planes) const {
    for (int i = 0; i < 2 * G::cells; ++i) {
      planes[i] =
          static_cast<std::int8_t>(state.claimed[player ^ i / G::cells] >> i % G::cells & 1);
    }
  }

  /// The identity, and the mirror image, in which a cell's two low bits are flipped.
  std::vector<games::Symmetry> symmetries() const {
    std::vector<games::Symmetry> both(2);
    for (const int mirror : {0, 1}) {
      for (int i = 0; i < 2 * G::cells; ++i) both[mirror].observation.push_back(i ^ 3 * mirror);
      for (int i = 0; i < G::cells; ++i) both[mirror].actions.push_back(i ^ 3 * mirror);
    }
    return both;
  }
};

}  // namespace support

template <>
class games::Encoding<support::Pairs<support::PlanesOnly>>
    : public support::PairsPlanes<support::Pairs<support::PlanesOnly>> {
  using PairsPlanes::PairsPlanes;
};

/// A feature counts the mover's cells in a column, and the material is the lead in pairs.
template <class Tag>
class games::Encoding<support::Pairs<Tag>> : public support::PairsPlanes<support::Pairs<Tag>> {
 public:
  using G = support::Pairs<Tag>;
  using support::PairsPlanes<G>::PairsPlanes;

  FeatureSet features() const {
    if (std::same_as<Tag, support::WithWrongSymmetry>) return {.count = 4};
    return {.count = 4,
            .symmetries = {{0, 1, 2, 3}, {3, 2, 1, 0}},
            .hidden_units = std::same_as<Tag, support::WithWrongUnits> ? 100 : 32,
            .same_for_both_movers = true};
  }

  /// An encoding may take its visitor by value.
  template <class Visit>
  void for_each_feature(const typename G::State& state, Visit visit) const {
    const unsigned own = state.claimed[G{}.to_move(state)];
    for (int column = 0; column < G::columns; ++column) {
      visit(column, std::popcount(own & 0x111U << column));
    }
    if (std::same_as<Tag, support::WithWrongFeature> && own == 1) visit(4);
  }

  Score material_lead(const typename G::State& state) const {
    const Player mover = G{}.to_move(state);
    return piece_score *
           (G::pairs(state.claimed[mover]) - G::pairs(state.claimed[opponent(mover)]));
  }
};
