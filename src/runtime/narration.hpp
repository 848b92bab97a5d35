#pragma once

// A match in words, for the people who play it. Sittings and the terminal share these.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <games/runtime/match.hpp>
#include <games/runtime/sitting_screen.hpp>

namespace games::detail {

/// What a match does not record of those who play it.
struct Seating {
  std::optional<Player> person{};  ///< Set if one person plays an engine.
  std::optional<Player> resigned{};
  /// A result then gives the game's reason word for word, so that a translation can find it.
  bool is_translated = false;
};

std::string with_capital(std::string text);

/// Such as `1,234`.
std::string with_commas(std::uint64_t number);

/// Such as `1 leaf` or `1,234 leaves`.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

/// `You` or `Engine`, or else the side's own name.
std::string seat_name(const Match& match, const Seating& seating, Player player);

/// The game's name for a side, or else `First` or `Second`.
std::string side_name(const Match& match, Player player);

/// Whose move it is, or how the match ended.
std::string status(const Match& match, const Seating& seating = {});

/// A game's text, with `you` and `the engine` in place of `player 0` and `player 1`.
std::string addressed_to_person(std::string text, const Seating& seating);

/// A game's text, with `the first player` in place of `player 0`, and so on.
std::string with_ordinal_players(std::string text);

/// Such as `62%`.
std::string percent(double share);

/// The first few moves.
std::string short_line(std::span<const std::string> moves);

/// Such as `miss 3` or `takes 2`; empty if there is nothing to tell.
std::string outcome_text(const Event& event);

std::vector<ListedMove> listed_moves(const Match& match, const Seating& seating);

/// The match as it stood after this many moves.
Match rewound(Match match, std::size_t moves);

/// Paragraphs: the rules, the options without any secret, the draw rules and any advice.
std::vector<std::string> rules_paragraphs(const Match& match, bool lists_options = true);

/// The entry's variant, unless the match is played with it already.
const SuggestedVariant* variant_on_offer(const Match& match);

/// The diagram as `viewer` knows it, and the status. It is turned for a person who is player 1, and
/// shows the other player's secrets once the game is over.
std::string board_text(const Match& match, const Seating& seating, Player viewer);

}  // namespace games::detail
