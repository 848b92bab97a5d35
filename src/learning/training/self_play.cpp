#include "learning/training/self_play.hpp"

#include <algorithm>
#include <ranges>

#include "learning/training/training_rules.hpp"

namespace games::detail {

namespace {

class SelfPlay {
 public:
  SelfPlay(AnyTrainingGame& game, const Job& job, JobResult& result, const Stop& stop)
      : game_(game),
        ranges_(job.input_ranges),
        layout_(purpose_of(*job.players.front().network).inputs),
        scale_(layout_),
        result_(result),
        stop_(stop),
        inputs_(layout_.encoded_inputs()) {}

  void play_game(Random& random) {
    game_.restart(random);
    steps_.clear();
    const double exploration = max_exploration * random.unit();
    const int opening = static_cast<int>(random.below(max_opening_moves + 1));
    // Games with material have long endings. Most are left out, and some games start near one.
    const bool may_end_early = layout_.adds_material && random.unit() < share_ended_early;
    if (layout_.adds_material && random.unit() < share_started_late) skip_ahead(random);
    for (int ply = 0; ply < max_training_moves && !game_.is_over(); ++ply) {
      if (may_end_early && (is_decided() || has_stalled())) break;
      steps_.push_back(search_step());
      if (ply < opening || random.unit() < exploration) {
        game_.undo();
        game_.play_at_random(random);
        steps_.back().explored = true;
      }
    }
    set_targets();
    ++result_.games;
  }

 private:
  static constexpr int max_opening_moves = 7;
  /// The largest share of later moves that are random. Most of the positions that a search
  /// evaluates follow a poor move, so the games need some.
  static constexpr double max_exploration = 0.05;
  /// The weight of the rest of the game in a target, against that of the position's own search.
  static constexpr float lambda = 0.8F;
  static constexpr float discount = 0.995F;
  static constexpr double share_ended_early = 0.85;
  static constexpr double share_started_late = 0.25;
  /// What a win adds to the winner's material, in pieces.
  static constexpr float win_bonus = 3;

  /// Values are for player 0.
  struct Step {
    float sign;
    float value;
    float material_value;
    std::optional<std::size_t> example{};
    bool explored = false;
  };

  /// Values move a little towards that of the material with each move of waiting, which rewards
  /// quick wins and early captures.
  static float discounted(float value, float material_value) {
    return material_value + discount * (value - material_value);
  }

  /// With material, a wider win is worth more. So a side that always loses still has something to
  /// learn, and scores stay near the number of pieces. `sign` is 1 for a win and -1 for a loss.
  float value_of_result(float sign, float material) const {
    if (!layout_.adds_material) return sign;
    return sign * scale_.value(std::max(sign * material, 0.0F) + win_bonus);
  }

  /// Goes to a random point of a random game.
  void skip_ahead(Random& random) {
    int played = 0;
    for (; played < max_training_moves / 2 && !game_.is_over(); ++played) {
      game_.play_at_random(random);
    }
    for (auto left = random.below(played + 1); left > 0; --left) game_.undo();
  }

  template <class Test>
  bool holds_for_last(std::size_t count, const Test& test) const {
    return steps_.size() > count && std::ranges::all_of(std::span(steps_).last(count), test);
  }

  bool is_decided() const {
    constexpr float decisive = 0.8F;
    return holds_for_last(4, [](const Step& step) { return step.value > decisive; }) ||
           holds_for_last(4, [](const Step& step) { return step.value < -decisive; });
  }

  bool has_stalled() const {
    return holds_for_last(30, [this](const Step& step) {
      return step.material_value == steps_.back().material_value;
    });
  }

  /// Also fills `inputs_`.
  float read_position() {
    std::ranges::fill(inputs_, 0);
    return static_cast<float>(game_.read_inputs(layout_, inputs_.data())) / piece_score;
  }

  Step search_step() {
    const Player mover = game_.to_move();
    const float material = read_position();
    const SearchedMove searched = game_.play_by_search(0, stop_);
    stop_.check();
    result_.nodes += std::max<std::uint64_t>(searched.nodes, 1);

    const float material_value = scale_.value(material);
    float value = scale_.value(static_cast<float>(searched.score));
    if (!is_estimate(searched.score)) {
      value = value_of_result(searched.score > 0 ? 1 : -1, material);
      const double distance =
          std::min<double>(win_score - std::abs(searched.score), max_search_depth);
      for (int ply = 0; ply < distance; ++ply) value = discounted(value, material_value);
    }
    const auto sign = static_cast<float>(sign_for(mover));
    Step step{sign, sign * value, sign * material_value};
    if (searched.is_quiet) step.example = add_example(mover, material);
    return step;
  }

  std::size_t add_example(Player mover, float material) {
    Examples& examples = result_.examples;
    const std::size_t first = examples.inputs.size();
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      if (inputs_[i] <= 0 || ranges_[i] == 0) continue;
      examples.inputs.insert(examples.inputs.end(), inputs_[i], static_cast<std::uint16_t>(i));
    }
    if (examples.inputs.size() - first > UINT16_MAX) {
      throw TooLarge("the inputs of one position must add up to at most 65,535");
    }
    examples.items.push_back({static_cast<std::uint32_t>(first),
                              static_cast<std::uint16_t>(examples.inputs.size() - first),
                              static_cast<std::uint16_t>(mover), material});
    return examples.items.size() - 1;
  }

  /// For player 0.
  float final_value() {
    if (!game_.is_over()) return steps_.back().value;
    // If a draw were worth nothing to the side that is ahead, it would learn to give pieces away.
    if (result_of(game_) == 0) return steps_.back().material_value / 2;
    const float material = layout_.adds_material ? read_position() : 0;
    return value_of_result(static_cast<float>(result_of(game_)),
                           static_cast<float>(sign_for(game_.to_move())) * material);
  }

  void set_targets() {
    if (steps_.empty()) return;
    float value = final_value();
    for (const Step& step : std::views::reverse(steps_)) {
      // What followed a random move says nothing of the position before it.
      const float rest = step.explored ? step.value : discounted(value, step.material_value);
      value = std::clamp(lambda * rest + (1 - lambda) * step.value, -1.0F, 1.0F);
      if (step.example) result_.examples.items[*step.example].target = step.sign * value;
    }
  }

  AnyTrainingGame& game_;
  const std::vector<std::uint8_t>& ranges_;
  InputLayout layout_;
  ValueScale scale_;
  JobResult& result_;
  const Stop& stop_;
  std::vector<std::int8_t> inputs_;
  std::vector<Step> steps_;
};

}  // namespace

JobResult play_for_examples(AnyTrainingGame& game, const Job& job, Random& random,
                            const Stop& stop) {
  JobResult result;
  SelfPlay self_play(game, job, result, stop);
  while (result.nodes < job.nodes) self_play.play_game(random);
  return result;
}

}  // namespace games::detail
