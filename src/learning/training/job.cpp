// Plays the games of a job: self-play for examples, or a match.

#include "learning/training/job.hpp"

#include <span>

#include "learning/training/self_play.hpp"
#include "learning/training/training_rules.hpp"

namespace games::detail {

namespace {

EngineSettings engine_settings(const JobPlayer& player, bool expert_evaluates, std::uint64_t seed) {
  // A search with a limit on time keeps its table from move to move. This one is never reached.
  constexpr double endless = 1e8;
  return {.seed = seed,
          .seconds = endless,
          .nodes = player.nodes_per_move,
          .algorithm = player.network || expert_evaluates ? Algorithm::alphabeta : Algorithm::mcts};
}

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
    std::vector<std::int8_t> inputs(layout_.encoded_inputs());
    const Score material = game_.read_inputs(layout_, inputs.data());
    return material + accumulator_.evaluate(game_.to_move(), inputs);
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
  if (job.players.size() == 1) return play_for_examples(*played, job, random, stop);
  JobResult result;
  PairedGames match(*played, *job.players.front().network, result, stop);
  while (result.nodes < job.nodes) match.play_pair(random.next());
  return result;
}

}  // namespace games::detail
