#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include <games/runtime/match.hpp>

namespace games {

namespace detail {
struct EngineAccess;
}

/// A player of every game by name. One engine serves one thread at a time; a copy shares nothing.
class Engine {
 public:
  /// A score for the view's mover, where 1 is about a piece. It must be safe to call from as many
  /// threads as the engine has.
  using Evaluate = std::function<double(const Match& view)>;

  explicit Engine(EngineSettings settings = {}, Evaluate evaluate = {});

  /// A copy goes on with the same random choices, but does not get what was learnt in searches.
  Engine(const Engine& other);
  Engine& operator=(const Engine& other);
  Engine(Engine&&) noexcept = default;
  Engine& operator=(Engine&&) noexcept = default;
  ~Engine() = default;

  /// With the seed filled in.
  const EngineSettings& settings() const { return settings_; }

  /// A new engine with the same settings, and nothing remembered.
  Engine reseeded(std::uint64_t seed) const;

  /// Takes a match or a view, and sees only what the mover knows. A stopped search still gives a
  /// legal move.
  std::string choose(const Match& match, const Stop& stop = {});
  Analysis analyze(const Match& match, const AnalysisRequest& request = {}, const Stop& stop = {});

 private:
  friend detail::EngineAccess;

  detail::AnyThinker& thinker_for(const Match& match);
  Analysis think(detail::AnyThinker& thinker, const Match& view, const AnalysisRequest& request,
                 const Stop& stop);

  EngineSettings settings_;
  Evaluate evaluate_;
  std::uint64_t calls_ = 0;
  std::string rules_;  ///< Those that `thinker_` was made for.
  std::unique_ptr<detail::AnyThinker> thinker_;
};

/// With its settings, the count of its searches is all of an engine that a pickle must keep.
struct detail::EngineAccess {
  static std::uint64_t& calls(Engine& engine) { return engine.calls_; }
};

}  // namespace games
