#pragma once

// The unit of work in training: some games, which depend on nothing but what the job holds.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/learning/training/training_game.hpp>

#include "learning/training/examples.hpp"

namespace games::detail {

/// One side of a job's games.
struct JobPlayer {
  std::optional<ValueNetwork> network{};  ///< Without one, the game's own engine plays.
  std::uint64_t nodes_per_move = 0;
};

struct Job {
  /// One player for self-play. Two for a match, which is played in pairs of games.
  std::vector<JobPlayer> players{};
  std::uint64_t seed = 0;
  std::uint64_t nodes = 0;  ///< No game or pair starts once this many have been searched.
  std::vector<std::uint8_t> input_ranges{};  ///< From the `InputSurvey`.
};

/// A search by the first player of a match. All is for the mover.
struct SearchRecord {
  Score evaluation = 0;
  Score score = 0;
  std::int16_t depth = 0;
  std::int16_t result = 0;  ///< Of the game: 1, 0 or -1.
};

struct JobResult {
  std::uint64_t nodes = 0;
  std::uint64_t games = 0;
  Examples examples{};                   ///< From self-play.
  std::vector<std::int8_t> results{};    ///< Of a match's games, for its first player.
  std::vector<SearchRecord> searches{};  ///< From a match, leaving out proved scores.
};

/// Raises `Stopped` on a stop.
JobResult play_job(const AnyTrainingGame& game, const Job& job, const Stop& stop);

std::string to_bytes(Job job);
std::string to_bytes(JobResult result);

/// These raise `ParseError` for bytes that are damaged.
Job parse_job(std::string_view bytes);
JobResult parse_job_result(std::string_view bytes, const InputLayout& layout);

}  // namespace games::detail
