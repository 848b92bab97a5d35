#include <algorithm>

#include <games/engines/paratrooper.hpp>
#include <games/search/prover.hpp>

#include "engines/paratrooper/zone_search.hpp"

namespace games {

namespace {

using namespace detail;
using namespace detail::paratrooper_search;

/// `ZoneSearch`, asked about whole states, as `Prover` asks.
template <int Words, class Growth>
class StateSearch {
 public:
  using State = typename BasicParatrooper<Words>::State;
  using Move = typename BasicParatrooper<Words>::Move;

  StateSearch(const BasicParatrooper<Words>& game, const Growth&, std::size_t memory)
      : game_(game), search_(game, memory) {}

  std::uint64_t work() const { return search_.work(); }
  bool has_used_oracle() const { return false; }
  bool has_overflowed() const { return false; }
  std::optional<Exact> probe(const State&) const { return std::nullopt; }

  std::optional<Proof<Move>> prove(const State& state, Player prover, int horizon,
                                   std::uint64_t work_limit, const Stop& stop) {
    const int escape = moves_to_escape(game_, state);
    if (prover == 0 && escape > horizon) return Proof<Move>{false, horizon, std::nullopt};
    const int moves = std::min(escape, horizon + 1);
    const auto verdict = lasts(state, moves, work_limit, stop);
    if (!verdict) return std::nullopt;
    const int cell = verdict->cell == no_cell ? state.open.first() : verdict->cell;
    const Move move{static_cast<std::uint8_t>(cell)};
    if (verdict->lasts == (prover == 0)) {
      return Proof<Move>{true, verdict->lasts ? moves : moves - 1, move};
    }
    return Proof<Move>{false, moves == escape ? forever : horizon, move};
  }

  /// All first crosses are alike, so the search sees only the one on cell 0.
  std::optional<Verdict<Words>> lasts(const State& state, int moves, std::uint64_t work_limit,
                                      const Stop& stop) {
    const bool untouched = state.drawn == 0 || (state.drawn == 1 && state.noughts_left == 2);
    if (!untouched) {
      return search_.lasts(front_of(game_, state), state.noughts_left, moves, work_limit, stop);
    }
    auto verdict = search_.lasts(front_of(game_, game_.after(game_.start(), {0})), 2,
                                 moves - (state.drawn == 0), work_limit, stop);
    if (verdict && verdict->cell != no_cell && state.drawn == 1) {
      verdict->cell = shifted(game_, verdict->cell, state.crosses.first());
    }
    return verdict;
  }

 private:
  const BasicParatrooper<Words>& game_;
  ZoneSearch<Words, Growth> search_;
};

template <int Words>
paratrooper::Bounds close_bounds(const BasicParatrooper<Words>& game,
                                 const SolveSettings& settings) {
  const Stop stop = settings.stop.after(settings.seconds);
  const std::uint64_t max_work = work_allowed(settings);
  return with_growth(game, [&](const auto& growth) {
    StateSearch search(game, growth, settings.memory);
    paratrooper::Bounds bounds{1, (game.cells().size() + 2) / 3};
    const auto is_open = [&] { return bounds.at_least < bounds.at_most; };
    const auto settles = [&](int crosses, std::uint64_t share) {
      const auto verdict = search.lasts(game.start(), 3 * crosses - 2,
                                        std::min(search.work() + share, max_work), stop);
      if (verdict && verdict->lasts) bounds.at_least = crosses;
      if (verdict && !verdict->lasts) bounds.at_most = crosses - 1;
      return verdict.has_value();
    };
    // Either bound may be the hard one, so they take turns, with shares of work that grow.
    for (std::uint64_t share = 1 << 12; is_open() && search.work() < max_work && !stop.requested();
         share += share / 2) {
      while (is_open() && settles(bounds.at_least + 1, share)) continue;
      while (is_open() && settles(bounds.at_most, share)) continue;
    }
    return bounds;
  });
}

/// Of the time or the nodes of a move, this much may go on a proof.
constexpr double part_for_proof = 0.3;

}  // namespace

paratrooper::Bounds paratrooper::most_crosses(const Options& options,
                                              const SolveSettings& settings) {
  check_seconds(settings);
  const LargeParatrooper large(options);
  if (large.cells().size() > Paratrooper::Cells::capacity) return close_bounds(large, settings);
  return close_bounds(Paratrooper(options), settings);
}

template <class G>
std::optional<BasicSolution<typename G::Move>> ParatrooperExpert::solve(
    const G& game, const typename G::State& state, const SolveSettings& settings) const {
  if (game.is_over(state)) {
    return BasicSolution<typename G::Move>{final_value(game, state, game.to_move(state)), 0};
  }
  return with_growth(game, [&](const auto& growth) {
    StateSearch search(game, growth, settings.memory);
    Prover prover(game, state, search, settings.all_moves, work_allowed(settings));
    prover.run(settings.stop.after(settings.seconds));
    return prover.solution();
  });
}

template <class G>
std::optional<BasicAnalysis<typename G::Move>> ParatrooperExpert::advise(
    const G& game, const History<G>& history, const Consultation& consultation) const {
  const Limits& limits = consultation.limits;
  if (consultation.level < max_level || !(limits.seconds || limits.nodes)) return std::nullopt;
  const Stop stop = limits.stop.after(part_of(limits.seconds, part_for_proof));
  const auto max_work = static_cast<std::uint64_t>(
      part_for_proof * static_cast<double>(limits.nodes.value_or(std::uint64_t{1} << 60)));
  BasicSolution<typename G::Move> solution;
  const std::uint64_t work = with_growth(game, [&](const auto& growth) {
    StateSearch search(game, growth, consultation.memory);
    Prover prover(game, history.state(), search, consultation.all_moves, max_work);
    prover.run(stop);
    if (prover.is_finished()) solution = prover.solution();
    return search.work();
  });
  // If the crosses cannot fit, every nought wins, and only a distance tells the good ones.
  const bool is_idle =
      moves_to_escape(game, history.state()) > history.state().empty.size() && !solution.distance;
  if (solution.value != 1 || is_idle) return std::nullopt;
  Random random(hash_of(consultation.seed, game.hash(history.state())));
  const auto move = random.pick(solution.best_moves);
  BasicAnalysis<typename G::Move> analysis{.best_move = move,
                                           .score = reported_score({1, solution.distance}),
                                           .depth = solution.distance.value_or(1),
                                           .nodes = work,
                                           .line = {move}};
  if (consultation.all_moves) analysis.scores = {{move, analysis.score}};
  for (const auto& [other, exact] : solution.values) {
    if (other != move) analysis.scores.emplace_back(other, reported_score(*exact));
  }
  sort_best_first(analysis.scores);
  return analysis;
}

template std::optional<BasicSolution<Paratrooper::Move>> ParatrooperExpert::solve(
    const Paratrooper&, const Paratrooper::State&, const SolveSettings&) const;
template std::optional<BasicSolution<LargeParatrooper::Move>> ParatrooperExpert::solve(
    const LargeParatrooper&, const LargeParatrooper::State&, const SolveSettings&) const;
template std::optional<BasicAnalysis<Paratrooper::Move>> ParatrooperExpert::advise(
    const Paratrooper&, const History<Paratrooper>&, const Consultation&) const;
template std::optional<BasicAnalysis<LargeParatrooper::Move>> ParatrooperExpert::advise(
    const LargeParatrooper&, const History<LargeParatrooper>&, const Consultation&) const;

}  // namespace games
