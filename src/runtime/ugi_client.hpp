#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <games/runtime/program.hpp>

#include "core/process.hpp"
#include "play/ugi_text.hpp"

namespace games::detail {

/// The host's side of UGI or UCI, with one process. A call that raises leaves it unhealthy.
class UgiClient {
 public:
  /// The settings must outlive it.
  UgiClient(const std::vector<std::string>& command, const ProgramSettings& settings);

  Process& process() { return process_; }

  /// Whether it has been greeted, and has given a good answer to every request.
  bool is_healthy() const { return is_healthy_; }

  /// Sets the user's options. Raises `InvalidOption` for one that the program says it cannot take.
  void greet(const Stopwatch& since_start, const Stop& stop);

  void begin_game(const Match& view, std::optional<std::uint64_t> seed, const Stop& stop);

  /// Whether the view could be a later one of the game that was begun.
  bool can_go_on_with(const Match& view) const;

  std::string choose(const Match& view, const Stop& stop);
  void quit();

 private:
  std::string_view protocol() const { return settings_.protocol == Protocol::uci ? "uci" : "ugi"; }

  /// Reads up to a line that starts with the word `answer`, and returns the rest of that line.
  std::string await(std::string_view answer, const Stopwatch& stopwatch, double seconds,
                    const Stop& stop);
  void ask_for_options(const Stopwatch& since_start, const Stop& stop);
  std::optional<std::string> refusal_of(const std::string& name, const OptionValue& value) const;
  /// A `setoption` line if the program declares the option and the user has not set it.
  std::string set_unless_given(const std::string& name, const std::string& value) const;
  void update_position_line(const Match& view);
  /// Plays the view's new moves on `described_`. False if that does not lead to its position.
  bool catch_up_with(const Match& view);
  GoCommand go_command(const Match& view) const;

  const ProgramSettings& settings_;
  std::string program_;
  Process process_;
  bool is_healthy_ = false;
  std::map<std::string, DeclaredOption> declared_;  ///< By the `name_key` of each.
  std::optional<std::string> error_;                ///< The last that the program reported.

  // The game that was begun.
  std::string game_;
  Options options_;
  std::optional<std::string> usual_start_;
  /// The last `position` command and its match. Only new moves are added, since a game may be long.
  std::string position_line_;
  std::optional<Match> described_;
};

}  // namespace games::detail
