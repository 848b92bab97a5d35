#include "runtime/secrets.hpp"

namespace games::detail {

Options public_options(const Match& match) {
  Options options = match.options();
  if (const auto& secret = match.game().secret_option) options.erase(*secret);
  return options;
}

std::map<std::string, std::string> rule_options(const Match& match) {
  std::map<std::string, std::string> texts;
  for (const auto& [name, value] : public_options(match)) {
    if (name != "repetitions" && name != "quiet_limit") texts[name] = value.to_string();
  }
  return texts;
}

std::string secret_noun(const Match& match) {
  return match.game().secret_dealer ? match.game().secret_dealer->noun : "secret";
}

const OptionValue& secret_of(const Match& match, Player player) {
  const OptionValue& secrets = match.options().at(*match.game().secret_option);
  return std::get<OptionValue::List>(secrets.value).at(player);
}

Match with_secret(const Match& match, Player player, const OptionValue& secret) {
  if (secret_of(match, player) == secret) return match;
  Options options = match.options();
  std::get<OptionValue::List>(options.at(*match.game().secret_option).value).at(player) = secret;
  return same_game(match, options, {.seed = match.seed()});
}

Match with_engines_secret(const Match& match, Player engine, int level, const Match& dealt,
                          const Options& given, const Stop& stop) {
  constexpr int lowest_choosing_level = 4;
  const GameEntry& game = match.game();
  if (!game.secret_option) return match;
  OptionValue secret = secret_of(dealt, engine);
  if (level >= lowest_choosing_level && game.secret_dealer && game.secret_dealer->draw_hard) {
    const std::uint64_t seed = dealt.seed() ? *dealt.seed() : fresh_seed();
    // A secret that the options give is the same in another deal.
    if (secret_of(same_game(match, given, {.seed = seed ^ 1, .stop = stop}), engine) != secret) {
      secret = across_modules([&] { return game.secret_dealer->draw_hard(dealt, seed, stop); });
    }
  }
  return with_secret(match, engine, secret);
}

}  // namespace games::detail
