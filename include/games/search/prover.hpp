#pragma once

// From the yes-or-no answers of proof search to a solution: the value, distance and best moves.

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

/// With no time limit, a search ends when it has made a position for every few bytes of memory.
inline std::uint64_t work_allowed(const SolveSettings& settings) {
  return settings.seconds ? std::numeric_limits<std::int64_t>::max() : settings.memory / 4;
}

/// Works on one unfinished position, in as many spells as it is given. `Search` is `ProofSearch`,
/// or a game's own search with the same members.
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
    return solution_.value && std::ranges::all_of(solution_.values, [](const auto& rated) {
             return rated.second.has_value();
           });
  }

  /// Goes on until it is finished, is stopped, or has done the work that it may. After
  /// `enough` work, it only rounds off what it has proved.
  void run(const Stop& stop, std::uint64_t enough = std::numeric_limits<std::uint64_t>::max()) {
    const std::uint64_t work_limit = std::min(enough, max_work_);
    stop_ = stop;
    // With equal shares that grow, a hopeless question cannot starve an easy one.
    for (std::uint64_t share = 1 << 10; !is_finished() && search_.work() < work_limit &&
                                        !search_.has_overflowed() && !stop.requested();
         share = std::min(2 * share, work_limit / 2 + 1)) {
      const auto next_limit = [&] { return std::min(search_.work() + share, work_limit); };
      if (!solution_.value) solve_root(solution_.values.empty() ? work_limit : next_limit());
      for (auto& [move, exact] : solution_.values) {
        if (exact || stop.requested()) continue;
        const State next = game_.after(root_, move);
        if (const auto found = settle(next, next_limit())) exact = worth(next, found->exact);
      }
    }
  }

 private:
  struct Finding {
    Exact exact;
    int horizon = 0;  ///< Within which the winner wins, or the draw was proved.
    std::optional<Move> move{};
  };

  /// Distances and further best moves are extras, worth as much work again as there has been.
  std::uint64_t limit_for_extras() const {
    return std::min(2 * search_.work() + (1 << 21), max_work_);
  }

  Exact worth(const State& next, Exact exact) const {
    return before_move(exact, game_.to_move(next) == game_.to_move(root_));
  }

  std::optional<Exact> look_up(const State& state) const {
    if (is_over(game_, state)) return Exact{final_value(game_, state, game_.to_move(state)), 0};
    return search_.probe(state);
  }

  std::optional<Finding> settle(const State& state, std::uint64_t limit) {
    if (const auto exact = look_up(state)) return Finding{*exact};
    return prove(state, limit);
  }

  /// A game that ends needs no horizon. In one that loops, the horizon moves out step by step.
  std::optional<Finding> prove(const State& state, std::uint64_t limit) {
    const Player mover = game_.to_move(state);
    for (int step = 1; step <= (LoopingGame<G> ? max_proof_depth : 1); ++step) {
      const int horizon = LoopingGame<G> ? step : forever;
      const auto attack = search_.prove(state, mover, horizon, limit, stop_);
      if (!attack) break;
      if (attack->won) return quickest(state, mover, *attack);
      const auto defence = search_.prove(state, opponent(mover), horizon, limit, stop_);
      if (!defence) break;
      if (defence->won) return quickest(state, opponent(mover), *defence);
      if (attack->moves == forever && defence->moves == forever) {
        return Finding{{}, horizon, defence->move};
      }
    }
    return std::nullopt;
  }

  /// Shortens a win until no shorter one exists: then its length is the distance.
  Finding quickest(const State& state, Player winner, Proof<Move> win) {
    const int value = winner == game_.to_move(state) ? 1 : -1;
    const std::uint64_t limit = limit_for_extras();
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
      const std::uint64_t extras = limit_for_extras();
      game_.for_each_move(root_, [&](Move move) {
        if (move == found->move || is_as_good(game_.after(root_, move), *found, extras)) {
          solution_.best_moves.push_back(move);
        }
        return solution_.best_moves.empty() || !stop_.requested();
      });
      if (std::ranges::count(solution_.best_moves, *found->move) == 0) {
        solution_.best_moves.push_back(*found->move);
      }
    }
  }

  bool is_as_good(const State& next, const Finding& found, std::uint64_t limit) {
    const int value = found.exact.value;
    if (const auto known = look_up(next)) {
      return worth(next, *known).value == value && (value >= 0 || found.horizon == 1);
    }
    const Player mover = game_.to_move(root_);
    if (value > 0) {
      const auto win = search_.prove(next, mover, found.horizon - 1, limit, stop_);
      return win && win->won;
    }
    const int horizon = value == 0 ? found.horizon : found.horizon - 2;
    const auto loss = search_.prove(next, opponent(mover), horizon, limit, stop_);
    return loss && !loss->won && (value < 0 || loss->moves == forever);
  }

  const G& game_;
  State root_;
  Search& search_;
  std::uint64_t max_work_;
  BasicSolution<Move> solution_;
  Stop stop_;
};

}  // namespace games::detail
