#include <array>
#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <unistd.h>

#include <games/engines/tac_tickle.hpp>
#include <games/search/exact.hpp>

#include "core/lazy.hpp"
#include "engines/perfect_play.hpp"
#include "search/ranked_retrograde.hpp"

namespace games {

namespace {

using namespace detail;
using namespace detail::tac_tickle;
using State = TacTickle::State;

SlidingBoard sliding_board(int height) {
  SlidingBoard board{width, height, stride, {}};
  for (std::uint64_t left = cells(height); left != 0;) {
    const int cell = pop_lowest(left);
    for (const int step : steps)
      board.neighbours[cell] |= std::rotl(bit(cell), step) & cells(height);
  }
  return board;
}

/// Every position of one board. Callers work on it for as long as their limits allow, each going on
/// where the last left off; once finished it never changes.
class WholeGame {
 public:
  explicit WholeGame(const TacTickle& game)
      : game_(game), placements_(sliding_board(game.options().height), pieces_each, {}) {}

  /// A forked child cannot finish its parent's work, as a thread that it lacks may hold the lock.
  bool is_usable() const { return finished_ || process_ == ::getpid(); }

  /// Whether it is finished.
  bool finish(std::size_t memory, const Stop& stop) {
    constexpr std::size_t bytes_an_entry = 4;  // The solver's share included.
    if (finished_) return true;
    if (memory < bytes_an_entry * placements_.orbits() * placements_.slots()) return false;
    while (!finished_ && !stop.requested()) {
      if (const std::unique_lock lock(mutex_, std::try_to_lock); !lock) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      } else if (!finished_) {
        work(stop);
      }
    }
    return finished_;
  }

  Ending operator()(const State& state) const {
    return endings_[0][position_index(placements_, state.own, placements_, state.enemy)].unpack();
  }

 private:
  /// The solver is kept only after a stop: any other error may leave it in the middle of a job.
  void work(const Stop& stop) {
    std::unique_ptr<RankedSolver> solver = std::move(paused_);
    if (!solver) {
      const auto no_captures = [](const State&) { return Ending{}; };
      solver =
          std::make_unique<RankedSolver>(placements_, placements_, exit_finder(game_, no_captures));
    }
    try {
      endings_ = solver->run({.stop = stop});
      finished_ = true;
    } catch (const Stopped&) {
      paused_ = std::move(solver);
    }
  }

  TacTickle game_;
  Placements placements_;
  pid_t process_ = ::getpid();
  std::mutex mutex_;
  std::unique_ptr<RankedSolver> paused_;
  std::vector<EndingTable> endings_;
  std::atomic<bool> finished_ = false;
};

WholeGame& whole_game(const TacTickle& game) {
  static constinit std::array<std::atomic<WholeGame*>, 2> by_height{};
  return lazily_made(
      by_height[game.options().height == 4 ? 0 : 1],
      [&] { return std::make_unique<WholeGame>(game); }, std::mem_fn(&WholeGame::is_usable));
}

}  // namespace

std::optional<BasicAnalysis<TacTickle::Move>> TacTickleExpert::advise(
    const TacTickle& game, const History<TacTickle>& history,
    const Consultation& consultation) const {
  if (consultation.level < max_level) return std::nullopt;
  WholeGame& whole = whole_game(game);
  std::optional<double> seconds = consultation.limits.seconds;
  if (seconds) *seconds *= 0.8;  // If that is not enough, the search needs the rest.
  if (!whole.finish(consultation.memory, consultation.limits.stop.after(seconds)))
    return std::nullopt;
  return PerfectPlay(game, history, consultation, std::cref(whole), 0).advise();
}

std::optional<BasicSolution<TacTickle::Move>> TacTickleExpert::solve(
    const TacTickle& game, const State& state, const SolveSettings& settings) const {
  WholeGame& whole = whole_game(game);
  if (!whole.finish(settings.memory, settings.stop.after(settings.seconds))) return std::nullopt;
  return solve_from_successors(game, state, settings.all_moves,
                               [&](const State& next) { return whole(next).exact(); });
}

}  // namespace games
