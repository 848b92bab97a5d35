#include "learning/training/input_survey.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace games::detail {

namespace {

using EncodedInputs = std::vector<std::int8_t>;

constexpr int surveyed_games = 40;
constexpr int max_surveyed_moves = 300;

struct RandomGames {
  std::vector<EncodedInputs> positions;
  std::uint64_t legal_moves = 0;  ///< In all those positions.
};

RandomGames play_random_games(AnyTrainingGame& game, const InputLayout& layout) {
  std::vector<EncodedInputs> positions;
  std::uint64_t legal_moves = 0;
  Random random(0);
  for (int played = 0; played < surveyed_games; ++played) {
    game.restart(random);
    for (int ply = 0; ply < max_surveyed_moves && !game.is_over(); ++ply) {
      EncodedInputs& inputs = positions.emplace_back(layout.encoded_inputs());
      game.read_inputs(layout, inputs.data());
      if (std::ranges::min(inputs) < 0) {
        throw InvalidOption("an entry of a plane, or the count of a feature, is not from 0 to 127");
      }
      legal_moves += game.count_moves();
      game.play_at_random(random);
    }
  }
  if (positions.empty()) throw InvalidOption("this game is over at its start");
  return {std::move(positions), legal_moves};
}

struct PlaneSummary {
  int highest = 0;
  bool is_constant = true;
  bool is_filled = true;
};

PlaneSummary summarize_plane(const std::vector<EncodedInputs>& positions, int first, int cells) {
  PlaneSummary summary;
  for (const EncodedInputs& inputs : positions) {
    const auto plane = std::span(inputs).subspan(first, cells);
    const auto [lowest, highest] = std::ranges::minmax(plane);
    summary.highest = std::max<int>(summary.highest, highest);
    summary.is_filled &= lowest == highest;
    summary.is_constant &= std::equal(plane.begin(), plane.end(), &positions.front()[first]);
  }
  // A plane that stayed empty may hold something that only better play brings about.
  return summary.highest == 0 ? PlaneSummary{1, false, false} : summary;
}

/// The inverse of a symmetry is one too, so it does not matter which way the maps are read.
std::vector<std::vector<std::uint16_t>> input_maps(const TrainingFacts& facts,
                                                   const InputLayout& layout,
                                                   const std::vector<PlaneSummary>& planes) {
  check_feature_symmetries(facts.features, facts.symmetries.size());
  const auto& feature_maps = facts.features.symmetries;
  const int plane_inputs = layout.plane_inputs();
  std::vector<std::vector<std::uint16_t>> maps(std::max<std::size_t>(facts.symmetries.size(), 1));
  for (std::size_t i = 0; i < maps.size(); ++i) {
    maps[i].resize(layout.encoded_inputs());
    std::iota(maps[i].begin(), maps[i].end(), 0);
    if (plane_inputs > 0 && !facts.symmetries.empty()) {
      check_permutation(facts.symmetries[i].observation, plane_inputs, "entries of the planes");
      std::ranges::transform(facts.symmetries[i].observation, maps[i].begin(), [&](int entry) {
        return planes[entry / layout.cells()].is_filled ? entry - entry % layout.cells() : entry;
      });
    }
    if (!feature_maps.empty()) {
      std::ranges::transform(feature_maps[i], maps[i].begin() + plane_inputs,
                             [&](int feature) { return plane_inputs + feature; });
    }
  }
  return maps;
}

/// Patterns suit a board with one kind of piece for each side, in the first two planes.
bool suits_patterns(const InputLayout& layout, const std::vector<PlaneSummary>& planes) {
  const auto holds_pieces = [](const PlaneSummary& plane) {
    return plane.highest == 1 && !plane.is_filled && !plane.is_constant;
  };
  return layout.features == 0 && std::min({layout.planes, layout.rows, layout.columns}) >= 2 &&
         layout.cells() <= InputSurvey::max_pattern_cells && holds_pieces(planes[0]) &&
         holds_pieces(planes[1]);
}

}  // namespace

InputSurvey survey_inputs(const AnyTrainingGame& game) {
  const TrainingFacts facts = game.facts();
  InputLayout layout = facts.offered;
  if (!facts.features.with_planes) layout.planes = 0;
  check_layout(layout);
  if (layout.encoded_inputs() == 0) throw InvalidOption("the encoding gives a network no inputs");
  check_hidden_units(facts.features.hidden_units);
  const auto [positions, legal_moves] = play_random_games(*game.clone(), layout);

  InputSurvey survey{.layout = layout,
                     .ranges = std::vector<std::uint8_t>(layout.encoded_inputs()),
                     .hidden_units = facts.features.hidden_units,
                     .same_for_both_movers = facts.features.same_for_both_movers};
  std::vector<PlaneSummary> planes;
  for (int first = 0; first < layout.plane_inputs(); first += layout.cells()) {
    const PlaneSummary& plane =
        planes.emplace_back(summarize_plane(positions, first, layout.cells()));
    if (plane.is_constant) continue;
    std::fill_n(survey.ranges.begin() + first, plane.is_filled ? 1 : layout.cells(), plane.highest);
  }
  for (int input = layout.plane_inputs(); input < layout.encoded_inputs(); ++input) {
    survey.ranges[input] = static_cast<std::uint8_t>(summarize_plane(positions, input, 1).highest);
  }
  survey.suits_patterns = suits_patterns(layout, planes);
  survey.symmetries = input_maps(facts, layout, planes);

  std::size_t active = 0;
  for (const EncodedInputs& inputs : positions) {
    for (std::size_t i = 0; i < inputs.size(); ++i)
      active += inputs[i] != 0 && survey.ranges[i] != 0;
  }
  survey.mean_active = static_cast<double>(active) / static_cast<double>(positions.size());
  survey.mean_length = static_cast<double>(positions.size()) / surveyed_games;
  survey.mean_moves = static_cast<double>(legal_moves) / static_cast<double>(positions.size());
  return survey;
}

}  // namespace games::detail
