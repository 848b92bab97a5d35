// Fits the paratrooper's networks by temporal-difference learning in self-play, and prints
// src/engines/paratrooper/networks.cpp.
//
//   fit_paratrooper [GAMES] | clang-format > src/engines/paratrooper/networks.cpp

#include <cstdio>
#include <vector>

#include <games/core/text.hpp>

#include "engines/paratrooper/growth.hpp"

using namespace games;
using namespace games::detail::paratrooper_search;

namespace {

class Learner {
 public:
  Learner() {
    for (auto& layer : network_.input) {
      for (float& weight : layer) weight = small_weight();
    }
    for (float& weight : network_.output) weight = small_weight();
  }

  const MarginNetwork& network() const { return network_; }

  /// Plays one game on a board of random size, and learns from it. Gives the mean squared error.
  template <template <int> class Growth, int Words>
  double play(int least_side, int most_side, float rate) {
    const auto side = [&] {
      return least_side + static_cast<int>(random_.below(most_side - least_side + 1));
    };
    const BasicParatrooper<Words> game({.width = side(), .height = side()});
    const Growth<Words> growth{game};
    Goal<Words> goal{position_of(game, game.after(game.start(), {0})), 0};
    const double exploration = 0.3 * random_.unit();
    steps_.clear();
    for (int noughts_left = 2; growth.encode(goal.position, noughts_left).reachable > 0;) {
      const int next_left = (noughts_left + 2) % 3;
      const auto after = [&](int cell) {
        return noughts_left > 0 ? growth.after_noughts(goal, Bits<Words>::of(cell), 1)
                                : growth.after_cross(goal, cell);
      };
      const auto choices = candidates(growth, goal.position, noughts_left);
      Step step{growth.encode(goal.position, noughts_left)};
      int best = no_cell;
      for (const int cell : choices) {
        const Goal<Words> next = after(cell);
        const float value =
            goal.need - next.need + network_.predict(growth.encode(next.position, next_left));
        if (best == no_cell || (noughts_left > 0 ? value < step.best : value > step.best)) {
          best = cell;
          step.best = value;
        }
      }
      step.explored = random_.unit() < exploration;
      if (step.explored) best = choices.nth(static_cast<int>(random_.below(choices.size())));
      steps_.push_back(step);
      goal = after(best);
      noughts_left = next_left;
    }
    return learn(rate);
  }

 private:
  struct Step {
    NetworkInput encoded;
    float best = 0;  ///< The best value found by a one-ply search.
    bool explored = false;
  };

  float small_weight() { return static_cast<float>(0.3 * (random_.unit() - 0.5)); }

  /// TD(lambda): each step inherits part of the next one's error, unless its move was exploratory.
  double learn(float rate) {
    constexpr float lambda = 0.6F;
    double squares = 0;
    float error = 0;
    for (std::size_t left = steps_.size(); left > 0; --left) {
      const auto* step = &steps_[left - 1];
      const NetworkInput& encoded = step->encoded;
      const auto reachable = static_cast<float>(encoded.reachable);
      const auto activations = network_.hidden(encoded);
      const float predicted_share = network_.predicted_share(activations);
      error = std::clamp(step->best + (step->explored ? 0 : lambda * error), 0.0F, reachable) -
              predicted_share * reachable;
      squares += error * error;
      const float change = rate * error / (reachable + 4);
      for (int i = 0; i < MarginNetwork::width; ++i) {
        if (activations[i] == 0) continue;
        for (int feature = 0; feature < feature_count; ++feature) {
          network_.input[feature][i] += change * network_.output[i] * encoded.features[feature];
        }
        network_.output[i] += change * activations[i];
      }
    }
    return squares / static_cast<double>(steps_.size());
  }

  Random random_{1};
  MarginNetwork network_{};
  std::vector<Step> steps_;
};

void print(const MarginNetwork::Layer& layer) {
  std::printf("{");
  for (int i = 0; i < MarginNetwork::width; ++i)
    std::printf("%s%.4fF", i > 0 ? ", " : "", layer[i]);
  std::printf("},\n");
}

template <template <int> class Growth>
void fit(const char* name, std::int64_t games) {
  Learner learner;
  double squares = 0;
  for (std::int64_t played = 1; played <= games; ++played) {
    const float left = 1 - static_cast<float>(played) / static_cast<float>(games);
    const float rate = 0.0002F + 0.01F * left * left;
    squares += played % 32 == 0 ? learner.play<Growth, 4>(8, 13, rate)
                                : learner.play<Growth, 1>(5, 8, rate);
    if (played % (games / 10) == 0) {
      std::fprintf(stderr, "%s: mean squared error %.3f\n", name,
                   std::exchange(squares, 0) * 10 / static_cast<double>(games));
    }
  }
  std::printf("const MarginNetwork %s = {.input = {{\n", name);
  for (const auto& layer : learner.network().input) print(layer);
  std::printf("}},\n.output = ");
  print(learner.network().output);
  std::printf("};\n\n");
}

}  // namespace

int main(int argc, char** argv) {
  const std::int64_t games = detail::parse_integer(argc > 1 ? argv[1] : "100000").value_or(0);
  if (games < 10 || argc > 2) {
    std::fprintf(stderr, "usage: fit_paratrooper [GAMES], with at least 10 games\n");
    return 2;
  }
  std::printf(
      "// Written by tuning/fit_paratrooper.cpp.\n\n"
      "#include \"engines/paratrooper/value_network.hpp\"\n\n"
      "namespace games::detail::paratrooper_search {\n\n");
  fit<GrowthFromAny>("network_for_any", games);
  fit<GrowthFromLast>("network_for_last", games);
  std::printf("}  // namespace games::detail::paratrooper_search\n");
}
