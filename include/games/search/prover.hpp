#pragma once

// Builds a solution (the value, the distance and the best moves) from a proof search's yes-or-no
// answers.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <games/search/exact.hpp>
#include <games/search/proof_search.hpp>
#include <games/search/solution.hpp>

namespace games::detail {

inline void check_seconds(const SolveSettings& settings) {
  if (!(settings.seconds.value_or(0) >= 0)) throw InvalidOption("seconds must be 0 or more");
}

inline std::optional<double> part_of(std::optional<double> seconds, double part) {
  return seconds ? std::optional(*seconds * part) : std::nullopt;
}

/// With no time limit, a search ends after one position for every four bytes of memory.
inline std::uint64_t work_allowed(const SolveSettings& settings) {
  return settings.seconds ? std::numeric_limits<std::int64_t>::max() : settings.memory / 4;
}

/// Solves one unfinished position, over one or more calls of `run`. `Search` is `ProofSearch`, or a
/// game's own search with the same members.
template <Game G, class Search>
class Prover {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  Prover(const G& game, const State& root, Search& search, bool all_moves, std::uint64_t max_work)
      : game_(game), root_(root), search_(search), max_work_(max_work) {
    if (!all_moves) return;
    for (const Move move : legal_moves(game, root))
      solution_.values.emplace_back(move, std::nullopt);
  }

  const BasicSolution<Move>& solution() const { return solution_; }

  bool is_finished() const {
    return solution_.value && std::ranges::all_of(solution_.values, [](const auto& entry) {
             return entry.second.has_value();
           });
  }

  /// Runs until it is finished, is stopped, or reaches `max_work`. Past `soft_limit` it only
  /// refines the values that it has proved.
  void run(const Stop& stop, std::uint64_t soft_limit = std::numeric_limits<std::uint64_t>::max()) {
    const std::uint64_t work_limit = std::min(soft_limit, max_work_);
    stop_ = stop;
    // Round robin with a doubling budget, so that a hard move cannot starve an easy one.
    for (std::uint64_t budget = 1 << 10; !is_finished() && search_.work() < work_limit &&
                                         !search_.has_overflowed() && !stop.requested();
         budget = std::min(2 * budget, work_limit / 2 + 1)) {
      const auto next_limit = [&] { return std::min(search_.work() + budget, work_limit); };
      if (!solution_.value) solve_root(solution_.values.empty() ? work_limit : next_limit());
      for (auto& [move, exact] : solution_.values) {
        if (exact || stop.requested()) continue;
        const State next = game_.after(root_, move);
        if (const auto found = evaluate(next, next_limit()))
          exact = value_for_root(next, found->exact);
      }
    }
  }

 private:
  struct Result {
    Exact exact;
    int horizon = 0;  ///< The horizon within which the win or the draw was proved.
    std::optional<Move> move{};
  };

  /// Finding the distance and further best moves may take as much work again as has been done.
  std::uint64_t refinement_limit() const {
    constexpr std::uint64_t least = hooks::HoldLock<G> ? 1 << 18 : 1 << 21;
    return std::min(2 * search_.work() + least, max_work_);
  }

  /// Where the rules are slow, further best moves get only a quarter as much.
  std::uint64_t other_moves_limit() const {
    if (!hooks::HoldLock<G>) return refinement_limit();
    return std::min(search_.work() / 4 * 5 + (1 << 15), max_work_);
  }

  Exact value_for_root(const State& next, Exact exact) const {
    return before_move(exact, game_.to_move(next) == game_.to_move(root_));
  }

  std::optional<Exact> look_up(const State& state) const {
    if (is_over(game_, state)) return Exact{final_value(game_, state, game_.to_move(state)), 0};
    return search_.probe(state);
  }

  std::optional<Result> evaluate(const State& state, std::uint64_t limit) {
    if (const auto exact = look_up(state)) return Result{*exact};
    return prove(state, limit);
  }

  /// Iterative deepening on the horizon if positions can repeat; otherwise one search with none.
  std::optional<Result> prove(const State& state, std::uint64_t limit) {
    const Player mover = game_.to_move(state);
    for (int step = 1; step <= (LoopingGame<G> ? max_proof_depth : 1); ++step) {
      const int horizon = LoopingGame<G> ? step : no_horizon;
      const auto mover_wins = search_.prove(state, mover, horizon, limit, stop_);
      if (!mover_wins) break;
      if (mover_wins->won) return shorten_win(state, mover, *mover_wins);
      const auto opponent_wins = search_.prove(state, opponent(mover), horizon, limit, stop_);
      if (!opponent_wins) break;
      if (opponent_wins->won) return shorten_win(state, opponent(mover), *opponent_wins);
      if (mover_wins->moves == no_horizon && opponent_wins->moves == no_horizon) {
        return Result{{}, horizon, opponent_wins->move};
      }
    }
    return std::nullopt;
  }

  /// Proves ever shorter wins until that fails. The length of the last one is the distance.
  Result shorten_win(const State& state, Player winner, Proof<Move> win) {
    const int value = winner == game_.to_move(state) ? 1 : -1;
    const std::uint64_t limit = refinement_limit();
    while (const auto shorter = search_.prove(state, winner, win.moves - 1, limit, stop_)) {
      if (shorter->won) {
        win = *shorter;
        continue;
      }
      const auto distance = search_.has_used_oracle() ? std::nullopt : std::optional(win.moves);
      return {{value, distance}, win.moves, value < 0 && shorter->move ? shorter->move : win.move};
    }
    return {{value}, win.moves, win.move};
  }

  bool are_successors_known() const {
    bool known = count_moves(game_, root_) <= max_listed_moves;
    game_.for_each_move(root_, [&](Move move) {
      return known = known && look_up(game_.after(root_, move)).has_value();
    });
    return known;
  }

  void solve_root(std::uint64_t limit) {
    if (are_successors_known()) {
      solution_ = solve_from_successors(game_, root_, !solution_.values.empty(),
                                        [this](const State& next) { return *look_up(next); });
    } else if (const auto found = prove(root_, limit)) {
      solution_.value = found->exact.value;
      solution_.distance = found->exact.distance;
      const std::uint64_t refinement = other_moves_limit();
      game_.for_each_move(root_, [&](Move move) {
        if (move == found->move || is_as_good(game_.after(root_, move), *found, refinement)) {
          solution_.best_moves.push_back(move);
        }
        return solution_.best_moves.empty() || !stop_.requested();
      });
      if (std::ranges::count(solution_.best_moves, *found->move) == 0) {
        solution_.best_moves.push_back(*found->move);
      }
    }
  }

  bool is_as_good(const State& next, const Result& found, std::uint64_t limit) {
    const int value = found.exact.value;
    if (const auto known = look_up(next)) {
      return value_for_root(next, *known).value == value && (value >= 0 || found.horizon == 1);
    }
    const Player mover = game_.to_move(root_);
    if (value > 0) {
      const auto win = search_.prove(next, mover, found.horizon - 1, limit, stop_);
      return win && win->won;
    }
    const int horizon = value == 0 ? found.horizon : found.horizon - 2;
    const auto loss = search_.prove(next, opponent(mover), horizon, limit, stop_);
    return loss && !loss->won && (value < 0 || loss->moves == no_horizon);
  }

  const G& game_;
  State root_;
  Search& search_;
  std::uint64_t max_work_;
  BasicSolution<Move> solution_;
  Stop stop_;
};

}  // namespace games::detail
