// Plays the games of a job: self-play for examples, or a match.

#include "learning/training/job.hpp"

#include <algorithm>
#include <ranges>

#include <games/search/scores.hpp>

#include "learning/network/network_data.hpp"

namespace games::detail {

namespace {

/// Weak players can shuffle for a very long time, so a game is cut short after this many moves.
constexpr int max_training_moves = 600;

EngineSettings engine_settings(const JobPlayer& player, bool expert_evaluates, std::uint64_t seed) {
  // A search with a limit on time keeps its table from move to move. This one is never reached.
  constexpr double endless = 1e8;
  return {.seed = seed,
          .seconds = endless,
          .nodes = player.nodes_per_move,
          .algorithm = player.network || expert_evaluates ? Algorithm::alphabeta : Algorithm::mcts};
}

bool is_estimate(double score) { return std::abs(score) * piece_score < max_evaluation; }

int sign_for(Player player) { return player == 0 ? 1 : -1; }

/// For player 0. A game that was cut short is a draw.
int result_of(const AnyTrainingGame& game) {
  const std::optional<Player> winner = game.is_over() ? game.winner() : std::nullopt;
  return winner ? sign_for(*winner) : 0;
}

/// Plays games against itself, and gives each quiet position a TD(lambda) target: a mean of the
/// searches' values from there on, and of the result.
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
    for (int ply = 0; ply < max_training_moves && !game_.is_over(); ++ply) {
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

  float read_material() {
    std::ranges::fill(inputs_, 0);
    return static_cast<float>(game_.read_inputs(layout_, inputs_.data())) / piece_score;
  }

  Step search_step() {
    const Player mover = game_.to_move();
    const float material = read_material();
    const SearchedMove searched = game_.play_by_search(0, stop_);
    stop_.check();
    result_.nodes += std::max<std::uint64_t>(searched.nodes, 1);

    const float material_value = scale_.value(material);
    float value = scale_.value(static_cast<float>(searched.score));
    if (!is_estimate(searched.score)) {
      value = searched.score > 0 ? 1 : -1;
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

  void set_targets() {
    if (steps_.empty()) return;
    float value = game_.is_over() ? static_cast<float>(result_of(game_)) : steps_.back().value;
    // If a draw were worth nothing to the side that is ahead, it would learn to give pieces away.
    if (value == 0) value = steps_.back().material_value / 2;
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

/// Plays pairs of games between two engines, and records the searches of the first.
class PairedGames {
 public:
  PairedGames(AnyTrainingGame& game, const ValueNetwork& first, JobResult& result, const Stop& stop)
      : game_(game),
        layout_(purpose_of(first).inputs),
        accumulator_(first),
        result_(result),
        stop_(stop) {}

  void play_pair(std::uint64_t seed) {
    for (const Player seat : {0, 1}) {
      play_opening(Random(seed));
      play_game(seat);
    }
  }

 private:
  void play_opening(Random random) {
    game_.restart(random);
    for (auto left = 2 + random.below(5); left > 0 && !game_.is_over(); --left) {
      game_.play_at_random(random);
    }
  }

  /// `seat` is the first engine's.
  void play_game(Player seat) {
    const std::size_t first_search = result_.searches.size();
    ++result_.nodes;  // So that a job ends even if each game does within its opening.
    for (int ply = 0; ply < max_training_moves && !game_.is_over(); ++ply) {
      const bool is_first = game_.to_move() == seat;
      const Score evaluation = is_first ? evaluate() : 0;
      const SearchedMove searched = game_.play_by_search(is_first ? 0 : 1, stop_);
      stop_.check();
      result_.nodes += searched.nodes;
      if (is_first && searched.depth > 0 && is_estimate(searched.score)) {
        result_.searches.push_back(
            {evaluation, to_score(searched.score), static_cast<std::int16_t>(searched.depth)});
      }
    }
    const int result = sign_for(seat) * result_of(game_);
    for (SearchRecord& search : std::span(result_.searches).subspan(first_search)) {
      search.result = static_cast<std::int16_t>(result);
    }
    result_.results.push_back(static_cast<std::int8_t>(result));
    ++result_.games;
  }

  Score evaluate() {
    const Score material = game_.read_inputs(layout_, accumulator_.inputs());
    return material + accumulator_.evaluate(game_.to_move());
  }

  AnyTrainingGame& game_;
  InputLayout layout_;
  Accumulator accumulator_;
  JobResult& result_;
  const Stop& stop_;
};

}  // namespace

JobResult play_job(const AnyTrainingGame& game, const Job& job, const Stop& stop) {
  const auto played = game.clone();
  Random random(job.seed);
  for (const JobPlayer& player : job.players) {
    const bool expert_evaluates = !player.network && game.facts().expert_evaluates;
    played->add_engine(engine_settings(player, expert_evaluates, random.next()), player.network);
  }
  JobResult result;
  if (job.players.size() == 1) {
    SelfPlay self_play(*played, job, result, stop);
    while (result.nodes < job.nodes) self_play.play_game(random);
  } else {
    PairedGames match(*played, *job.players.front().network, result, stop);
    while (result.nodes < job.nodes) match.play_pair(random.next());
  }
  return result;
}

}  // namespace games::detail
