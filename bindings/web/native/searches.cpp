#include "searches.hpp"

#include <algorithm>

namespace games::web {

namespace {

constexpr std::size_t search_memory = std::size_t{48} << 20;
constexpr std::uint64_t max_solved_moves = 1'000;  // More would be of no use in a list.
constexpr int analysis_lines = 3;

/// Nothing unless every move's value is proved in the time.
std::optional<Solution> whole_solution(const Match& match, double seconds) {
  if (seconds == 0 || match.game().has_secrets || match.legal_move_count() > max_solved_moves) {
    return std::nullopt;
  }
  Solution solution =
      solve(match, {.seconds = seconds, .memory = search_memory, .all_moves = true});
  const auto is_proved = [](const auto& move) { return move.second.has_value(); };
  if (solution.values.empty() || !std::ranges::all_of(solution.values, is_proved)) {
    return std::nullopt;
  }
  return solution;
}

}  // namespace

Engine& Searches::engine_for(const json::value& job) {
  const json::value& given = job.at("engine");
  KeptEngine& kept = engines_[member(job, "role")];
  if (kept.settings != given) {
    // A seed is text, since JavaScript's numbers have too few digits.
    const EngineSettings settings{.level = optional_member<int>(given, "level").value_or(max_level),
                                  .seed = std::stoull(optional_member(given, "seed").value_or("0")),
                                  .seconds = optional_member<double>(given, "seconds"),
                                  .nodes = optional_member<std::uint64_t>(given, "nodes"),
                                  .memory = search_memory};
    const std::string algorithm = optional_member(given, "algorithm").value_or("auto");
    kept = {given, Engine(registry_.with_algorithm(algorithm, settings))};
  }
  return kept.engine;
}

json::value Searches::analysis(const Match& match, const json::value& job) {
  const double solving_seconds = optional_member<double>(job, "solving_seconds").value_or(0);
  if (const auto solution = whole_solution(match, solving_seconds)) {
    return {{"solution", json::value_from(*solution)}};
  }
  const int lines = optional_member<int>(job, "lines").value_or(analysis_lines);
  return {{"analysis", json::value_from(engine_for(job).analyze(match, {.lines = lines}))}};
}

json::value Searches::run(const json::value& job) {
  const Match match = Match::from_record(member(job, "record"), registry_);
  const std::string kind = member(job, "kind");
  if (kind == "analysis") return analysis(match, job);
  Engine& engine = engine_for(job);
  if (kind == "review") return {{"review", json::value_from(review(match, engine))}};
  engine.set_search_count(optional_member<std::uint64_t>(job, "search_count").value_or(0));
  return {{"move", engine.choose(match)}};
}

}  // namespace games::web
