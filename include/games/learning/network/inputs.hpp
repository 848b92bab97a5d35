#pragma once

// What a value network reads from a position, and how it recognises the game that it was made for.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <games/core/moves.hpp>
#include <games/learning/encoding.hpp>

namespace games::detail {

/// A network's inputs, in this order: the entries of the planes, the encoding's features, and the
/// patterns. A pattern is the contents of a 2 x 2 square of cells in the first two planes.
struct InputLayout {
  static constexpr int patterns_per_square = 3 * 3 * 3 * 3;
  static constexpr int max_inputs = 60'000;

  int planes = 0;  ///< 0 if the network reads none.
  int rows = 0;
  int columns = 0;
  int features = 0;
  bool has_patterns = false;
  bool adds_material = false;

  int cells() const { return rows * columns; }
  int plane_inputs() const { return planes * cells(); }
  /// The inputs that come straight from the encoding.
  int encoded_inputs() const { return plane_inputs() + features; }
  int squares() const { return has_patterns ? (rows - 1) * (columns - 1) : 0; }
  int size() const { return encoded_inputs() + squares() * patterns_per_square; }

  bool operator==(const InputLayout&) const = default;
};

/// The sizes of hidden layer that an encoding may ask training for.
inline constexpr int hidden_units_multiple = 32;
inline constexpr int max_trained_units = 256;

/// What a network was made for.
struct NetworkPurpose {
  std::string game{};
  std::map<std::string, std::string> options{};
  InputLayout inputs{};
  std::uint64_t fingerprint = 0;

  bool operator==(const NetworkPurpose&) const = default;
};

/// Raises `TooLarge` if there are too many inputs, and `InvalidOption` if there can be no such
/// layout.
void check_layout(const InputLayout& layout);

/// All that an encoding offers, with no patterns.
InputLayout offered_inputs(const Shapes& shapes, int features, bool has_material);

template <EncodedGame G>
FeatureSet features_of([[maybe_unused]] const Encoding<G>& encoding) {
  if constexpr (hooks::Features<G>) return encoding.features();
  return {};
}

template <EncodedGame G>
InputLayout offered_inputs(const Encoding<G>& encoding) {
  return offered_inputs(encoding.shapes(), features_of(encoding).count, hooks::MaterialLead<G>);
}

/// These raise `InvalidOption`.
void check_hidden_units(int units);
void check_permutation(std::vector<int> map, int size, const char* what);
void check_feature_symmetries(const FeatureSet& features, std::size_t symmetries);

[[noreturn]] void refuse_feature(int feature, int count);

template <EncodedGame G, class Visit>
void read_features([[maybe_unused]] const Encoding<G>& encoding,
                   [[maybe_unused]] const InputLayout& layout,
                   [[maybe_unused]] const typename G::State& state,
                   [[maybe_unused]] Visit&& visit) {
  if constexpr (hooks::Features<G>) {
    if (layout.features > 0) encoding.for_each_feature(state, visit);
  }
}

template <EncodedGame G>
Score read_material([[maybe_unused]] const Encoding<G>& encoding,
                    [[maybe_unused]] const InputLayout& layout,
                    [[maybe_unused]] const typename G::State& state) {
  if constexpr (hooks::MaterialLead<G>) {
    if (layout.adds_material) return encoding.material_lead(state);
  }
  return 0;
}

/// Fills the zeroed `encoded_inputs` for the mover, and returns the material.
template <EncodedGame G>
Score read_inputs(const G& game, const Encoding<G>& encoding, const InputLayout& layout,
                  const typename G::State& state, std::int8_t* inputs) {
  const auto plane_inputs = static_cast<std::size_t>(layout.plane_inputs());
  if (plane_inputs > 0) observe(game, encoding, state, game.to_move(state), {inputs, plane_inputs});
  std::int8_t* const counts = inputs + plane_inputs;
  read_features(encoding, layout, state, [counts, &layout](int feature, int times = 1) {
    if (feature < 0 || feature >= layout.features) refuse_feature(feature, layout.features);
    counts[feature] = static_cast<std::int8_t>(counts[feature] + times);
  });
  return read_material(encoding, layout, state);
}

std::uint64_t hash_inputs(std::span<const std::int8_t> inputs);

/// A hash of the legal actions, the inputs and the winner along a few fixed games. It tells other
/// rules or another encoding apart where the names and sizes are the same.
template <EncodedGame G>
std::uint64_t fingerprint_of(const G& game, const Encoding<G>& encoding,
                             const InputLayout& layout) {
  constexpr int game_count = 3;
  constexpr int max_moves = 80;
  Random random(0);
  std::uint64_t hash = 0;
  for (int played = 0; played < game_count; ++played) {
    typename G::State state = start(game, random);
    for (int ply = 0; ply < max_moves; ++ply) {
      // The move with the lowest key is played, so the order of the moves does not matter.
      std::optional<typename G::Move> chosen;
      std::uint64_t lowest = UINT64_MAX;
      game.for_each_move(state, [&](typename G::Move move) {
        const std::uint64_t key = hash_of(played, ply, encoding.action_of(move));
        hash += key;
        if (key <= lowest) lowest = key, chosen = move;
        return true;
      });
      if (!chosen) {
        hash = hash_of(hash, final_value(game, state, 0));
        break;
      }
      std::vector<std::int8_t> inputs(layout.encoded_inputs());
      const Score material = read_inputs(game, encoding, layout, state, inputs.data());
      hash = hash_of(hash, game.to_move(state), material, hash_inputs(inputs));
      state = game.after(state, *chosen);
    }
  }
  return hash;
}

/// These raise `InvalidOption` if a network with this purpose does not fit.
void check_inputs_offered(const NetworkPurpose& purpose, const InputLayout& offered);
void check_fingerprint(const NetworkPurpose& purpose, std::uint64_t fingerprint);
void check_game_name(const NetworkPurpose& purpose, const std::string& game,
                     const std::map<std::string, std::string>& options);

[[noreturn]] void refuse_network_for_secrets(const std::string& game);

}  // namespace games::detail
