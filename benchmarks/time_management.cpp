// An engine that manages its clock, against the same engine spending a fixed share on each move.

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <string>

#include <games/games.hpp>
#include <games/play/time_management.hpp>

#include "command_line.hpp"

namespace {

struct Flags {
  std::string game = "focus";
  std::string algorithm = "auto";
  std::string option;
  int games = 200;
  double seconds = 1;
  double increment = 0.01;
  double shares = 20;
  std::uint64_t seed = 2026;
  int threads = 1;
};

/// Notes the least time that the engine had on its clock after any move.
struct Managed {
  games::Engine engine;
  std::atomic<double>* least_left;

  Managed reseeded(std::uint64_t seed) const { return {engine.reseeded(seed), least_left}; }
  void begin_game(const games::Match& view, const games::Stop& stop) const {
    engine.begin_game(view, stop);
  }

  std::string choose(const games::Match& view) {
    const games::detail::Stopwatch stopwatch;
    std::string move = engine.choose(view);
    const double left = view.time_left()->seconds - stopwatch.seconds();
    for (double least = *least_left;
         left < least && !least_left->compare_exchange_weak(least, left);) {
    }
    return move;
  }
};

/// The usual rule: one share of the time that is left, and half the increment.
struct FixedShare {
  games::Engine engine;
  double shares;

  FixedShare reseeded(std::uint64_t seed) const { return {engine.reseeded(seed), shares}; }

  std::string choose(games::Match view) {
    const double share = view.time_left()->seconds / shares + view.time_left()->increment / 2;
    // The engine keeps a margin from a time for one move, so it is told of that much more.
    view.set_time_left(games::TimeLeft{games::detail::per_move_for(share), 0, 0, true});
    return engine.choose(view);
  }
};

void measure(const Flags& flags) {
  const games::Engine engine(games::Registry::builtin().with_algorithm(flags.algorithm));
  games::Options options;
  if (const std::size_t equals = flags.option.find('='); equals != std::string::npos) {
    options[flags.option.substr(0, equals)] = flags.option.substr(equals + 1);
  }
  std::atomic<double> least_left = flags.seconds;
  const auto result =
      games::arena(flags.game, Managed{engine, &least_left}, FixedShare{engine, flags.shares},
                   {.games = flags.games,
                    .seed = flags.seed,
                    .threads = flags.threads,
                    .clock = games::TimeControl{flags.seconds, flags.increment}},
                   options);
  const auto forfeits = result.forfeits();
  const auto own = std::ranges::count(forfeits, -1, &games::ArenaGame::result);
  std::printf("%s: +%d =%d -%d, %.1f%% of the points, Elo %+.0f (%+.0f to %+.0f)\n",
              flags.game.c_str(), result.wins, result.draws, result.losses, 100 * result.score,
              result.elo, result.interval.first, result.interval.second);
  std::printf("  forfeits: %td, and %td by the fixed share; least time left: %.0f ms\n", own,
              std::ssize(forfeits) - own, 1000 * least_left);
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  Flags flags;
  command_line::options_description described("Time management against a fixed share");
  auto add = described.add_options();
  add("game", into(flags.game), "any of the six");
  add("algorithm", into(flags.algorithm), "of both players");
  add("option", into(flags.option), "one of the game's, as KEY=VALUE");
  add("games", into(flags.games), "an even number");
  add("seconds", into(flags.seconds), "on each clock");
  add("increment", into(flags.increment), "in seconds");
  add("shares", into(flags.shares), "the opponent divides its time by this");
  add("seed", into(flags.seed), "of the openings");
  add("threads", into(flags.threads), "games played at once; each player has one thread");
  return command_line::parse_and_run(argc, argv, described, [&] { measure(flags); });
}
