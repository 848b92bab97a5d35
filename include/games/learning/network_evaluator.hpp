#pragma once

#include <memory>

#include <games/learning/network/accumulator.hpp>
#include <games/learning/network/inputs.hpp>
#include <games/learning/value_network.hpp>

namespace games {

/// A game that a `ValueNetwork` can evaluate: it has an encoding, and no secrets.
template <class G>
concept TrainableGame = EncodedGame<G> && !HiddenGame<G>;

/// A network as an `Evaluator`, for any search, for `BasicEngine::use_network`, or as a member of
/// an expert. Each thread needs its own copy.
template <TrainableGame G>
class NetworkEvaluator {
 public:
  /// Raises `InvalidOption` if the network was made for other rules, or another encoding.
  NetworkEvaluator(const G& game, const ValueNetwork& network)
      : network_(network),
        game_(std::make_shared<const G>(game)),
        encoding_(*game_),
        layout_(detail::purpose_of(network).inputs),
        accumulator_(network) {
    const detail::NetworkPurpose& purpose = detail::purpose_of(network);
    detail::check_inputs_offered(purpose, detail::offered_inputs(encoding_));
    detail::check_fingerprint(purpose, detail::fingerprint_of(game, encoding_, layout_));
  }

  const ValueNetwork& network() const { return network_; }

  Score evaluate(const G& game, const typename G::State& state) {
    try {
      const Score material =
          detail::read_inputs(game, encoding_, layout_, state, accumulator_.inputs());
      return material + accumulator_.evaluate(game.to_move(state));
    } catch (...) {
      accumulator_.clear_inputs();
      throw;
    }
  }

  Pruning search_pruning() const {
    Pruning pruning = network_.pruning();
    pruning.continuation_history = pruning.correction_history = pruning.fail_firm = true;
    return pruning;
  }

 private:
  ValueNetwork network_;
  std::shared_ptr<const G> game_;  ///< The encoding may refer to it.
  Encoding<G> encoding_;
  detail::InputLayout layout_;
  detail::Accumulator accumulator_;
};

namespace detail {

/// The inputs that the weights read. Raises `InvalidOption` if their sizes do not fit the encoding.
InputLayout inputs_read(const ValueWeights& weights, const InputLayout& offered);

ValueNetwork imported_network(NetworkPurpose purpose, const ValueWeights& weights);

template <TrainableGame G>
NetworkPurpose purpose_for(const G& game, const ValueWeights& weights) {
  const Encoding<G> encoding(game);
  const InputLayout inputs = inputs_read(weights, offered_inputs(encoding));
  return {.inputs = inputs, .fingerprint = fingerprint_of(game, encoding, inputs)};
}

}  // namespace detail

/// Quantises weights that were trained elsewhere. Raises `InvalidOption` if they do not fit the
/// game's encoding, or are out of range.
template <TrainableGame G>
ValueNetwork network_from_weights(const G& game, const ValueWeights& weights) {
  return detail::imported_network(detail::purpose_for(game, weights), weights);
}

}  // namespace games
