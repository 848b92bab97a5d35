// Trains a network for a game that has only rules and an encoding, and plays it against another
// program: Fairy-Stockfish, or release 0.1.

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include <games/games.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "../examples/breakthrough/encoding.hpp"
#include "../examples/connect_four/encoding.hpp"
#include "command_line.hpp"
#include "game_options.hpp"
#include "jeson_mor.hpp"
#include "timed_match.hpp"

namespace {

struct Flags {
  std::string game = "breakthrough";
  std::vector<std::string> options;
  std::string network;
  double seconds = 600;
  std::string stockfish = "/usr/games/fairy-stockfish";
  std::string release;
  int games = 400;
  double milliseconds = 20;
  double share = 1;
  std::uint64_t seed = 2026;
  int threads = 2;
};

template <class G>
void add_game(games::Registry& registry, const std::string& name) {
  games::GameEntry entry = games::describe(name, [](games::OptionReader&) { return G{}; });
  entry.learning = games::describe_learning<G>();
  registry.add(std::move(entry));
}

games::ValueNetwork network_for(const Flags& flags, const games::Registry& registry) {
  if (std::filesystem::exists(flags.network)) return games::ValueNetwork::load(flags.network);
  auto network = games::train(
      flags.game, {.seconds = flags.seconds, .seed = flags.seed, .threads = flags.threads},
      game_options::parse(flags.options), registry);
  std::uint64_t positions = 0;
  for (const games::TrainingGeneration& row : network.history()) positions += row.positions;
  std::printf("%g s of training: %zu generations, %.1f million positions\n", flags.seconds,
              network.history().size(), static_cast<double>(positions) / 1e6);
  if (!flags.network.empty()) network.save(flags.network);
  return network;
}

games::Program opponent(const Flags& flags) {
  const double seconds = flags.milliseconds / 1000;
  if (!flags.release.empty()) {
    return game_options::release_engine(flags.release, flags.game, flags.options, seconds);
  }
  return games::Program({flags.stockfish}, {.protocol = games::Protocol::uci,
                                            .options = {{"UCI_Variant", flags.game}},
                                            .seconds = seconds});
}

void measure(const Flags& flags) {
  games::Registry registry = games::Registry::builtin();
  add_game<Breakthrough>(registry, "breakthrough");
  add_game<ConnectFour>(registry, "connect_four");
  add_game<JesonMor>(registry, "jesonmor");
  const games::Engine engine({.seconds = flags.milliseconds / 1000 * flags.share,
                              .network = network_for(flags, registry)});
  const auto result =
      games::arena(flags.game, engine, opponent(flags),
                   {.games = flags.games, .seed = flags.seed, .threads = flags.threads},
                   game_options::parse(flags.options), registry);
  timed_match::print(flags.game, flags.milliseconds, flags.share, result);
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  Flags flags;
  command_line::options_description described("A newly trained network against another program");
  auto add = described.add_options();
  add("game", into(flags.game), "breakthrough, connect_four, jesonmor, or a built-in game");
  add("option", boost::program_options::value(&flags.options), "of a built-in game: NAME=VALUE");
  add("network", into(flags.network), "a file to play with; if it is missing, it is trained");
  add("seconds", into(flags.seconds), "of training");
  add("stockfish", into(flags.stockfish), "the path of Fairy-Stockfish");
  add("release", into(flags.release), "play this program from benchmarks/release/build instead");
  add("games", into(flags.games), "an even number");
  add("ms", into(flags.milliseconds), "the opponent's time for a move");
  add("share", into(flags.share), "the engine's time, as a share of the opponent's");
  add("seed", into(flags.seed), "of the training and the openings");
  add("threads", into(flags.threads), "for training; as many games are played at once");
  return command_line::parse_and_run(argc, argv, described, [&] { measure(flags); });
}
