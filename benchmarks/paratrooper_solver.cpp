// The paratrooper's proof search beside a plain search with a memo.
//
//   paratrooper_solver                    both settle 5x5; prints the ratio of their times
//   paratrooper_solver --check 2000       both solve random positions; fails if they disagree
//   paratrooper_solver --alone --width 6 --height 7 --seconds 60

#include <ctime>
#include <iostream>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include <games/engines/paratrooper.hpp>

#include "command_line.hpp"

using namespace games;
using paratrooper::Growth;

namespace {

/// Stops at the first move that wins, and remembers every position.
class PlainSearch {
 public:
  explicit PlainSearch(const paratrooper::Options& options) : game_(options) {}

  bool escapes(const Paratrooper::State& state) {
    if (game_.is_over(state)) return game_.winner(state) == 0;
    const Key key{state.empty.words[0], state.open.words[0]};
    if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
    const bool wanted = game_.to_move(state) == 0;
    bool result = !wanted;
    game_.for_each_move(state, [&](Paratrooper::Move move) {
      result = escapes(game_.after(state, move));
      return result != wanted;
    });
    return memo_[key] = result;
  }

 private:
  using Key = std::pair<std::uint64_t, std::uint64_t>;

  Paratrooper game_;
  boost::unordered_flat_map<Key, bool> memo_;
};

/// The first cross goes on one cell, since all are alike.
int plain_most_crosses(paratrooper::Options options) {
  for (int turns = 2;; ++turns) {
    options.turns = turns;
    const Paratrooper game(options);
    if (!PlainSearch(options).escapes(game.after(game.start(), {0}))) return turns - 1;
  }
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

bool settle(const paratrooper::Options& options, const SolveSettings& settings, bool alone) {
  const double start = cpu_seconds();
  const auto bounds = paratrooper::most_crosses(options, settings);
  const double middle = cpu_seconds();
  std::cout << options.width << 'x' << options.height << " proof search: " << bounds.at_least
            << " to " << bounds.at_most << " crosses in " << middle - start << " s\n"
            << std::flush;
  if (alone) return true;
  const int most = plain_most_crosses(options);
  const double plain = cpu_seconds() - middle;
  std::cout << "plain search: " << most << " crosses in " << plain << " s\n"
            << "ratio: " << plain / (middle - start) << '\n';
  return bounds.at_least <= most && most <= bounds.at_most;
}

/// A position of sensible play with `empty_cells` left, in which the fight is not yet over.
Paratrooper::State random_ending(const Paratrooper& game, int empty_cells, Random& random) {
  auto state = game.start();
  while (state.empty.size() > empty_cells) {
    std::vector<Paratrooper::Move> moves;
    ParatrooperExpert{}.for_each_candidate(
        game, state, [&](Paratrooper::Move move) { return moves.push_back(move), true; });
    state = game.after(
        state, random.below(4) == 0 ? *game.random_move(state, random) : random.pick(moves));
    if (game.is_over(state)) state = game.start();
  }
  return state;
}

/// Asks about the two values of `turns` between which the winner changes: the hardest questions.
bool check(int count, int empty_cells) {
  Random random(1);
  for (int done = 0; done < count; ++done) {
    paratrooper::Options options{.width = 4 + static_cast<int>(random.below(3)),
                                 .height = 5 + static_cast<int>(random.below(2)),
                                 .growth = done % 3 == 0 ? Growth::last : Growth::any,
                                 .turns = 99};
    const Paratrooper game(options);
    const auto state = random_ending(game, empty_cells - static_cast<int>(random.below(3)), random);
    const int length = ParatrooperExpert{}.solve(game, state, {})->distance.value();
    const int most = state.drawn + (length - state.noughts_left + 2) / 3;
    for (const int turns : {most, most + 1}) {
      options.turns = turns;
      if (PlainSearch(options).escapes(state) == (turns == most)) continue;
      std::cout << "they disagree on " << game.format_state(state) << '\n';
      return false;
    }
  }
  std::cout << "they agree on " << count << " positions\n";
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  paratrooper::Options options{.width = 5, .height = 5};
  SolveSettings settings{.seconds = 600};
  bool last = false;
  bool alone = false;
  int checks = 0;
  int empty_cells = 18;
  command_line::options_description described("The paratrooper's proof search");
  auto add = described.add_options();
  add("width", into(options.width));
  add("height", into(options.height));
  add("neighbours", into(options.neighbours));
  add("last", command_line::turning_on(last), "grow from the last cross only");
  add("seconds", into(*settings.seconds), "for the proof search");
  add("memory", into(settings.memory), "in bytes");
  add("alone", command_line::turning_on(alone), "leave out the plain search");
  add("check", into(checks), "compare the two on this many random positions");
  add("empty", into(empty_cells), "the empty cells of those positions");
  return command_line::parse_and_run(argc, argv, described, [&] {
    if (last) options.growth = Growth::last;
    return checks > 0 ? check(checks, empty_cells) : settle(options, settings, alone);
  });
}
