#pragma once

#include <map>
#include <string>

#include "json.hpp"

namespace games::web {

/// Does the jobs that a `PageGame` asks for. They take seconds, so they have a worker of their own.
class Searches {
 public:
  explicit Searches(const Registry& registry) : registry_(registry) {}

  /// A job has a `kind` (`move`, `analysis` or `review`), a `record`, and its `engine`'s settings.
  /// The page sets a level or seconds; the tests and the benchmark also set nodes and an algorithm.
  json::value run(const json::value& job);

 private:
  /// An engine is kept, with its transposition table, for as long as its settings stay the same.
  Engine& engine_for(const json::value& job);
  json::value analysis(const Match& match, const json::value& job);

  struct KeptEngine {
    json::value settings;
    Engine engine;
  };

  const Registry& registry_;
  std::map<std::string, KeptEngine> engines_;  ///< By their jobs' `role`.
};

}  // namespace games::web
