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

/// The tablebase of one board size, built by retrograde analysis on first use. Each caller builds
/// for as long as its limits allow, and the next resumes from there. Once finished it is immutable.
class Tablebase {
 public:
  explicit Tablebase(const TacTickle& game)
      : game_(game), placements_(sliding_board(game.options().height), pieces_each, {}) {}

  /// A forked child cannot resume its parent's build: a thread that it lacks may hold the lock.
  bool is_usable() const { return finished_ || process_ == ::getpid(); }

  /// Builds until it is finished or stopped. False if it is unfinished.
  bool try_to_finish(std::size_t memory, const Stop& stop) {
    constexpr std::size_t bytes_per_entry = 4;  // Includes the generator's working memory.
    if (finished_) return true;
    if (memory < bytes_per_entry * placements_.orbits() * placements_.slots()) return false;
    while (!finished_ && !stop.requested()) {
      if (const std::unique_lock lock(mutex_, std::try_to_lock); !lock) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      } else if (!finished_) {
        resume(stop);
      }
    }
    return finished_;
  }

  Ending operator()(const State& state) const {
    return endings_[0][position_index(placements_, state.own, placements_, state.enemy)].unpack();
  }

 private:
  /// The generator is kept only after a stop: any other error may leave it in the middle of a job.
  void resume(const Stop& stop) {
    std::unique_ptr<TablebaseGenerator> generator = std::move(paused_);
    if (!generator) {
      const auto no_captures = [](const State&) { return Ending{}; };
      generator = std::make_unique<TablebaseGenerator>(placements_, placements_,
                                                       conversion_finder(game_, no_captures));
    }
    try {
      endings_ = generator->run({.stop = stop});
      finished_ = true;
    } catch (const Stopped&) {
      paused_ = std::move(generator);
    }
  }

  TacTickle game_;
  Placements placements_;
  pid_t process_ = ::getpid();
  std::mutex mutex_;
  std::unique_ptr<TablebaseGenerator> paused_;
  std::vector<EndingTable> endings_;
  std::atomic<bool> finished_ = false;
};

Tablebase& tablebase_for(const TacTickle& game) {
  static constinit std::array<std::atomic<Tablebase*>, 2> by_height{};
  return lazily_made(
      by_height[game.options().height == 4 ? 0 : 1],
      [&] { return std::make_unique<Tablebase>(game); }, std::mem_fn(&Tablebase::is_usable));
}

}  // namespace

// Fitted by benchmarks/calibration.py.
ChanceModels TacTickleExpert::chance_models(const TacTickle&) const {
  return {{144, 68}, {84, 36, 120}};
}

std::optional<BasicAnalysis<TacTickle::Move>> TacTickleExpert::advise(
    const TacTickle& game, const History<TacTickle>& history,
    const Consultation& consultation) const {
  if (consultation.level < max_level) return std::nullopt;
  Tablebase& tablebase = tablebase_for(game);
  std::optional<double> seconds = consultation.limits.seconds;
  if (seconds) *seconds *= 0.8;  // The rest is for the search, if the table is unfinished.
  if (!tablebase.try_to_finish(consultation.memory, consultation.limits.stop.after(seconds)))
    return std::nullopt;
  return PerfectPlay(game, history, consultation, std::cref(tablebase), 0).advise();
}

std::optional<BasicSolution<TacTickle::Move>> TacTickleExpert::solve(
    const TacTickle& game, const State& state, const SolveSettings& settings) const {
  Tablebase& tablebase = tablebase_for(game);
  if (!tablebase.try_to_finish(settings.memory, settings.stop.after(settings.seconds)))
    return std::nullopt;
  return solve_from_successors(game, state, settings.all_moves,
                               [&](const State& next) { return tablebase(next).exact(); });
}

}  // namespace games
