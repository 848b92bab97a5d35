#pragma once

// Changing the secrets, such as fleets, of a match that has not begun.

#include <map>
#include <string>

#include <games/runtime/match.hpp>

namespace games::detail {

/// The match's options without its `secret_option`.
Options public_options(const Match& match);

/// The public options as text, without the draw limits, which do not count as rules.
std::map<std::string, std::string> rule_options(const Match& match);

/// What the game calls a player's secret, such as `fleet`.
std::string secret_noun(const Match& match);

/// A player's item of the game's `secret_option`, which it must have.
const OptionValue& secret_of(const Match& match, Player player);

/// A new match with the same options and seed, and another secret for one player.
Match with_secret(const Match& match, Player player, const OptionValue& secret);

/// The match with the secret that an engine of this level takes when it plays a person. `dealt` is
/// the match as the `given` options first opened it. The top levels replace its random secret with
/// a hard one, if the game can draw those.
Match with_engines_secret(const Match& match, Player engine, int level, const Match& dealt,
                          const Options& given, const Stop& stop = {});

}  // namespace games::detail
