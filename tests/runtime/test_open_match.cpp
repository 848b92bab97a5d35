#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "support.hpp"
#include "testing/nim.hpp"

using namespace games;

namespace {

/// Nim from a pile that chance sets.
struct DealtNim : support::Nim {
  State deal(Random& random) const { return {1 + static_cast<int>(random.below(9))}; }

  std::string format_move(Move move) const { return std::to_string(move); }
  Move parse_move(std::string_view text) const { return std::stoi(std::string(text)); }
  std::string format_state(State state) const { return std::to_string(state.stones); }
  State parse_state(std::string_view text) const { return {std::stoi(std::string(text))}; }
};

}  // namespace

template <>
class games::Encoding<DealtNim> {
 public:
  explicit Encoding(const DealtNim&) {}

  Shapes shapes() const { return {1, 1, 1, 2, 100}; }
  int action_of(int stones) const { return stones - 1; }
  int move_of(int action) const { return action + 1; }
  void observe(DealtNim::State state, Player, std::span<std::int8_t> planes) const {
    planes[0] = static_cast<std::int8_t>(state.stones);
  }
};

TEST_CASE("an entry's own deal starts its matches and its batches alike") {
  const auto open = [](OptionReader& options, const Setup& setup) {
    const int extra = options.integer("extra", 0);
    return open_match(DealtNim(), options, setup,
                      [extra](const DealtNim& nim, Random& random, const Stop&) {
                        return DealtNim::State{extra + nim.deal(random).stones};
                      });
  };
  Registry registry;
  registry.add({.name = "nim", .open = open, .learning = describe_learning<DealtNim>()});

  const Batch batch("nim", {{"extra", 50}}, {.size = 20}, {}, registry);
  const std::vector<std::int8_t> piles = batch.observations();
  for (std::size_t index = 0; index < batch.size(); ++index) {
    CHECK(piles[index] > 50);
    CHECK(batch.match(index).position() == std::to_string(piles[index]));
  }
  CHECK(std::ranges::min(piles) < std::ranges::max(piles));
  CHECK_RAISES(Match("nim", {{"exta", 1}}, {}, registry), InvalidOption, "extra");
}
