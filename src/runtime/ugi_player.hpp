#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <games/runtime/engine.hpp>
#include <games/runtime/ugi.hpp>

#include "play/ugi_text.hpp"

namespace games::detail {

/// What chooses the moves behind a UGI server: the library's engine, or a user's player.
class UgiPlayer {
 public:
  using Send = std::function<void(std::string_view lines)>;

  /// With an empty maker it is the library's engine.
  UgiPlayer(ChooserMaker make, const EngineSettings& settings, Registry registry);

  /// The name and the rest of the `option` line, for each of its options.
  std::vector<std::pair<std::string, std::string>> declarations() const;

  void set_option(std::string_view name, std::string_view value);

  /// Forgets the last game.
  void reset();

  /// Does the set-up for a game, so that the first move is not charged for it.
  void prepare(Match match, const Stop& stop);

  /// `send` gets the engine's `info` lines.
  std::string choose(Match match, const GoCommand& go, const Stop& stop, const Send& send);

 private:
  Engine& engine_for(const GoCommand& go);

  ChooserMaker make_;
  EngineSettings settings_;
  Registry registry_;
  Chooser chooser_;
  std::optional<Engine> engine_;
};

}  // namespace games::detail
