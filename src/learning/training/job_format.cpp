#include <algorithm>

#include <games/learning/training/trainer.hpp>

#include "core/bytes.hpp"
#include "learning/network/network_data.hpp"
#include "learning/training/job.hpp"

namespace games::detail {

namespace {

constexpr std::string_view job_kind = "training job";
constexpr std::string_view job_result_kind = "training result";
constexpr int job_version = 1;

template <class Archive>
void transfer_job(Archive& archive, Job& job) {
  archive(job.seed, job.nodes, job.input_ranges);
  archive.count(job.players);
  for (JobPlayer& player : job.players) {
    std::string network = player.network ? player.network->to_bytes() : "";
    archive(player.nodes_per_move, network);
    if (!player.network && !network.empty()) player.network = ValueNetwork::from_bytes(network);
  }
}

template <class Archive>
void transfer_job_result(Archive& archive, JobResult& result) {
  archive(result.nodes, result.games, result.results, result.examples.inputs);
  archive.count(result.examples.items);
  for (Example& item : result.examples.items) {
    archive(item.first_input, item.input_count, item.mover, item.material, item.target);
  }
  archive.count(result.searches);
  for (SearchRecord& search : result.searches) {
    archive(search.evaluation, search.score, search.depth, search.result);
  }
}

bool is_sound_result(const JobResult& result, const InputLayout& layout) {
  const Examples& examples = result.examples;
  const auto is_sound_example = [&](const Example& item) {
    return std::size_t{item.first_input} + item.input_count <= examples.inputs.size() &&
           item.mover <= 1 && std::isfinite(item.material) && std::abs(item.target) <= 1;
  };
  const auto is_sound_search = [](const SearchRecord& search) {
    const auto [lowest, highest] = std::minmax(search.evaluation, search.score);
    return lowest >= -max_evaluation && highest <= max_evaluation && search.depth > 0 &&
           std::abs(search.result) <= 1;
  };
  return std::ranges::all_of(examples.items, is_sound_example) &&
         std::ranges::all_of(examples.inputs, [&](int i) { return i < layout.encoded_inputs(); }) &&
         std::ranges::all_of(result.searches, is_sound_search) && result.results.size() % 2 == 0;
}

}  // namespace

std::string to_bytes(Job job) {
  ByteWriter writer;
  transfer_job(writer, job);
  return sealed(job_kind, job_version, writer.bytes());
}

std::string to_bytes(JobResult result) {
  ByteWriter writer;
  transfer_job_result(writer, result);
  return sealed(job_result_kind, job_version, writer.bytes());
}

Job parse_job(std::string_view bytes) {
  ByteReader reader(unsealed(job_kind, job_version, bytes));
  Job job;
  transfer_job(reader, job);
  reader.check_end();
  if (job.players.empty() || job.players.size() > 2 || !job.players.front().network ||
      std::ssize(job.input_ranges) != purpose_of(*job.players[0].network).inputs.encoded_inputs()) {
    throw ParseError("this training job is not one that the trainer makes");
  }
  return job;
}

JobResult parse_job_result(std::string_view bytes, const InputLayout& layout) {
  ByteReader reader(unsealed(job_result_kind, job_version, bytes));
  JobResult result;
  transfer_job_result(reader, result);
  reader.check_end();
  if (!is_sound_result(result, layout))
    throw ParseError("this training result is not for this training");
  return result;
}

std::string run_training_job(const AnyTrainingGame& game, std::string_view job, const Stop& stop) {
  return to_bytes(play_job(game, parse_job(job), stop));
}

}  // namespace games::detail
