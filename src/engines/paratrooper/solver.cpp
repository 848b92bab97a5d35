#include <algorithm>
#include <variant>

#include <games/engines/paratrooper.hpp>
#include <games/search/prover.hpp>

#include "engines/paratrooper/zone_search.hpp"

namespace games {

namespace {

using namespace detail;
using namespace detail::paratrooper_search;

/// Adapts `ZoneSearch` to the interface that `Prover` expects. The growth rule is chosen here, at
/// run time, so that `Prover` is not compiled once for each rule.
template <int Words>
class StateSearch {
 public:
  using State = typename BasicParatrooper<Words>::State;
  using Move = typename BasicParatrooper<Words>::Move;

  StateSearch(const BasicParatrooper<Words>& game, std::size_t memory)
      : game_(game), search_(with_growth(game, [&]<class Growth>(const Growth&) {
          return AnySearch(std::in_place_type<ZoneSearch<Words, Growth>>, game, memory);
        })) {}

  std::uint64_t work() const {
    return std::visit([](const auto& search) { return search.work(); }, search_);
  }
  bool has_used_oracle() const { return false; }
  bool has_overflowed() const { return false; }
  std::optional<Exact> probe(const State&) const { return std::nullopt; }

  std::optional<Proof<Move>> prove(const State& state, Player prover, int horizon,
                                   std::uint64_t work_limit, const Stop& stop) {
    const int escape = moves_to_escape(game_, state);
    if (prover == 0 && escape > horizon) return Proof<Move>{false, horizon, std::nullopt};
    const int moves = std::min(escape, horizon + 1);
    const auto result = lasts(state, moves, work_limit, stop);
    if (!result) return std::nullopt;
    const int cell = result->cell == no_cell ? state.open.first() : result->cell;
    const Move move{static_cast<std::uint8_t>(cell)};
    if (result->lasts == (prover == 0)) {
      return Proof<Move>{true, result->lasts ? moves : moves - 1, move};
    }
    return Proof<Move>{false, moves == escape ? no_horizon : horizon, move};
  }

  /// On a torus all first crosses are equivalent, so only the one on cell 0 is searched.
  std::optional<ZoneResult<Words>> lasts(const State& state, int moves, std::uint64_t work_limit,
                                         const Stop& stop) {
    const bool is_first_turn = state.drawn == 0 || (state.drawn == 1 && state.noughts_left == 2);
    const State root = is_first_turn ? game_.after(game_.start(), {0}) : state;
    auto result = std::visit(
        [&](auto& search) {
          return search.lasts(position_of(game_, root), root.noughts_left,
                              moves - (state.drawn == 0), work_limit, stop);
        },
        search_);
    if (is_first_turn && state.drawn == 1 && result && result->cell != no_cell) {
      result->cell = translated(game_, result->cell, state.crosses.first());
    }
    return result;
  }

 private:
  using AnySearch = std::variant<ZoneSearch<Words, GrowthFromAny<Words>>,
                                 ZoneSearch<Words, GrowthFromLast<Words>>>;

  const BasicParatrooper<Words>& game_;
  AnySearch search_;
};

template <int Words>
paratrooper::Bounds narrow_bounds(const BasicParatrooper<Words>& game,
                                  const SolveSettings& settings) {
  const Stop stop = settings.stop.after(settings.seconds);
  const std::uint64_t max_work = work_allowed(settings);
  StateSearch search(game, settings.memory);
  paratrooper::Bounds bounds{1, (game.cells().size() + 2) / 3};
  const auto is_open = [&] { return bounds.at_least < bounds.at_most; };
  const auto try_to_prove = [&](int crosses, std::uint64_t budget) {
    const auto result = search.lasts(game.start(), 3 * crosses - 2,
                                     std::min(search.work() + budget, max_work), stop);
    if (result && result->lasts) bounds.at_least = crosses;
    if (result && !result->lasts) bounds.at_most = crosses - 1;
    return result.has_value();
  };
  // Either bound may be the hard one to prove, so they alternate, with a growing budget.
  for (std::uint64_t budget = 1 << 12; is_open() && search.work() < max_work && !stop.requested();
       budget += budget / 2) {
    while (is_open() && try_to_prove(bounds.at_least + 1, budget)) continue;
    while (is_open() && try_to_prove(bounds.at_most, budget)) continue;
  }
  return bounds;
}

/// The share of a move's time or nodes that may be spent on a proof.
constexpr double proof_share = 0.3;

}  // namespace

paratrooper::Bounds paratrooper::most_crosses(const Options& options,
                                              const SolveSettings& settings) {
  check_seconds(settings);
  const LargeParatrooper large(options);
  if (large.cells().size() > Paratrooper::Cells::capacity) return narrow_bounds(large, settings);
  return narrow_bounds(Paratrooper(options), settings);
}

template <class G>
std::optional<BasicSolution<typename G::Move>> ParatrooperExpert::solve(
    const G& game, const typename G::State& state, const SolveSettings& settings) const {
  if (game.is_over(state)) {
    return BasicSolution<typename G::Move>{final_value(game, state, game.to_move(state)), 0};
  }
  StateSearch search(game, settings.memory);
  Prover prover(game, state, search, settings.all_moves, work_allowed(settings));
  prover.run(settings.stop.after(settings.seconds));
  return prover.solution();
}

template <class G>
std::optional<BasicAnalysis<typename G::Move>> ParatrooperExpert::advise(
    const G& game, const History<G>& history, const Consultation& consultation) const {
  const Limits& limits = consultation.limits;
  if (consultation.level < max_level || !(limits.seconds || limits.nodes)) return std::nullopt;
  const Stop stop = limits.stop.after(part_of(limits.seconds, proof_share));
  const auto max_work = static_cast<std::uint64_t>(
      proof_share * static_cast<double>(limits.nodes.value_or(std::uint64_t{1} << 60)));
  StateSearch search(game, consultation.memory);
  Prover prover(game, history.state(), search, consultation.all_moves, max_work);
  prover.run(stop);
  if (!prover.is_finished()) return std::nullopt;
  const auto& solution = prover.solution();
  // If the crosses cannot fit on the board, every nought wins, and only a distance can rank them.
  const bool any_move_wins =
      moves_to_escape(game, history.state()) > history.state().empty.size() && !solution.distance;
  if (solution.value != 1 || any_move_wins) return std::nullopt;
  Random random(hash_of(consultation.seed, game.hash(history.state())));
  const auto move = random.pick(solution.best_moves);
  BasicAnalysis<typename G::Move> analysis{.best_move = move,
                                           .score = reported_score({1, solution.distance}),
                                           .depth = solution.distance.value_or(1),
                                           .nodes = search.work(),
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
