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

/// What the person can do now, with the buttons that are the sitting's own.
struct SittingOffer {
  display::Offer offer{};
  std::vector<std::pair<std::string, std::function<void(SittingState&)>>> own_buttons{};
  std::string advice{};
};

struct SittingState {
  SittingState(SittingDeal first_deal, const SittingSettings& first_settings);

  // Questions.

  Seating seating() const { return {settings.side, turn->resigned}; }
  bool is_over() const { return match.is_over() || turn->resigned; }
  bool is_opponents_turn() const;
  /// Whether clicks may make a move now.
  bool can_move() const;
  /// Whether the person's secret can be edited now.
  bool is_editing() const { return editor && !shown && !is_over(); }
  /// How many moves stood before the person's last; nothing if there was none.
  std::optional<std::size_t> length_before_own_move() const;
  /// The position on show, as the person may know it.
  Match shown_view() const;

  SittingOffer offer() const;
  SittingScreen screen() const;

  // Changes.

  Event play(std::string_view move);
  void go_back_to(std::size_t moves);
  void new_game(const Options& options, const std::optional<std::string>& position);
  void choose_opponents_secret();
  /// Gives the match the secret in the editor, if that is complete.
  void use_edited_secret();
  void use_random_secret();
  /// Call it when the match has changed.
  void begin_turn();

  SittingDeal deal;
  SittingSettings settings;
  Match match;
  Random seeds;
  std::optional<SittingTurn> turn;                ///< Always set after construction.
  std::unique_ptr<display::SecretEditor> editor;  ///< Set until the game begins.
  std::optional<std::size_t> shown;               ///< The moves on show, while stepping back.
  std::uint64_t request_number = 0;
};

}  // namespace games::detail
