#pragma once

#include <memory>
#include <optional>

#include <games/core/history.hpp>
#include <games/engines/sixteen_soldiers/tables.hpp>
#include <games/search/expert.hpp>
#include <games/search/solution.hpp>

namespace games::detail::soldiers {

/// The largest distance to conversion (DTC) of any win with up to this many soldiers, as
/// `Tables::statistics` reports it.
int longest_quiet(sixteen_soldiers::Capture capture, int soldiers);

/// The members of the expert that use endgame tables. `advise` and `solve` raise `InvalidOption` if
/// the tables were made for the other capture rule.
class Endgames {
 public:
  void use(const std::shared_ptr<const EndgameTables>& tables);

  bool is_worth_probing() const { return tables_ != nullptr; }

  std::optional<Exact> probe(const SixteenSoldiers& game,
                             const SixteenSoldiers::State& state) const {
    return tables_ ? tables_->probe(game, state) : std::nullopt;
  }

  std::optional<BasicAnalysis<SixteenSoldiers::Move>> advise(
      const SixteenSoldiers& game, const History<SixteenSoldiers>& history,
      const Consultation& consultation) const;

  std::optional<BasicSolution<SixteenSoldiers::Move>> solve(const SixteenSoldiers& game,
                                                            const SixteenSoldiers::State& state,
                                                            const SolveSettings& settings) const;

 private:
  std::shared_ptr<const sixteen_soldiers::Tables> tables_;
};

}  // namespace games::detail::soldiers
