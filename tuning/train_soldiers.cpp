// Trains the network of Sixteen Soldiers by self-play, and prints the source file that holds it.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

#include <games/engines/sixteen_soldiers.hpp>
#include <games/play/arena.hpp>
#include <games/search/alpha_beta.hpp>

#include "../benchmarks/command_line.hpp"
#include "self_play.hpp"

namespace {

using namespace games;
using namespace games::detail::soldiers;
using State = SixteenSoldiers::State;
using Sample = tuning::Sample<SixteenSoldiers>;

struct Flags {
  bool fresh = false;
  int rounds = 100;
  int games = 200;
  std::uint64_t nodes = 200;
  float rate = 0.004F;
  std::uint64_t seed = 1;
};

/// The exported network's estimate is scaled by this. Training is against shallow searches, which
/// lose material more readily than a real opponent does.
constexpr float output_scale = 0.6F;

/// Calls `visit(trained, fixed, scale)` for each weight, in pieces and as the engine's integer.
template <class Trained, class Fixed, class Visit>
void for_each_weight(Trained& trained, Fixed& fixed, float share, const Visit& visit) {
  const auto visit_row = [&](auto& floats, auto& integers, float scale) {
    for (std::size_t i = 0; i < floats.size(); ++i) visit(floats[i], integers[i], scale);
  };
  for (int i = 0; i < input_count; ++i) visit_row(trained.inputs[i], fixed.inputs[i], unit_scale);
  visit_row(trained.biases, fixed.biases, unit_scale);
  for (int i = 0; i < stage_count; ++i)
    visit_row(trained.outputs[i], fixed.outputs[i], piece_score * share);
  for (int i = 0; i < stage_count; ++i)
    visit_row(trained.tactics[i], fixed.tactics[i], piece_score * share);
}

class Learner {
 public:
  Learner(bool fresh, Random& random) {
    for_each_weight(
        network_, trained_network, output_scale, [&](float& weight, int integer, float scale) {
          const double spread = scale == unit_scale ? 0.4 : 0.01;
          weight = static_cast<float>(fresh ? spread * (random.unit() - 0.5) : integer / scale);
        });
    if (fresh) network_.biases.fill(0.3F);
  }

  QuantizedNetwork quantized(float share) const {
    QuantizedNetwork fixed{};
    for_each_weight(network_, fixed, share, [](float weight, std::int16_t& integer, float scale) {
      integer = static_cast<std::int16_t>(std::lround(weight * scale));
    });
    return fixed;
  }

  /// One step of stochastic gradient descent, on one of the board's four reflections. Returns the
  /// error.
  float learn(const Sample& sample, std::uint64_t mirror, float rate) {
    active_.clear();
    for (std::uint64_t left = sample.state.own | sample.state.enemy; left != 0;) {
      const int point = detail::pop_lowest(left);
      const int file = mirror % 2 == 0 ? point % files : files - 1 - point % files;
      const int rank = mirror / 2 == 0 ? point / files : ranks - 1 - point / files;
      active_.push_back(input_of(files * rank + file) +
                        static_cast<int>(sample.state.enemy >> point & 1));
    }
    auto sums = network_.biases;
    for (const int input : active_) add(sums, network_.inputs[input], 1);

    auto& outputs = network_.outputs[stage_of(sample.state)];
    auto& tactic_weights = network_.tactics[stage_of(sample.state)];
    const auto tactics = tactics_of(sample.state);
    Layer hidden{};
    Layer gradients{};
    auto error = static_cast<float>(sample.target / piece_score);
    for (int unit = 0; unit < hidden_units; ++unit) {
      hidden[unit] = std::min(std::max(sums[unit], 0.0F), 1.0F);
      // A leaky gradient where a unit is clipped, so that no unit dies.
      gradients[unit] = outputs[unit] * (hidden[unit] == sums[unit] ? 1 : 0.02F);
      error -= hidden[unit] * outputs[unit];
    }
    for (int i = 0; i < tactic_count; ++i)
      error -= tactic_weights[i] * static_cast<float>(tactics[i]);

    const float step = rate * std::clamp(error, -1.0F, 1.0F);
    add(outputs, hidden, step / 2);
    for (int i = 0; i < tactic_count; ++i)
      tactic_weights[i] += step / 50 * static_cast<float>(tactics[i]);
    add(network_.biases, gradients, step);
    for (const int input : active_) add(network_.inputs[input], gradients, 4 * step);
    return error;
  }

 private:
  using Layer = NetworkWeights<float>::Layer;

  static void add(Layer& __restrict to, const Layer& __restrict from, float times) {
    for (int unit = 0; unit < hidden_units; ++unit) to[unit] += from[unit] * times;
  }

  NetworkWeights<float> network_{};
  std::vector<int> active_;
};

/// Half the games start near the start; the rest from armies of any size, a little uneven.
BasicMatch<SixteenSoldiers> random_start(Random& random) {
  const SixteenSoldiers game;
  const DrawRules short_quiet_limit{.quiet_limit = 60};
  if (random.below(2) == 0) {
    BasicMatch match(game, game.start(), short_quiet_limit);
    detail::play_opening(match, static_cast<int>(2 + random.below(8)), random);
    return match;
  }
  std::vector<int> places;
  for (std::uint64_t left = points; left != 0;) places.push_back(detail::pop_lowest(left));
  random.shuffle(places);
  const std::uint64_t weaker = 1 + random.below(7);
  const std::uint64_t stronger = weaker + 1 + random.below(4);
  State state;
  for (std::uint64_t i = 0; i < weaker + stronger; ++i) {
    (i < weaker ? state.own : state.enemy) |= detail::bit(places[i]);
  }
  return {game, state, short_quiet_limit};
}

/// In half the games one side plays without the network, counting only material. Its mistakes show
/// which positions are dangerous; two careful players would mostly draw.
void play_games(const QuantizedNetwork& network, const Flags& flags, Random& random,
                std::vector<Sample>& samples) {
  const QuantizedNetwork blank{};
  AlphaBeta trained(SixteenSoldiers{}, SixteenSoldiersExpert(network), {.noise = 40});
  AlphaBeta plain(SixteenSoldiers{}, SixteenSoldiersExpert(blank), {.noise = 40});
  for (int game = 0; game < flags.games; ++game) {
    const bool has_plain_side = game % 2 == 0;
    const auto think = [&](const BasicMatch<SixteenSoldiers>& match) {
      const Score lead = material(match.state());
      const bool is_plain =
          has_plain_side && (lead < 0 || (lead == 0 && match.to_move() == game / 2 % 2));
      // With a limit on time the search keeps its table, which is quicker than making a new one.
      const Limits limits{.nodes = flags.nodes, .seconds = 1000};
      auto found = (is_plain ? plain : trained).analyze(match.history(), limits, {}, random.next());
      if (is_plain) found.score = NAN;
      return found;
    };
    const auto played = tuning::play_out(random_start(random), think, material);
    samples.insert(samples.end(), played.begin(), played.end());
  }
}

void print(const QuantizedNetwork& network) {
  const auto braced = [](const auto& rows) {
    std::vector<std::string> texts;
    texts.reserve(rows.size());
    for (const auto& row : rows) texts.push_back("{" + detail::join(row, ",") + "}");
    return "{{\n" + detail::join(texts, ",\n") + "}}";
  };
  std::cout << "// Printed by tuning/train_soldiers.cpp.\n\n"
            << "#include <games/engines/sixteen_soldiers/network.hpp>\n\n// clang-format off\n"
            << "const games::detail::soldiers::QuantizedNetwork "
               "games::detail::soldiers::trained_network = {\n"
            << braced(network.inputs) << ",\n{" << detail::join(network.biases, ",") << "},\n"
            << braced(network.outputs) << ",\n"
            << braced(network.tactics) << "};\n";
}

void train(const Flags& flags) {
  constexpr std::size_t replay_buffer_size = 600'000;
  constexpr int steps_per_sample = 10;
  Random random(flags.seed);
  Learner learner(flags.fresh, random);
  std::vector<Sample> samples;
  for (int round = 0; round < flags.rounds; ++round) {
    const std::size_t old = samples.size();
    play_games(learner.quantized(1), flags, random, samples);
    const std::size_t steps = steps_per_sample * (samples.size() - old);
    samples.erase(samples.begin(), samples.end() - std::min(samples.size(), replay_buffer_size));
    const float rate =
        flags.rate * (1.02F - static_cast<float>(round) / static_cast<float>(flags.rounds));
    double squares = 0;
    for (std::size_t step = 0; step < steps; ++step) {
      const Sample& sample = random.pick(samples);
      squares += std::pow(learner.learn(sample, random.below(4), rate), 2);
    }
    std::clog << "round " << round + 1 << ": " << steps / steps_per_sample << " positions, error "
              << std::sqrt(squares / static_cast<double>(steps)) << '\n';
  }
  print(learner.quantized(output_scale));
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  Flags flags;
  command_line::options_description described("Trains the network of Sixteen Soldiers");
  auto add = described.add_options();
  add("fresh", into(flags.fresh), "start from random weights, not the library's");
  add("rounds", into(flags.rounds), "of playing and then learning");
  add("games", into(flags.games), "in each round");
  add("nodes", into(flags.nodes), "for each move");
  add("rate", into(flags.rate), "the first size of a step; it falls to nearly nothing");
  add("seed", into(flags.seed), "of the games");
  return command_line::parse_and_run(argc, argv, described, [&] { train(flags); });
}
