#include <algorithm>

#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>
#include <games/search/long_proof.hpp>
#include <games/search/retrograde.hpp>

#include "search/four_in_a_row.hpp"
#include "support.hpp"

using namespace games;

namespace {

struct NotatedFourInARow : support::FourInARow {
  std::string format_move(Move column) const { return std::to_string(column); }
  Move parse_move(std::string_view text) const { return std::stoi(std::string(text)); }
  /// The tab must be escaped in a log.
  std::string format_state(const State& state) const {
    return detail::concat(state.own, '\t', state.enemy);
  }
  State parse_state(std::string_view text) const {
    const auto numbers = detail::split(text, "\t");
    return {std::stoull(std::string(numbers.at(0))), std::stoull(std::string(numbers.at(1)))};
  }
};

/// Searches nothing, and has the same branches everywhere.
struct FixedBranches {
  struct Search : JobSearch<Wythoff> {
    explicit Search(std::vector<std::vector<Move>> moves) : fixed(std::move(moves)) {}
    Result search(const State&, Player, std::optional<int>, std::uint64_t, const Stop&) override {
      return {};
    }
    std::vector<std::vector<Move>> branches(const State&) override { return fixed; }

    std::vector<std::vector<Move>> fixed;
  };

  std::unique_ptr<JobSearch<Wythoff>> job_search(const Wythoff&, std::size_t) const {
    return std::make_unique<Search>(fixed);
  }

  std::vector<std::vector<Wythoff::Move>> fixed{};
};

/// An executor that counts its jobs, and fails after `limit` of them.
JobRunner counting_executor(const Wythoff& game, int& jobs, int limit = INT32_MAX) {
  return [&jobs, limit, worker = job_worker(game, game.start(), 1 << 20, FixedBranches{})](
             const std::string& job, const Stop& stop) {
    if (jobs == limit) throw Error("the cluster has gone");
    ++jobs;
    return worker(job, stop);
  };
}

}  // namespace

TEST_CASE("long proof: values and moves agree with retrograde analysis") {
  const NotatedFourInARow game{{{4, 4}}};
  Random random(1);
  std::array<int, 3> seen{};
  for (int round = 0; round < 40; ++round) {
    auto state = game.start();
    for (int made = 0; made < 7 + round % 4 && !is_over(game, state); ++made) {
      state = game.after(state, random.pick(legal_moves(game, state)));
    }
    const auto expected = *detail::solve_by_retrograde(game, state, {.all_moves = true});
    const bool all_moves = round % 2 == 0;
    const auto found = solve_in_jobs(
        game, state, {.memory = 1 << 20, .all_moves = all_moves, .threads = 1 + round % 3},
        {.job_size = 1 + random.below(50)});
    REQUIRE(found.value == expected.value);
    ++seen[*found.value + 1];
    CHECK(found.best_moves.size() == (expected.values.empty() ? 0 : 1));
    REQUIRE(found.values.size() == (all_moves ? expected.values.size() : 0));
    for (std::size_t at = 0; at < expected.values.size(); ++at) {
      const auto& [move, exact] = expected.values[at];
      if (move == found.best_moves.at(0)) CHECK(exact->value == found.value);
      if (all_moves) CHECK(found.values[at].second.value().value == exact->value);
    }
  }
  CHECK(std::ranges::min(seen) > 0);
}

TEST_CASE("long proof: a log that is cut at any byte resumes, and no job is run twice") {
  const support::ScratchFolder folder;
  const auto log = folder.path / "proof.log";
  const Wythoff game({.piles = {1, 2}});
  int jobs = 0;
  const auto prove = [&](int limit) {
    jobs = 0;
    return solve_in_jobs(game, game.start(), {}, {log, counting_executor(game, jobs, limit), 1});
  };
  CHECK(prove(INT32_MAX).value == -1);
  const int all_jobs = jobs;
  const std::string whole = detail::read_file(log, 1 << 20);
  CHECK(prove(0).value == -1);

  std::filesystem::remove(log);
  CHECK_RAISES(prove(3), Error, "the cluster has gone");
  CHECK(prove(INT32_MAX).value == -1);
  CHECK(jobs == all_jobs - 3);

  for (std::size_t size = 0; size < whole.size(); size += 7) {
    std::filesystem::resize_file(log, size);
    CHECK(prove(INT32_MAX).value == -1);
    REQUIRE(detail::read_file(log, 1 << 20) == whole);
  }
}

TEST_CASE("long proof: a log of another proof, or a damaged one, is refused and left alone") {
  const support::ScratchFolder folder;
  const auto log = folder.path / "proof.log";
  const Wythoff game({.piles = {2, 3}});
  const auto prove = [&](const Wythoff& rules) {
    return solve_in_jobs(rules, rules.start(), {}, {.log = log});
  };
  CHECK(prove(game).value == 1);
  const std::string whole = detail::read_file(log, 1 << 20);
  CHECK_RAISES(prove(Wythoff({.piles = {2, 4}})), InvalidOption, "the log of another proof");
  CHECK_RAISES(prove(Wythoff({.piles = {2, 3}, .misere = true})), InvalidOption, "another proof");
  CHECK(detail::read_file(log, 1 << 20) == whole);

  const std::string root = game.format_state(game.start());
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"my notes", "not a whole sixgames proof log"},
           {"sixgames proof log 2\nwythoff\n", "newer"},
           {whole + "0 any\n", "line 4: '0 any' does not have six fields"},
           {whole + "2\tany\t1 1\t\t0\topen\n", "'2' is not a player"},
           {whole + "0\tany\t1 1\t\t0\twon\n", "'won' is none of"},
           {detail::concat(whole, "0\tany\t", root, "\t\t0\tdisproved\n"), "both proved and"}}) {
    detail::write_file_atomically(log, text);
    CHECK_RAISES(prove(game), ParseError, cause.c_str());
    CHECK(detail::read_file(log, 1 << 20) == text);
  }
}

TEST_CASE("long proof: bad settings, executors and hooks are refused") {
  const Wythoff game;
  const auto start = game.start();
  CHECK_RAISES(solve_in_jobs(game, start, {}, {.job_size = 0}), InvalidOption, "job_size");
  CHECK_RAISES(solve_in_jobs(game, start, {.threads = 0}, {}), InvalidOption, "threads");
  CHECK_RAISES(solve_in_jobs(TacTickle(), TacTickle().start(), {}, {}), InvalidOption, "can loop");
  const Wythoff other({.misere = true});
  CHECK_RAISES(solve_in_jobs(game, start, {}, {.executor = job_worker(other, start, 1 << 20)}),
               InvalidOption, "another game");
  const auto confused = [](const std::string&, const Stop&) { return "0\tany\t1 1\t\t0\tproved"; };
  CHECK_RAISES(solve_in_jobs(game, start, {}, {.executor = confused}), Error, "another job");
  const auto move = game.parse_move("1,0");
  CHECK_RAISES(solve_in_jobs(game, start, {}, {.job_size = 1}, FixedBranches{{{move, move}}}),
               Error, "its mover cannot play");
}

TEST_CASE("long proof: a stop leaves the bounds that were proved") {
  const NotatedFourInARow game{{{4, 3}}};
  const Stop stop;
  const auto worker = job_worker(game, game.start(), 1 << 20);
  const auto until_disproved = [&](const std::string& job, const Stop& job_stop) {
    std::string result = worker(job, job_stop);
    if (result.ends_with("disproved")) stop.request();
    return result;
  };
  const auto found =
      solve_in_jobs(game, game.start(), {.stop = stop}, {.executor = until_disproved});
  CHECK(!found.value);
  CHECK(found.at_least == -1);
  CHECK(found.at_most == 0);
}
