#include <games/runtime/tournament.hpp>

namespace games {

TournamentResult tournament(std::string_view name, const std::vector<Entrant>& players,
                            const TournamentSettings& settings, const Options& options,
                            const Registry& registry) {
  return detail::tournament_of(detail::MatchFactory{std::string(name), options, registry}, players,
                               settings);
}

Match replay(std::string_view name, const Transcript& transcript, const Options& options,
             const Registry& registry) {
  return detail::MatchFactory{std::string(name), options, registry}.start(transcript, std::nullopt);
}

}  // namespace games

namespace games::detail {

GameFacts MatchFactory::facts() const {
  const Match match = start({}, 0);
  std::string line = rules_line(match);
  for (const auto& [option, value] : options) {
    if (name_key(option) == match.game().secret_option) line += concat(", ", value.to_string());
  }
  return {line, match.game().has_secrets, match.game().opening_moves};
}

Match MatchFactory::start(const Transcript& opening, std::optional<std::uint64_t> seed) const {
  Match match(name, options, {opening.position(), seed}, registry);
  for (const std::string& move : opening.moves()) match.play(move);
  return match;
}

std::optional<Transcript> MatchFactory::transcript(const Match& match, const Transcript& opening) {
  const bool usual_start = !opening.position() && !match.game().has_chance;
  return Transcript(usual_start ? std::nullopt : std::optional(match.first_position()),
                    match.history());
}

}  // namespace games::detail
