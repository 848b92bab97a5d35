#pragma once

// The searches for the jobs of a game whose expert has no `job_search`.

#include <cstddef>
#include <cstdint>
#include <optional>

#include <games/search/job_search.hpp>
#include <games/search/solution.hpp>
#include <games/search/solver/portfolio.hpp>

namespace games::detail {

template <Game G, class Expert>
class GenericJobSearch final : public JobSearch<G> {
 public:
  using Result = typename JobSearch<G>::Result;

  GenericJobSearch(const G& game, const Expert& expert, std::size_t memory)
      : game_(game), expert_(expert), memory_(memory) {}

  Result search(const typename G::State& state, Player prover, std::optional<int> horizon,
                std::uint64_t max_positions, const Stop& stop) override {
    // A search that has overflowed stays so, though the next position may fit.
    if (!search_ || search_->has_overflowed()) search_.emplace(game_, expert_, memory_, 1);
    const std::uint64_t before = search_->work();
    const auto proof =
        search_->prove(state, prover, horizon.value_or(no_horizon), before + max_positions, stop);
    if (!proof) return {.positions = search_->work() - before};
    return {proof->won, proof->move, search_->work() - before};
  }

 private:
  const G& game_;
  const Expert& expert_;
  std::size_t memory_;
  std::optional<solver::SearchFor<G, Expert>> search_;
};

/// For an expert that `always_solves`. Its claims have no horizon.
template <Game G, class Expert>
class ExpertJobSearch final : public JobSearch<G> {
 public:
  using Result = typename JobSearch<G>::Result;

  ExpertJobSearch(const G& game, const Expert& expert, std::size_t memory)
      : game_(game), expert_(expert), memory_(memory) {}

  Result search(const typename G::State& state, Player prover, std::optional<int> /*horizon*/,
                std::uint64_t /*max_positions*/, const Stop& stop) override {
    const auto solution = expert_.solve(game_, state, {.memory = memory_, .stop = stop});
    if (!solution || !solution->value) return {};
    Result result{.wins = *solution->value == (game_.to_move(state) == prover ? 1 : -1)};
    if (!solution->best_moves.empty()) result.move = solution->best_moves.front();
    return result;
  }

 private:
  const G& game_;
  const Expert& expert_;
  std::size_t memory_;
};

}  // namespace games::detail
