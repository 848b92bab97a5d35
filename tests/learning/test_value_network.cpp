#include <algorithm>
#include <cmath>
#include <utility>

#include <games/learning/network_evaluator.hpp>
#include <games/play/engine.hpp>
#include <games/testing/encoding_checks.hpp>

#include "core/bytes.hpp"
#include "learning/pairs.hpp"
#include "support.hpp"

using namespace games;

namespace {

using PlainPairs = support::Pairs<support::PlanesOnly>;
using RichPairs = support::Pairs<support::WithFeatures>;

/// Whole numbers of the quantisation's steps, so that quantising changes nothing.
ValueWeights random_weights(int width, int planes, int patterns, int features, Random& random) {
  const auto draw = [&](int rows, int most, float step) {
    std::vector<float> array(std::size_t{2} * rows * width);
    for (float& weight : array) {
      weight = static_cast<float>(static_cast<int>(random.below(2 * most + 1)) - most) / step;
    }
    return array;
  };
  return {.width = width,
          .planes = draw(planes, 240, 1024),
          .patterns = draw(patterns, 240, 1024),
          .features = draw(features, 240, 1024),
          .biases = draw(1, 800, 1024),
          .outputs = draw(1, 2000, 1000),
          .output_biases = {0.25F, -1.5F}};
}

/// The network's integer arithmetic, from scratch and with no vectors.
Score plain_score(const ValueWeights& weights, const detail::InputLayout& layout, Player mover,
                  const std::vector<std::int8_t>& inputs) {
  const auto weight = [&](const std::vector<float>& array, int row, int unit, float step = 1024) {
    return std::lround(step * array[mover * array.size() / 2 + row * weights.width + unit]);
  };
  const auto digit = [&](int row, int column) {
    const int cell = row * layout.columns + column;
    return inputs[cell] != 0 ? 1 : inputs[layout.cells() + cell] != 0 ? 2 : 0;
  };
  long total = 0;
  for (int unit = 0; unit < weights.width; ++unit) {
    long sum = weight(weights.biases, 0, unit);
    for (int i = 0; i < layout.plane_inputs(); ++i)
      sum += inputs[i] * weight(weights.planes, i, unit);
    for (int i = 0; i < layout.features; ++i) {
      sum += inputs[layout.plane_inputs() + i] * weight(weights.features, i, unit);
    }
    for (int square = 0; square < layout.squares(); ++square) {
      const int row = square / (layout.columns - 1);
      const int column = square % (layout.columns - 1);
      const int pattern = digit(row, column) + 3 * digit(row, column + 1) +
                          9 * digit(row + 1, column) + 27 * digit(row + 1, column + 1);
      sum += weight(weights.patterns, 81 * square + pattern, unit);
    }
    const long clipped = std::clamp(sum, 0L, 1024L);
    total += clipped * clipped / 1024 * weight(weights.outputs, 0, unit, 1000);
  }
  return static_cast<Score>(total / 1024 + std::lround(1000 * weights.output_biases[mover]));
}

ValueNetwork random_pairs_network() {
  Random random(1);
  return network_from_weights(PlainPairs{}, random_weights(8, 24, 6 * 81, 0, random));
}

}  // namespace

TEST_CASE("the accumulator gives the plain code's scores with every set of instructions") {
  Random random(1);
  const std::vector<std::pair<int, detail::InputLayout>> cases = {{1, {1, 1, 1}},
                                                                  {64, {2, 8, 8, 0, true}},
                                                                  {100, {3, 9, 11, 5, true}},
                                                                  {192, {2, 2, 2, 0, true}},
                                                                  {32, {0, 4, 4, 200}},
                                                                  {224, {0, 4, 4, 3000}},
                                                                  {256, {5, 3, 7, 1}}};
  for (const auto& [width, layout] : cases) {
    const ValueWeights weights = random_weights(width, layout.plane_inputs(), 81 * layout.squares(),
                                                layout.features, random);
    const ValueNetwork network = detail::imported_network({.inputs = layout}, weights);
    CHECK(network.weights() == weights);
    detail::Accumulator baseline(network, detail::Instructions::baseline);
    detail::Accumulator best(network);
    std::vector<std::int8_t> inputs(layout.encoded_inputs());
    for (int step = 0; step < 30; ++step) {
      // Mostly a few inputs change, as in a search, and now and then many.
      for (auto left = random.below(step % 10 == 0 ? 1000 : 4); left > 0; --left) {
        inputs[random.below(inputs.size())] = static_cast<std::int8_t>(random.below(7) / 3);
      }
      const auto mover = static_cast<Player>(random.below(2));
      const Score expected = plain_score(weights, layout, mover, inputs);
      CHECK(baseline.evaluate(mover, inputs) == expected);
      CHECK(best.evaluate(mover, inputs) == expected);
    }
  }
}

TEST_CASE("an evaluator reads the planes, the features and the material") {
  Random random(2);
  ValueWeights weights = random_weights(16, 24, 0, 4, random);
  weights.adds_material = true;
  const RichPairs game;
  NetworkEvaluator evaluator(game, network_from_weights(game, weights));
  // The second player is to move, with the cell 5. The first has the cells 0 and 1.
  std::vector<std::int8_t> inputs(28);
  inputs[5] = inputs[12 + 0] = inputs[12 + 1] = inputs[24 + 1] = 1;
  const Score expected = -piece_score + plain_score(weights, {2, 3, 4, 4}, 1, inputs);
  CHECK(std::as_const(evaluator).evaluate(game, {{0b11, 0b100000}}) == expected);
  CHECK(evaluator.evaluate(game, {{0b11, 0b100000}}) == expected);
}

TEST_CASE("weights that both movers share are stored once") {
  ValueWeights weights = random_pairs_network().weights();
  for (auto* array : {&weights.planes, &weights.patterns, &weights.biases, &weights.outputs}) {
    std::copy_n(array->begin(), array->size() / 2, array->begin() + std::ssize(*array) / 2);
  }
  const std::string bytes = network_from_weights(PlainPairs{}, weights).to_bytes();
  CHECK(bytes.size() < 0.51 * random_pairs_network().to_bytes().size());
  const ValueNetwork network = ValueNetwork::from_bytes(bytes);
  CHECK(network.weights() == weights);
  std::vector<std::int8_t> inputs(24);
  inputs[12] = 1;
  CHECK(NetworkEvaluator(PlainPairs{}, network).evaluate({}, {{1, 0}}) ==
        plain_score(weights, {2, 3, 4, 0, true}, 1, inputs));
}

TEST_CASE("the conformance kit and the evaluator catch wrong features") {
  check_encoding(RichPairs{});
  CHECK_RAISES(check_encoding(support::Pairs<support::WithWrongSymmetry>{}), Error,
               "a symmetry changes the features");
  CHECK_RAISES(check_encoding(support::Pairs<support::WithWrongUnits>{}), Error,
               "hidden_units must be a multiple of 32");

  const support::Pairs<support::WithWrongFeature> game;
  Random random(3);
  NetworkEvaluator evaluator(
      game, network_from_weights(RichPairs{}, random_weights(8, 24, 0, 4, random)));
  const Score before = evaluator.evaluate(game, {{4, 8}});
  CHECK_RAISES(evaluator.evaluate(game, {{1, 2}}), InvalidOption, "gave the feature 4");
  CHECK(evaluator.evaluate(game, {{4, 8}}) == before);
}

TEST_CASE("a network is refused by other rules of the same size") {
  const ValueNetwork network = random_pairs_network();
  CHECK_RAISES(NetworkEvaluator(PlainPairs{.fewer_wins = true}, network), InvalidOption,
               "made for other rules");
  // An encoding may gain features that an older network does not read.
  CHECK(NetworkEvaluator(RichPairs{}, network).evaluate({}, {{1, 2}}) ==
        NetworkEvaluator(PlainPairs{}, network).evaluate({}, {{1, 2}}));
}

TEST_CASE("weights that do not fit are refused") {
  const auto with = [](const auto& change) {
    ValueWeights weights = random_pairs_network().weights();
    change(weights);
    return network_from_weights(PlainPairs{}, weights);
  };
  CHECK_RAISES(with([](auto& w) { w.planes.pop_back(); }), InvalidOption,
               "planes must have 2 x 24");
  CHECK_RAISES(with([](auto& w) { w.biases[0] = NAN; }), InvalidOption, "each weight in biases");
  CHECK_RAISES(with([](auto& w) { w.outputs[0] = 33; }), InvalidOption, "from -32 to 32");
  CHECK_RAISES(with([](auto& w) { w.features = {1}; }), InvalidOption, "has no features");
  CHECK_RAISES(with([](auto& w) { w.adds_material = true; }), InvalidOption, "no material");
}

TEST_CASE("a network's file comes back whole, and any damage is found") {
  CHECK(detail::crc32_of("123456789") == 0xCBF43926);  // The standard's check value.
  const ValueNetwork network = random_pairs_network();
  const std::string bytes = network.to_bytes();
  CHECK(ValueNetwork::from_bytes(bytes).weights() == network.weights());
  for (std::size_t at = 0; at < bytes.size(); at += 1 + at / 8) {
    std::string damaged = bytes;
    damaged[at] ^= 0x10;
    CHECK_THROWS_AS(ValueNetwork::from_bytes(damaged), ParseError);
    CHECK_THROWS_AS(ValueNetwork::from_bytes(bytes.substr(0, at)), ParseError);
  }
  CHECK_RAISES(ValueNetwork::from_bytes("sixgames network 2\n"), ParseError, "upgrade sixgames");
}

TEST_CASE("an engine searches with a network, and keeps it when it is reseeded") {
  const PlainPairs game;
  NetworkEvaluator evaluator(game, random_pairs_network());
  Score best = -max_evaluation;
  for (const auto move : legal_moves(game, game.start())) {
    best = std::max(best, -evaluator.evaluate(game, game.after(game.start(), move)));
  }
  BasicEngine engine(game, {.depth = 1, .algorithm = Algorithm::alphabeta});
  engine.use_network(evaluator);
  CHECK(engine.reseeded(1).analyze(BasicMatch(game)).score == best / 1000.0);
  CHECK_RAISES(BasicEngine(game, {.network = evaluator.network()}), InvalidOption, "use_network");
}
