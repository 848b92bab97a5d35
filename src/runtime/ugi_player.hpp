#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <games/runtime/ugi.hpp>

#include "play/ugi_text.hpp"

namespace games::detail {

/// What chooses the moves behind a UGI server.
class UgiPlayer {
 public:
  using Send = std::function<void(std::string_view lines)>;

  /// An option's name, and what follows `type` in its declaration.
  using Declaration = std::pair<std::string, std::string>;

  virtual ~UgiPlayer() = default;

  virtual std::vector<Declaration> declarations() const { return {}; }

  /// The name is one of those that it declares.
  virtual void set_option(std::string_view /*name*/, std::string_view /*value*/) {}

  /// Forgets the last game.
  virtual void reset(std::uint64_t seed) = 0;

  /// Does the set-up for a game, so that the first move is not charged for it.
  virtual void prepare(const Match& match, const Stop& stop) = 0;

  /// `send` gets its `info` lines.
  virtual std::string choose(Match match, const GoCommand& go, const Stop& stop,
                             const Send& send) = 0;
};

std::unique_ptr<UgiPlayer> served_engine(const EngineSettings& settings, const Registry& registry);
std::unique_ptr<UgiPlayer> served_player(ServedPlayerMaker make);

}  // namespace games::detail
