#pragma once

#include <atomic>
#include <memory>
#include <string_view>

#include <games/learning/network_evaluator.hpp>

#include "core/lazy.hpp"

namespace games::detail {

/// An evaluator for one of the files in networks/, which is read at the first call. `Bytes` is the
/// array that holds the file, and `options` are those that it was trained with.
template <TrainableGame G, const auto& Bytes>
const NetworkEvaluator<G>& embedded_network(const typename G::Options& options = {}) {
  using Shared = const NetworkEvaluator<G>;
  static constinit std::atomic<Shared*> slot = nullptr;
  return lazily_made(slot, [&] {
    return std::make_unique<Shared>(G(options), ValueNetwork::from_bytes({Bytes, sizeof Bytes}));
  });
}

}  // namespace games::detail
