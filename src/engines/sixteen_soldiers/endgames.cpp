#include <array>
#include <bit>

#include <games/engines/sixteen_soldiers/endgames.hpp>
#include <games/search/exact.hpp>

#include "engines/perfect_play.hpp"
#include "engines/sixteen_soldiers/table_set.hpp"

namespace games::detail::soldiers {

namespace {

using sixteen_soldiers::Tables;

std::shared_ptr<const Tables> as_tables(const std::shared_ptr<const EndgameTables>& tables) {
  auto own = std::dynamic_pointer_cast<const Tables>(tables);
  if (tables && !own) {
    throw InvalidOption(concat("the tables in ", tables->folder(), " are for another game"));
  }
  return own;
}

bool can_answer(const TableSet& table_set, const SixteenSoldiers& game, const State& state) {
  if (game.options().capture != table_set.capture()) {
    throw InvalidOption(concat("the tables in ", table_set.folder().string(), " were made for ",
                               name_of(table_set.capture()), " captures, but this game has ",
                               name_of(game.options().capture), " captures"));
  }
  return table_set.covers(state);
}

}  // namespace

int longest_quiet(Capture capture, int soldiers) {
  using BySoldiers = std::array<int, Tables::max_pieces + 1>;
  constexpr BySoldiers optional = {0, 0, 0, 30, 34, 42, 80, 80};
  constexpr BySoldiers compulsory = {0, 0, 0, 39, 39, 77, 77, 89};
  return (capture == Capture::optional ? optional : compulsory).at(soldiers);
}

void Endgames::use(const std::shared_ptr<const EndgameTables>& tables) {
  tables_ = as_tables(tables);
}

std::optional<BasicAnalysis<SixteenSoldiers::Move>> Endgames::advise(
    const SixteenSoldiers& game, const History<SixteenSoldiers>& history,
    const Consultation& consultation) const {
  if (!tables_ || !can_answer(*tables_->table_set_, game, history.state())) return std::nullopt;
  // Ending a chain counts as a conversion, though it captures nothing.
  const State& state = history.state();
  const int left =
      std::popcount(state.own | state.enemy) - (state.jumper == SixteenSoldiers::no_point);
  // The loser may have one more quiet move, before the winner's first.
  const int longest = longest_quiet(game.options().capture, left) + 1;
  return PerfectPlay(game, history, consultation, std::cref(*tables_->table_set_), longest)
      .advise();
}

std::optional<BasicSolution<SixteenSoldiers::Move>> Endgames::solve(
    const SixteenSoldiers& game, const State& state, const SolveSettings& settings) const {
  const auto tables = settings.tables ? as_tables(settings.tables) : tables_;
  if (!tables || !can_answer(*tables->table_set_, game, state)) return std::nullopt;
  return solve_from_successors(game, state, settings.all_moves, [&](const State& next) {
    return (*tables->table_set_)(next).exact();
  });
}

}  // namespace games::detail::soldiers
