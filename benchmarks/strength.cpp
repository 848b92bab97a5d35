// The engine at full strength against the textbook opponent or release 0.1, in pairs of games.

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <string>
#include <vector>

#include <games/games.hpp>

#include "command_line.hpp"
#include "game_options.hpp"
#include "textbook.hpp"
#include "timed_match.hpp"

namespace {

struct Flags {
  std::string game = "sixteen_soldiers";
  std::vector<std::string> options;
  std::string release;
  int games = 200;
  double milliseconds = 20;
  double share = 1;
  std::uint64_t seed = 2026;
  int threads = 1;
};

/// The games in which the engine was ever four soldiers ahead at the start of its turn.
struct Leads {
  std::vector<std::uint64_t> seeds;
  std::mutex mutex;
};

/// The library's engine, as users get it by name.
struct Contender {
  games::Engine engine;
  Leads* leads;
  bool has_led = false;

  Contender reseeded(std::uint64_t seed) const { return {engine.reseeded(seed), leads}; }

  std::string choose(const games::Match& view) {
    const auto* soldiers = view.get_if<games::BasicMatch<games::SixteenSoldiers>>();
    if (soldiers != nullptr && !has_led && textbook::material(soldiers->state()) >= 4 &&
        soldiers->state().jumper == games::SixteenSoldiers::no_point) {
      has_led = true;
      const std::scoped_lock lock(leads->mutex);
      leads->seeds.push_back(*engine.settings().seed);
    }
    return engine.choose(view);
  }
};

template <class G>
struct Opponent {
  textbook::Player<G> player;

  Opponent reseeded(std::uint64_t seed) const { return {player.reseeded(seed)}; }

  std::string choose(const games::Match& view) {
    const auto& match = *view.get_if<games::BasicMatch<G>>();
    return match.game().format_move(player.choose(match));
  }
};

void report_leads(const Leads& leads, const games::ArenaResult& result, std::uint64_t seed) {
  int won = 0;
  for (const games::ArenaGame& game : result.games) {
    const auto own_seed = games::detail::seeds_of_game(seed, game.index, game.index / 2, false)
                              .players[game.index % 2];
    won += game.result > 0 && std::ranges::count(leads.seeds, own_seed) > 0;
  }
  std::printf("won %d of the %zu games with a lead of four soldiers\n", won, leads.seeds.size());
}

template <class G>
void measure(const Flags& flags) {
  const double seconds = flags.milliseconds / 1000;
  Leads leads;
  const Contender contender{games::Engine({.seconds = seconds * flags.share}), &leads};
  const auto play = [&](const auto& opponent) {
    return games::arena(flags.game, contender, opponent,
                        {.games = flags.games, .seed = flags.seed, .threads = flags.threads},
                        game_options::parse(flags.options));
  };
  const games::ArenaResult result =
      flags.release.empty()
          ? play(Opponent<G>{textbook::Player<G>(seconds)})
          : play(game_options::release_engine(flags.release, flags.game, flags.options, seconds));
  timed_match::print(flags.game, flags.milliseconds, flags.share, result);
  if (!leads.seeds.empty()) report_leads(leads, result, flags.seed);
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  Flags flags;
  command_line::options_description described(
      "The engine against the textbook opponent, or release 0.1");
  auto add = described.add_options();
  add("game", into(flags.game), "sixteen_soldiers, focus or paratrooper");
  add("option", boost::program_options::value(&flags.options), "of the game: NAME=VALUE");
  add("release", into(flags.release), "play this program from benchmarks/release/build instead");
  add("games", into(flags.games), "an even number");
  add("ms", into(flags.milliseconds), "the opponent's time for a move");
  add("share", into(flags.share), "the engine's time, as a share of the opponent's");
  add("seed", into(flags.seed), "of the openings");
  add("threads", into(flags.threads), "games played at once; each player has one thread");
  return command_line::parse_and_run(argc, argv, described, [&] {
    using Measure = void (*)(const Flags&);
    const Measure measures[] = {measure<games::SixteenSoldiers>, measure<games::Focus>,
                                measure<games::Paratrooper>};
    measures[games::detail::choose_name("game", flags.game,
                                        {"sixteen_soldiers", "focus", "paratrooper"})](flags);
  });
}
