#include <algorithm>
#include <ranges>

#include <games/core/text.hpp>
#include <games/learning/network/inputs.hpp>

namespace games::detail {

namespace {

std::string game_with_options(const std::string& game,
                              const std::map<std::string, std::string>& options) {
  std::string text = game;
  for (const auto& [name, value] : options) text += concat(", ", name, '=', value);
  return text;
}

[[noreturn]] void refuse_network(const NetworkPurpose& purpose, std::string_view cause) {
  throw InvalidOption(concat("this network was made for other rules or another encoding",
                             purpose.game.empty() ? "" : " of ", purpose.game, ": ", cause));
}

}  // namespace

void check_layout(const InputLayout& layout) {
  const auto [least, most] =
      std::minmax({layout.planes, layout.rows, layout.columns, layout.features});
  if (least < 0) throw InvalidOption("a number of planes, rows, columns or features is negative");
  if (layout.has_patterns && std::min({layout.planes, layout.rows, layout.columns}) < 2) {
    throw InvalidOption("patterns need at least two planes, two rows and two columns");
  }
  // Each test makes sure that the next one cannot overflow.
  constexpr int limit = InputLayout::max_inputs;
  if (most > limit ||
      std::int64_t{std::max(layout.planes, 1)} * layout.rows * layout.columns > limit ||
      layout.size() > limit) {
    throw TooLarge(concat(
        "a value network takes at most ", limit, " inputs, and this encoding has ", layout.planes,
        " planes of ", layout.rows, " x ", layout.columns, " and ", layout.features, " features"));
  }
}

InputLayout offered_inputs(const Shapes& shapes, int features, bool has_material) {
  return {.planes = shapes.planes,
          .rows = shapes.rows,
          .columns = shapes.columns,
          .features = features,
          .adds_material = has_material};
}

void check_hidden_units(int units) {
  if (units > 0 && units <= max_trained_units && units % hidden_units_multiple == 0) return;
  throw InvalidOption(concat("hidden_units must be a multiple of ", hidden_units_multiple, " from ",
                             hidden_units_multiple, " to ", max_trained_units, ", not ", units));
}

void check_permutation(std::vector<int> map, int size, const char* what) {
  std::ranges::sort(map);
  if (!std::ranges::equal(map, std::views::iota(0, size))) {
    throw InvalidOption(concat("a symmetry is not a permutation of the ", size, ' ', what));
  }
}

void check_feature_symmetries(const FeatureSet& features, std::size_t symmetries) {
  if (features.count < 0) throw InvalidOption("the number of features is negative");
  if (!features.symmetries.empty() && features.symmetries.size() != symmetries) {
    throw InvalidOption(concat("the encoding has ", symmetries,
                               " symmetries, but its features have ", features.symmetries.size()));
  }
  for (const auto& map : features.symmetries) check_permutation(map, features.count, "features");
}

void refuse_feature(int feature, int count) {
  throw InvalidOption(concat("for_each_feature gave the feature ", feature,
                             ", but features() says that they run from 0 to ", count - 1));
}

std::uint64_t hash_inputs(std::span<const std::int8_t> inputs) {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i] != 0) hash += hash_of(i, inputs[i]);
  }
  return hash;
}

void check_inputs_offered(const NetworkPurpose& purpose, const InputLayout& offered) {
  const InputLayout& read = purpose.inputs;
  const auto shape = [](const InputLayout& layout) {
    return concat(layout.planes, " planes of ", layout.rows, " x ", layout.columns);
  };
  if (read.planes > 0 && shape(read) != shape(offered)) {
    refuse_network(purpose, concat("it reads ", shape(read), ", not ", shape(offered)));
  }
  if (read.features > 0 && read.features != offered.features) {
    refuse_network(purpose,
                   concat("it reads ", read.features, " features, not ", offered.features));
  }
  if (read.adds_material && !offered.adds_material) {
    refuse_network(purpose, "it adds the material, which this encoding does not count");
  }
}

void check_fingerprint(const NetworkPurpose& purpose, std::uint64_t fingerprint) {
  if (purpose.fingerprint == fingerprint) return;
  refuse_network(purpose, "in a few sample games, the moves, the inputs or the winners differ");
}

void check_game_name(const NetworkPurpose& purpose, const std::string& game,
                     const std::map<std::string, std::string>& options) {
  if (purpose.game.empty()) return;
  // A game may have gained options since. The fingerprint shows whether they matter.
  const bool fits = purpose.game == game && std::ranges::includes(options, purpose.options);
  if (fits) return;
  throw InvalidOption(concat("this network was made for ",
                             game_with_options(purpose.game, purpose.options), "; it cannot play ",
                             game_with_options(game, options)));
}

void refuse_network_for_secrets(const std::string& game) {
  throw InvalidOption(concat(game, " has secrets, so it cannot have a value network: the search ",
                             "would score hidden states that the player does not know"));
}

}  // namespace games::detail
