#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <games/runtime/match.hpp>

namespace games::detail {

/// The game's options and the position, as a UGI host has set them.
class UgiPosition {
 public:
  /// Raises `InvalidOption` for an unknown game or bad options.
  UgiPosition(std::string_view game, Options options, Registry registry, Stop stop);

  /// An `option` line for each of the game's options.
  std::string declarations() const;

  bool has_option(std::string_view name) const;

  /// Goes back to the start. Options may depend on each other, so the value is checked only when
  /// the match is next needed.
  void set_option(std::string_view name, std::string_view value);

  /// The start, with the options as they are now. Raises `InvalidOption` if they are bad.
  const Match& start();

  void restart();

  /// Takes what follows the word `position`.
  void set(std::string_view arguments);

  /// Raises the error of the last `position`, if it failed, since the host means some other
  /// position than the one before.
  const Match& match();

 private:
  Match read(std::string_view arguments);

  std::string game_;
  Options given_;
  Registry registry_;
  Stop stop_;
  Options defaults_;
  std::optional<Match> start_;
  std::string arguments_ = "startpos";
  std::optional<Match> match_;  ///< What `arguments_` stand for, once they have been read.
};

}  // namespace games::detail
