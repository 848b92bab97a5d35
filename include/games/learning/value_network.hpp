#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/knowledge.hpp>
#include <games/core/stop.hpp>
#include <games/search/chances.hpp>
#include <games/search/pruning.hpp>

namespace games {

namespace detail {
struct NetworkData;
}

/// One generation of training.
struct TrainingGeneration {
  int generation = 0;           ///< Counted from 1.
  std::uint64_t games = 0;      ///< Of self-play.
  std::uint64_t positions = 0;  ///< From those games.
  std::uint64_t nodes = 0;      ///< Searched in self-play and in the matches between networks.
  double loss = 0;              ///< The mean squared error, on targets from -1 to 1.
  double elo = 0;               ///< Over the network that was last kept.
  bool kept = false;
  /// Over the game's engine with no network. It is measured until the lead is large.
  std::optional<double> elo_over_untrained{};

  bool operator==(const TrainingGeneration&) const = default;
};

/// A network's weights as real numbers. docs/training.md gives the formula. Each array is indexed
/// by the player to move, then by the input if it has one, and last by the hidden unit.
struct ValueWeights {
  int width = 0;  ///< The number of hidden units.
  // A network does not read the inputs whose array is empty.
  std::vector<float> planes{};  ///< An input is a plane, a row and a column.
  std::vector<float>
      patterns{};  ///< An input is a square's row and column, and one of 81 patterns.
  std::vector<float> features{};
  std::vector<float> biases{};
  std::vector<float> outputs{};  ///< In pieces.
  std::array<float, 2> output_biases{};
  bool adds_material = false;

  bool operator==(const ValueWeights&) const = default;
};

/// A small, quantised evaluation for one game with one set of options. `train` makes one. It is
/// immutable, and copies share their weights.
class ValueNetwork {
 public:
  explicit ValueNetwork(detail::NetworkData data);

  /// These raise `ParseError` if the bytes are damaged, or are not a network's.
  static ValueNetwork load(const std::filesystem::path& path, const Stop& stop = {});
  static ValueNetwork from_bytes(std::string_view bytes);

  /// Saves atomically, so a crash or a full disk leaves the old file intact.
  void save(const std::filesystem::path& path, const Stop& stop = {}) const;
  std::string to_bytes() const;

  /// The game's name, and its options as text. They are empty if it was trained by type.
  const std::string& game() const;
  const std::map<std::string, std::string>& options() const;

  ValueWeights weights() const;

  /// The reductions and margins that training has fitted.
  const Pruning& pruning() const;

  /// The chances of a win, a draw and a loss in self-play, for a search's score in pieces.
  std::array<double, 3> chances(double score) const;
  const ChanceModel& chance_model() const;

  const std::vector<TrainingGeneration>& history() const;

  /// False until training has shown that it beats the game's engine with no network.
  bool is_stronger() const;

  /// So that an engine's settings can say `.network = network`.
  operator std::shared_ptr<const ValueNetwork>() const {
    return std::make_shared<const ValueNetwork>(*this);
  }

  const detail::NetworkData& data() const { return *data_; }

 private:
  std::shared_ptr<const detail::NetworkData> data_;
};

}  // namespace games
