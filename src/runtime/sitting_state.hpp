#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <games/runtime/review_report.hpp>
#include <games/runtime/sitting.hpp>

#include "display/selection.hpp"
#include "runtime/languages.hpp"
#include "runtime/narration.hpp"

namespace games::detail {

/// How a sitting's games start.
struct SittingDeal {
  Options options;  ///< As they were given.
  std::optional<std::string> position;
  Match match;              ///< The present game as it was dealt, before anyone chose a secret.
  bool has_fixed_secrets;   ///< A position or a record gave them.
  std::uint64_t count = 0;  ///< Of the games before this one.
};

/// What belongs to one position, and is dropped when the match changes.
struct SittingTurn {
  display::Selection selection;
  bool wants_hint = false;
  std::optional<std::string> hint{};
  bool has_failed = false;  ///< The opponent could not move.
  std::optional<Player> resigned{};
  bool is_revealed = false;
  bool wants_review = false;
  std::optional<ReviewReport> review{};
};

/// Two people who keep secrets at one screen take turns to look at it.
struct SharedScreen {
  Player viewer = 0;
  bool is_covered = true;           ///< It is being passed on.
  std::optional<Player> chooser{};  ///< Before the game, who is to choose a secret.
};

/// The analysis of the position on show, in English.
struct ShownAnalysis {
  std::string heading{};
  std::vector<ListedLine> lines{};
  std::string help{};
};

/// What the person can do now, with the buttons that are the sitting's own.
struct SittingOffer {
  display::Offer offer{};
  std::vector<std::pair<std::string, std::function<void(SittingState&)>>> own_buttons{};
  std::string advice{};
};

struct SittingState {
  SittingState(SittingDeal first_deal, const SittingSettings& first_settings);

  // Questions.

  Seating seating() const { return {settings.side, turn->resigned, settings.language != "en"}; }
  /// Whose secrets are on the screen. Nothing if two people play a game that has none.
  std::optional<Player> viewer() const;
  /// Who should have a shared screen now.
  Player next_viewer() const { return shared->chooser.value_or(match.to_move()); }
  bool is_covered() const { return shared && shared->is_covered && !match.is_over(); }
  /// Whether a shared screen must be passed on before the game can go on.
  bool awaits_other_person() const;
  bool is_over() const { return match.is_over() || turn->resigned; }
  bool is_opponents_turn() const;
  /// Whether clicks may make a move now.
  bool can_move() const;
  /// Whether the person's secret can be edited now.
  bool is_editing() const { return editor && !shown && !is_over() && !is_covered(); }
  bool can_resign() const { return !is_over() && !shown && (!shared || can_move()); }
  /// How many moves stood before the person's last; nothing if there was none.
  std::optional<std::size_t> length_before_own_move() const;
  /// The position on show, as the person may know it.
  Match shown_view() const;
  /// The board with the other player's secrets, unless it shows no more than the viewer has seen.
  std::optional<display::Board> revealed_board() const;
  /// Whether the review finds fault with the move that was made in the position on show.
  bool next_move_is_faulty() const;

  /// An English text as the screen shows it.
  std::string words(const std::string& english) const;
  SittingOffer offer() const;
  SittingScreen screen() const;

  // Changes.

  Event play(std::string_view move);
  void go_back_to(std::size_t moves);
  /// Shows the position after this many moves, or with none the latest.
  void show(std::optional<std::size_t> moves);
  void ask_for_review();
  void new_game(const Options& options, const std::optional<std::string>& position);
  void begin_game();
  void choose_opponents_secret();
  /// Covers a shared screen. If its viewer was choosing a secret, that is done.
  void pass_screen();
  void uncover_screen();
  /// Gives the match the secret in the editor, if that is complete.
  void use_edited_secret();
  void use_random_secret();
  /// Call it when the match has changed.
  void begin_turn();

  SittingDeal deal;
  SittingSettings settings;
  Translator translator;
  Match match;
  Random seeds;
  std::optional<SittingTurn> turn;                ///< Always set after construction.
  std::unique_ptr<display::SecretEditor> editor;  ///< Set until the game begins.
  std::optional<std::size_t> shown;               ///< The moves on show, while stepping back.
  std::optional<SharedScreen> shared;
  ShownAnalysis analysis;
  std::uint64_t request_number = 0;
  std::uint64_t position_number = 0;
};

}  // namespace games::detail
