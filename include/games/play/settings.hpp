#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include <games/core/knowledge.hpp>
#include <games/play/custom_algorithm.hpp>
#include <games/search/expert.hpp>

namespace games {

class ValueNetwork;

enum class Algorithm {
  automatic,  ///< The strongest that the game has, with all that is known about it.
  alphabeta,  ///< Given a depth, it searches at full width and finds minimax's score.
  minimax,
  mcts,
  random,
};

struct EngineSettings {
  int level = max_level;                ///< Levels 1 to 4 are set by nodes; 5 takes a second.
  std::optional<std::uint64_t> seed{};  ///< By default a fresh one.
  std::optional<double> seconds{};      ///< For each move.
  std::optional<std::uint64_t> nodes{};
  std::optional<int> depth{};
  int threads = 1;
  std::optional<std::size_t> memory{};  ///< In bytes.
  std::shared_ptr<const EndgameTables> tables{};
  Algorithm algorithm = Algorithm::automatic;
  /// A search of your own. `algorithm` must then be left as it is.
  std::optional<CustomAlgorithm> custom_algorithm{};
  /// A trained evaluation, for an `Engine`. A `BasicEngine` takes one through `use_network`.
  std::shared_ptr<const ValueNetwork> network{};
  /// How an analysis turns scores into chances. By default the network or the expert says.
  std::optional<ChanceModel> chance_model{};
};

namespace detail {

/// The settings with a seed filled in. Raises `InvalidOption` for one that is out of range.
EngineSettings checked(EngineSettings settings);

/// Raises `InvalidOption` if the settings hold a network, which only an `Engine` can bind.
void refuse_unbound_network(const EngineSettings& settings);

[[noreturn]] void refuse_two_evaluations();

/// Raises `IllegalMove` if it is not.
void check_viewer_is_mover(Player viewer, Player mover);

[[noreturn]] void refuse_illegal_choice(const CustomAlgorithm& algorithm);

}  // namespace detail

}  // namespace games
