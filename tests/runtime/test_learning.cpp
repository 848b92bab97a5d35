#include <algorithm>
#include <numeric>

#include <games/rules/tac_tickle/encoding.hpp>
#include <games/runtime/learning_models.hpp>

#include "support.hpp"

using namespace games;

namespace {

struct Variant {
  const char* name;
  Options options;
  std::size_t symmetries;
};

const std::vector<Variant>& variants() {
  static const std::vector<Variant> all = {
      {"battleship", {{"width", 5}, {"height", 4}, {"ships", "2 1"}}, 4},
      {"battleship", {{"mask", "~.../..../..../...."}, {"ships", "2"}}, 2},
      {"focus", {{"captures_to_win", 2}, {"draws", "starter"}}, 8},
      {"paratrooper", {{"width", 4}, {"height", 4}, {"growth", "last"}}, 128},
      {"paratrooper", {{"width", 13}, {"height", 5}, {"turns", 4}}, 260},
      {"sixteen_soldiers", {{"quiet_limit", 10}}, 4},
      {"sixteen_soldiers", {{"capture", "compulsory"}}, 4},
      {"tac_tickle", {}, 8},
      {"tac_tickle", {{"height", 5}}, 4},
      {"wythoff", {{"piles", "5 9"}}, 2}};
  return all;
}

template <class Range>
auto row_of(const Range& all, std::size_t index, std::size_t rows) {
  const auto row = std::span(all).subspan(index * (all.size() / rows), all.size() / rows);
  return std::vector(row.begin(), row.end());
}

std::vector<int> random_actions(const Batch& batch, Random& random) {
  const std::vector<std::uint8_t> mask = batch.legal_mask();
  std::vector<int> actions;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    std::vector<int> legal;
    for (int action = 0; action < batch.shapes().actions; ++action) {
      if (mask[index * batch.shapes().actions + action] != 0) legal.push_back(action);
    }
    actions.push_back(legal.empty() ? no_action : random.pick(legal));
  }
  return actions;
}

template <class T>
std::vector<T> turned(const std::vector<T>& entries, const std::vector<int>& order) {
  std::vector<T> result;
  result.reserve(order.size());
  for (const int index : order) result.push_back(entries[index]);
  return result;
}

void knows_nothing(const NetworkQuery& query) { std::ranges::fill(query.priors, 1.0F); }

}  // namespace

static_assert(EncodedGame<TacTickle>);
static_assert(!EncodedGame<int>);

TEST_CASE("every action is one move, and the mask holds the legal ones") {
  for (const Variant& variant : variants()) {
    CAPTURE(variant.name);
    Match match(variant.name, variant.options, {.seed = 1});
    for (int action = 0; action < shapes(match).actions; ++action) {
      REQUIRE(action_of(match, move_of(match, action)) == action);
    }
    CHECK_RAISES(move_of(match, shapes(match).actions), IllegalMove, "out of range");
    Random random(2);
    for (int moves = 0; moves < 150; ++moves) {
      std::vector<std::uint8_t> expected(shapes(match).actions);
      for (const auto& move : match.legal_moves()) expected[action_of(match, move)] = 1;
      REQUIRE(legal_mask(match) == expected);
      REQUIRE(legal_mask(match.view()) == expected);
      REQUIRE(observation(match.view()) == observation(match));
      REQUIRE(std::ranges::max(observation(match)) <= shapes(match).highest);
      if (match.is_over()) break;
      match.play(random.pick(match.legal_moves()));
    }
  }
}

TEST_CASE("the symmetries are different permutations, the identity first") {
  for (const Variant& variant : variants()) {
    CAPTURE(variant.name);
    const auto all = symmetries(Match(variant.name, variant.options));
    REQUIRE(all.size() == variant.symmetries);
    CHECK(std::ranges::is_sorted(all[0].observation));
    CHECK(std::ranges::is_sorted(all[0].actions));
    for (Symmetry symmetry : all) {
      REQUIRE(std::ranges::count(all, symmetry.actions, &Symmetry::actions) == 1);
      std::ranges::sort(symmetry.observation);
      std::ranges::sort(symmetry.actions);
      REQUIRE(symmetry.observation == all[0].observation);
      REQUIRE(symmetry.actions == all[0].actions);
    }
  }
}

TEST_CASE("turned moves from a turned position give turned observations") {
  struct Twins {
    const char* name;
    Options options;
    Options turned_options;
    std::optional<std::string> turned_position{};
  };
  const Options sea = {{"width", 4}, {"height", 4}, {"ships", "2 1"}};
  const auto with_fleets = [&](const char* fleets) {
    Options options = sea;
    options["fleets"] = fleets;
    return options;
  };
  const Options torus = {{"width", 4}, {"height", 3}, {"turns", 4}};
  for (const Twins& twins :
       {Twins{"battleship", with_fleets("a1-b1 d3|b2-b3 d1"), with_fleets("a1-a2 c4|b2-c2 a4")},
        Twins{"focus", {}, {}}, Twins{"paratrooper", torus, torus},
        Twins{"sixteen_soldiers", {}, {}}, Twins{"tac_tickle", {}, {}},
        Twins{"tac_tickle", {}, {}, "w..b/b..w/w..b/b..w w"},
        Twins{"wythoff", {{"piles", "5 9"}}, {{"piles", "9 5"}}}}) {
    CAPTURE(twins.name);
    const Match first(twins.name, twins.options);
    const Match second(twins.name, twins.turned_options, {twins.turned_position});
    int tried = 0;
    for (const Symmetry& symmetry : symmetries(first)) {
      if (turned(observation(first), symmetry.observation) != observation(second)) continue;
      tried += !std::ranges::is_sorted(symmetry.actions);
      Match match = first;
      Match twin = second;
      Random random(tried);
      for (int moves = 0; moves < 120 && !twin.is_over(); ++moves) {
        const std::string move = random.pick(twin.legal_moves());
        twin.play(move);
        match.play(move_of(match, symmetry.actions[action_of(twin, move)]));
        REQUIRE(turned(observation(match), symmetry.observation) == observation(twin));
        REQUIRE(turned(legal_mask(match), symmetry.actions) == legal_mask(twin));
      }
      CHECK(match.winner() == twin.winner());
    }
    CHECK(tried > 0);
  }
}

TEST_CASE("a threaded batch plays as separate matches do") {
  for (const Variant& variant : variants()) {
    CAPTURE(variant.name);
    Batch batch(variant.name, variant.options, {.size = 5, .seed = 3, .threads = 3});
    std::vector<Match> matches;
    matches.reserve(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index)
      matches.push_back(batch.match(index));
    Random random(4);
    for (int moves = 0; moves < 100 && std::ranges::count(batch.terminated(), 0) > 0; ++moves) {
      const std::vector<int> actions = random_actions(batch, random);
      batch.step(actions);
      for (std::size_t index = 0; index < batch.size(); ++index) {
        Match& match = matches[index];
        std::vector<float> rewards(2);
        if (!match.is_over()) {
          match.play(move_of(match, actions[index]));
          if (match.winner()) rewards = {1.0F - 2 * *match.winner(), 2.0F * *match.winner() - 1};
        }
        REQUIRE(row_of(batch.observations(), index, batch.size()) == observation(match));
        REQUIRE(row_of(batch.legal_mask(), index, batch.size()) == legal_mask(match));
        REQUIRE(row_of(batch.rewards(), index, batch.size()) == rewards);
        REQUIRE(batch.to_move()[index] == match.to_move());
        REQUIRE((batch.terminated()[index] != 0) == match.is_over());
      }
    }
  }
}

TEST_CASE("threads do not change a batch that resets itself") {
  const Options sea = {{"width", 4}, {"height", 4}, {"ships", "2 1"}};
  Batch alone("battleship", sea, {.size = 70, .auto_reset = true});
  Batch shared("battleship", sea, {.size = 70, .auto_reset = true, .threads = 4});
  Random random(5);
  for (int moves = 0; moves < 40; ++moves) {
    const std::vector<int> actions = random_actions(alone, random);
    alone.step(actions);
    shared.step(actions);
    REQUIRE(std::ranges::equal(alone.observations(), shared.observations()));
  }
  CHECK(row_of(shared.observations(), 69, 70) == observation(shared.match(69)));
}

TEST_CASE("a game by type searches and plays itself") {
  const TacTickle game;
  const History<TacTickle> threat(game, game.parse_state("b.b./...b/..wb/ww.w w"));
  const GuidedAnalysis found = guided_search(game, threat, knows_nothing, {.simulations = 100});
  CHECK(is_over(game, game.after(threat.state(), Encoding<TacTickle>(game).move_of(found.action))));
  CHECK(std::accumulate(found.visits.begin(), found.visits.end(), 0) == 100);

  const BasicBatch<TacTickle> batch(game, {.size = 3, .max_steps = 4});
  const Samples samples = self_play(batch, knows_nothing, {.search = {.simulations = 8}});
  CHECK(samples.size() == 12);
  CHECK(std::accumulate(samples.visits.begin(), samples.visits.end(), 0) == 12 * 8);
}

TEST_CASE("a user's game learns once its entry says how") {
  GameEntry entry = *Registry::builtin().find("tac_tickle");
  entry.learning = nullptr;
  Registry registry;
  registry.add(entry);
  CHECK_RAISES(Batch("tac_tickle", {}, {}, {}, registry), InvalidOption, "has no encoding");
  entry.name = "mine";
  entry.learning = describe_learning<TacTickle>();
  registry.add(entry);
  const Match match("mine", {}, {}, registry);
  CHECK(match.is_legal(GuidedSearch(knows_nothing).choose(match)));
}
